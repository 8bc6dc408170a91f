package message

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file says what the common errors of gcc and Clang mean.

// putPlainly fills in the errors' plain sentences. code is the program without
// its comments and quotes.
func putPlainly(errs []report.Message, code string) []report.Message {
	errs = slices.CompactFunc(errs, func(a, b report.Message) bool { return a.Line == b.Line && a.Text == b.Text })
	lines, unclosed := strings.Split(code, "\n"), strings.Count(code, "{")-strings.Count(code, "}")
	for i, m := range errs {
		text := strings.NewReplacer("‘", "'", "’", "'").Replace(m.Text)
		line := lines[max(0, min(m.Line, len(lines))-1)]
		if plain := aboutBraces(text, unclosed); !plain.IsZero() {
			// The other errors may only follow from this one, so none of them is explained.
			others := slices.Delete(errs, i, i+1)
			for j := range others {
				others[j].Plain = fact.Fact{}
			}
			m.Plain = plain
			return slices.Insert(others, 0, m)
		}
		errs[i].Plain = plainly(text, line)
	}
	return errs
}

func containsAny(text string, choices ...string) bool {
	return slices.ContainsFunc(choices, func(choice string) bool { return strings.Contains(text, choice) })
}

// aboutBraces explains an error that the count of the program's braces bears out.
func aboutBraces(message string, unclosed int) fact.Fact {
	switch {
	case unclosed > 0 && containsAny(message, "function definition is not allowed here"):
		return fact.Of("plain.open-function")
	case unclosed > 0 && containsAny(message, "expected '}'", "at end of input"):
		return fact.Of("plain.open-brace")
	case unclosed < 0 && containsAny(message, "extraneous closing brace", "before '}' token"):
		return fact.Of("plain.extra-brace")
	}
	return fact.Fact{}
}

var statement = regexp.MustCompile(`^\s*((for|if|while|do|return)\b|\{)|\)\s*;\s*\{`)

// plainly explains any other error, which stands on line.
func plainly(message, line string) fact.Fact {
	text := " " + message // The space tells "expected" from "unexpected".
	hasAny := func(choices ...string) bool { return containsAny(text, choices...) }
	_, name, _ := strings.Cut(text, "'")
	name, _, _ = strings.Cut(name, "'")
	switch {
	case hasAny("in 'for' statement"):
		return fact.Of("plain.for")
	case hasAny(" unexpected ';'", "before ';' token") && strings.Contains(line, "[") && hasAny("']'"):
		return fact.Of("plain.extra-semicolon")
	case hasAny(" expected ';'", " expected ',' or ';'"):
		return fact.Of("plain.semicolon")
	case hasAny(" expected ')'", " expected ']'", " expected '}'"):
		return fact.Of("plain.bracket", name)
	case hasAny(" expected identifier or '('", " expected unqualified-id") && statement.MatchString(line):
		return fact.Of("plain.outside-function")
	case hasAny("use of undeclared identifier", "' undeclared", "was not declared in this scope"):
		return fact.Of("plain.undeclared", name)
	case hasAny("unknown type name"):
		return fact.Of("plain.unknown-type", name)
	case hasAny("redefinition of '", "redeclaration of '"):
		return fact.Of("plain.redefined", name)
	case hasAny("conflicting types for '"):
		return fact.Of("plain.conflicting", name)
	case hasAny("too few arguments to function", "too many arguments to function"):
		return fact.Of("plain.arguments")
	case hasAny("file not found", "No such file"):
		return fact.Of("plain.no-header")
	case hasAny("missing terminating"):
		return fact.Of("plain.quote")
	case hasAny(" expected expression", " expected primary-expression"):
		return fact.Of("plain.expression")
	case hasAny("subscripted value is"):
		return fact.Of("plain.not-an-array")
	case hasAny("is not assignable", "lvalue required as left", "assignment to expression with array type"):
		return fact.Of("plain.not-assignable")
	case hasAny("statement not in loop", "statement not within"):
		return fact.Of("plain.outside-loop")
	}
	return fact.Fact{}
}
