package message

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/gnu"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file knows how gcc and Clang word the errors that beginners make. Each
// sentence has a program in testdata/programs/errors.

// A complaint is an error, and the code that it is about.
type complaint struct {
	text       string // starts with a space, which tells "expected" from "unexpected"
	line, code string // without comments and quotes
	written    string // the line, with them
}

func (c complaint) has(choices ...string) bool { return containsAny(c.text, choices...) }

// name returns what the error quotes first.
func (c complaint) name() string {
	_, rest, _ := strings.Cut(c.text, "'")
	name, _, _ := strings.Cut(rest, "'")
	return name
}

func plainly(c complaint) fact.Fact {
	return fact.First(aboutText(c), aboutStatements(c), aboutNames(c), aboutArrays(c), aboutValues(c), aboutSigns(c))
}

// aboutText explains what is wrong before there are statements to speak of.
func aboutText(c complaint) fact.Fact {
	tokens := source.Scan(c.written)
	switch lookalike := source.Scan(c.line).Lookalike(); {
	case !lookalike.IsZero():
		return lookalike
	case c.has("file not found", "No such file") && tokens.Match(0, "#", "include") && isOwnFile(tokens.At(2).Text):
		return fact.Of("plain.own-header", strings.Trim(tokens.At(2).Text, `"<>`))
	case c.has("file not found", "No such file"):
		return fact.Of("plain.no-header")
	case c.has("FILENAME", "expected '>'", "terminating > character") && strings.Contains(c.line, "include"):
		return fact.Of("plain.include")
	case c.has("invalid preprocessing directive", "macro name", "conditional directive", "unterminated #", "without #if"):
		return fact.Of("plain.directive")
	case c.has("unterminated /*", "unterminated comment"):
		return fact.Of("plain.comment")
	case c.has("missing terminating"):
		return fact.Of("plain.quote")
	case c.has("empty character constant"):
		return fact.Of("plain.empty-character")
	case c.has("invalid suffix", "invalid digit", "numeric literal operator"):
		return fact.Of("plain.number")
	case c.has(" stray '", "unexpected character", "not allowed in an identifier", "not valid UTF-8"),
		c.has(" expected") && strings.ContainsAny(c.line, "@`"),
		c.has(" expected") && strings.Contains(strings.TrimRight(c.line, " \\"), `\`):
		return fact.Of("plain.stray")
	}
	return fact.Fact{}
}

// isOwnFile goes by how an #include names a file: in quotes, or as a source.
func isOwnFile(included string) bool {
	_, isSource := source.LanguageOf(strings.Trim(included, `"<>`))
	return isSource || strings.HasPrefix(included, `"`)
}

var (
	statement         = regexp.MustCompile(`^\s*((for|if|while|do|return|else|switch)\b|\{)|\)\s*;\s*\{`)
	call              = regexp.MustCompile(`^\s*\w+\s*(\(|=|<<|>>)`)
	forHead           = regexp.MustCompile(`\bfor\s*\([^;]*(;[^;]*)?\)\s*(\{|$)|\bfor\s*\([^;]*,[^;]*,[^;]*\)`)
	bracesAfterEquals = regexp.MustCompile(`^\s*\w+\s*(\[[^]]*\]\s*)*=\s*\{`)
	swappedSign       = regexp.MustCompile(`=[<>]|[<>!=] =|[^=!<>]=!\s`)
)

func aboutStatements(c complaint) fact.Fact {
	switch {
	case c.has("in 'for' statement"), c.has(" expected", "redefinition") && forHead.MatchString(c.line):
		return fact.Of("plain.for")
	case c.has(" expected identifier or '('", " expected unqualified-id") && statement.MatchString(c.line),
		c.has(
			"expected parameter declarator", "expected declaration specifiers or '...'",
			"does not name a type", "a type specifier is required",
		) && call.MatchString(c.line):
		return fact.Of("plain.outside-function")
	case c.has("without a previous 'if'"), c.has(" expected expression") && strings.HasPrefix(strings.TrimLeft(c.line, " }"), "else"):
		return fact.Of("plain.else")
	case c.has(" expected '(' after", " expected '(' before") && statement.MatchString(strings.TrimLeft(c.line, " }")):
		return fact.Of("plain.condition")
	case c.has(" expected 'while'"):
		return fact.Of("plain.do")
	case c.has("statement not in loop", "statement not within"):
		return fact.Of("plain.outside-loop")
	case c.has("duplicate case", "'case'", "case label", "case value", "'default'", "multiple default"),
		c.has("not an integer constant") && strings.Contains(c.line, "case"):
		return fact.Of("plain.case")
	case c.has("cannot jump from", "jump to label", "jump into scope"):
		return fact.Of("plain.jump")
	case c.has("function definition is not allowed", "function-definition is not allowed"):
		return fact.Of("plain.nested-function")
	case c.has(
		"expected function body", "expected parameter declarator", "expected declaration specifiers",
		"parameter named", "parameter list without types",
	):
		return fact.Of("plain.function-head")
	case c.has("main' must return", "of 'main' (argument"):
		return fact.Of("plain.main")
	case c.has("should not return a value", "should return a value", "return-statement with"):
		return fact.Of("plain.return")
	}
	return fact.Fact{}
}

func aboutNames(c complaint) fact.Fact {
	name := c.name()
	isUnknown := c.has("undeclared identifier", "' undeclared", "was not declared in this scope", "unknown type name", "no template named",
		"in namespace 'std'", "is not a member of 'std'", "does not name a type")
	var headers []string
	for _, header := range source.Scan(c.code).Headers() {
		headers = append(headers, header.Text)
	}
	isCPP := source.File{Text: c.code}.NeedsCPPLibrary()
	switch header := gnu.HeaderOf(name); {
	case c.has("must use 'struct'", "use 'struct' keyword"):
		return fact.Of("plain.struct", complaint{text: strings.Replace(c.text, "'struct' tag", "", 1)}.name())
	case isUnknown && name == "gets":
		return fact.Of("plain.gets")
	case isUnknown && slices.Contains([]string{"bool", "true", "false"}, name):
		return fact.Of("plain.needs-header", name, "stdbool.h")
	case isUnknown && isCPP && gnu.IsVisible(name, headers) && !strings.Contains(c.code, "using namespace std"):
		return fact.Of("plain.std", name)
	case isUnknown && header != "" && gnu.IsHidden(name, headers) && isUsedAsLibrarys(name, c.line):
		if !isCPP && header[0] == 'c' {
			header = header[1:] + ".h"
		}
		return fact.Of("plain.needs-header", name, header)
	case c.has("unknown type name", "does not name a type"):
		return fact.Of("plain.unknown-type", name)
	case isUnknown, c.has("undeclared label", "used but not defined"):
		return fact.Of("plain.undeclared", name)
	case c.has("redefinition of '", "redeclaration of '", "redefinition of parameter", "redeclared as different", "duplicate member"):
		return fact.Of("plain.redefined", name)
	case c.has("reference to '") && c.has("is ambiguous"):
		return fact.Of("plain.ambiguous", name)
	case c.has("conflicting types for '", "follows non-static"):
		return fact.Of("plain.conflicting", name)
	case c.has("no member named", "member reference", "request for member", "invalid type argument of '->'", "did you mean to use '->'"):
		return fact.Of("plain.member")
	}
	return fact.Fact{}
}

// isUsedAsLibrarys tells count(...) and vector<int> from a variable that happens to be called count.
func isUsedAsLibrarys(name, line string) bool {
	return regexp.MustCompile(`\b`+name+`\s*(\(|<\s*(int|vector|long|pair|char|bool)\b)`).MatchString(line) ||
		strings.ContainsAny(name, "_E") || slices.Contains([]string{"cin", "cout", "cerr", "endl", "stdin", "stdout"}, name)
}

func aboutArrays(c complaint) fact.Fact {
	switch {
	case c.has(
		"incomplete element type", "needs an explicit size", "array size missing",
		"must have bounds", "brackets are not allowed here",
	):
		return fact.Of("plain.array-size")
	case c.has("variable-sized object may not"):
		return fact.Of("plain.array-initialised")
	case c.has(
		"at file scope", "not an integer constant", "not a compile-time constant",
		"initializer element is not constant", "outside function body", "must have a constant size",
	):
		return fact.Of("plain.not-constant")
	case c.has(
		"array initializer must be", "invalid initializer", "must be initialized with a brace",
		"excess elements", "too many initializers",
	):
		return fact.Of("plain.initialiser")
	case c.has("array subscript is not an integer", "non-integer type", "array with a negative size", "is negative"):
		return fact.Of("plain.index")
	case c.has("subscripted value is", "for array subscript", "subscript operator"):
		return fact.Of("plain.not-an-array")
	}
	return fact.Fact{}
}

var streamTurned = regexp.MustCompile(`\bcin\s*<|\bcout\s*>|\bcout\b.*>>|\bcin\b.*\bendl\b`)

func aboutValues(c complaint) fact.Fact {
	switch {
	case c.has("too few arguments", "too many arguments", "arguments, but"):
		return fact.Of("plain.arguments")
	case c.has("is not a function", "cannot be used as a function"):
		return fact.Of("plain.not-a-function")
	case c.has("const-qualified", "read-only"):
		return fact.Of("plain.const")
	case c.has(
		"is not assignable", "lvalue required as left", "lvalue required as inc", "lvalue required as dec",
		"assignment to expression with array type", "invalid array assignment",
	):
		return fact.Of("plain.not-assignable")
	case c.has("take the address of an rvalue", "unary '&'", "indirection requires pointer", "of unary '*'"):
		return fact.Of("plain.pointer")
	case c.has("type 'void'", "('void' invalid", "void value not ignored", "void expression", "declared void", "('void' and"):
		return fact.Of("plain.void")
	case c.has("invalid operands", "no match for 'operator", "overloaded function") && streamTurned.MatchString(c.line):
		return fact.Of("plain.stream")
	case c.has(
		"invalid operands", "no match for 'operator", "invalid argument type", "comparison between pointer and",
		"wrong type argument", "requires expression of", "quantity not an integer",
	):
		return fact.Of("plain.operands")
	case c.has("incomplete type", "isn't known", "undefined template"):
		return fact.Of("plain.incomplete")
	case c.has("no matching function", "no matching member", "no matching constructor"):
		return fact.Of("plain.no-match")
	case c.has("incompatible", "cannot initialize", "no viable", "cannot convert", "invalid conversion", "cannot bind"):
		return fact.Of("plain.types")
	}
	return fact.Fact{}
}

func aboutSigns(c complaint) fact.Fact {
	switch {
	case c.has(" unexpected ';'", "before ';' token") && strings.Contains(c.line, "[") && c.has("']'"):
		return fact.Of("plain.extra-semicolon")
	case c.has(" expected expression", " expected primary-expression") && swappedSign.MatchString(c.line):
		return fact.Of("plain.comparison-sign")
	case c.has(" expected expression") && bracesAfterEquals.MatchString(c.line):
		return fact.Of(fact.AssignsBraces)
	case c.has("extraneous ')'", "extraneous ']'", "expected ';' before ')'", "expected ';' before ']'"):
		return fact.Of("plain.extra-bracket")
	case c.has(" expected ';'", " expected ',' or ';'", "expected '=', ',', ';'", "expected initializer before"):
		return fact.Of("plain.semicolon")
	case c.has(" expected ')'", " expected ']'", " expected '}'"):
		return fact.Of("plain.bracket", c.name())
	case c.has(
		" expected identifier", " expected unqualified-id", "expected member name",
		"cannot combine with previous", "two or more data types",
	):
		return fact.Of("plain.name")
	case c.has(" expected expression", " expected primary-expression", "unexpected type name", "expected statement", "function-style cast"):
		return fact.Of("plain.expression")
	case c.has("did you mean '='", "before '==' token"):
		return fact.Of("plain.expected", "=")
	case strings.HasPrefix(c.text, " expected '"):
		return fact.Of("plain.expected", c.name())
	}
	return fact.Fact{}
}
