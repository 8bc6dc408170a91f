package source

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is a name, a number, a literal, a header's name, or a sign.
type Token struct {
	Text         string
	Offset, Line int
}

// End returns the offset after the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// IsName reports whether the token is a name or a keyword.
func (t Token) IsName() bool {
	return t.Text != "" && isInName(rune(t.Text[0])) && !unicode.IsDigit(rune(t.Text[0]))
}

func isInName(r rune) bool {
	return r < utf8.RuneSelf && (r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r))
}

// Tokens are a program without its comments and white space.
type Tokens []Token

// Scan splits code into tokens. It expands no macro.
func Scan(code string) (tokens Tokens) {
	for at, line := 0, 1; at < len(code); {
		rest := code[at:]
		length, isToken := measure(rest)
		if last := len(tokens) - 1; rest[0] == '<' && tokens.Match(last-1, "#", "include") && tokens[last].Line == line {
			length = strings.IndexAny(rest+"\n", ">\n")
			length += strings.Count(rest[length:min(length+1, len(rest))], ">")
		}
		if isToken {
			tokens = append(tokens, Token{rest[:length], at, line})
		}
		at, line = at+length, line+strings.Count(rest[:length], "\n")
	}
	return tokens
}

// measure returns the length of what a text starts with.
func measure(text string) (length int, isToken bool) {
	through := func(end string) int {
		if i := strings.Index(text[2:], end); i >= 0 {
			return 2 + i + len(end)
		}
		return len(text)
	}
	first, size := utf8.DecodeRuneInString(text)
	switch pair := text[:min(2, len(text))]; {
	case pair == "//":
		return through("\n"), false
	case pair == "/*":
		return through("*/"), false
	case pair == "->", pair == "::", pair == "<<", pair == ">>":
		return len(pair), true
	case first == '"' || first == '\'':
		return quotedLength(text), true
	case isInName(first):
		return len(text) - len(strings.TrimLeftFunc(text, isInName)), true
	}
	return size, first >= utf8.RuneSelf || !unicode.IsSpace(first)
}

// At returns a token, or the zero one beyond either end.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Match reports whether the tokens from i on have these texts.
func (ts Tokens) Match(i int, texts ...string) bool {
	for j, text := range texts {
		if ts.At(i+j).Text != text {
			return false
		}
	}
	return true
}

// Find returns the index of the first run of tokens with these texts, or -1.
func (ts Tokens) Find(texts ...string) int {
	for i := range ts {
		if ts.Match(i, texts...) {
			return i
		}
	}
	return -1
}

// Declares reports whether the program has a function of its own with a name.
func (ts Tokens) Declares(name string) bool {
	for i := range ts {
		before := ts.At(i - 1)
		if ts.Match(i, name, "(") && before.Line == ts[i].Line && (before.IsName() || before.Text == "*" && ts.At(i-2).IsName()) &&
			before.Text != "return" && before.Text != "else" && before.Text != "do" {
			return true
		}
	}
	return false
}

// Defines reports whether it has that function's body too.
func (ts Tokens) Defines(name string) bool {
	depth, inHead := 0, false
	for i, t := range ts {
		switch {
		case depth == 0 && ts.Match(i, name, "("):
			inHead = true
		case t.Text == "{" && inHead:
			return true
		case t.Text == "{":
			depth++
		case t.Text == "}":
			depth--
		case t.Text == ";":
			inHead = false
		}
	}
	return false
}

// IsLocal reports whether the variable that a line declares lives on the stack.
func (ts Tokens) IsLocal(name string, line int) bool {
	depth, isStatic := 0, false
	for _, t := range ts {
		switch t.Text {
		case "{":
			depth++
		case "}":
			depth--
		case "static", ";":
			isStatic = t.Text == "static"
		case name:
			if t.Line == line {
				return depth > 0 && !isStatic
			}
		}
	}
	return false
}

// EmptyBlocks returns the first token of each for and each if that has nothing between its { and }.
// It leaves out a while, whose test often does all its work.
func (ts Tokens) EmptyBlocks() (heads []Token) {
	var open []Token // the token before each ( that is not closed yet
	for i, t := range ts {
		switch last := len(open) - 1; {
		case t.Text == "(":
			open = append(open, ts.At(i-1))
		case t.Text == ")" && last >= 0:
			if head := open[last]; ts.Match(i+1, "{", "}") && (head.Text == "for" || head.Text == "if" && !ts.Match(i+3, "else")) {
				heads = append(heads, head)
			}
			open = open[:last]
		}
	}
	return heads
}

// Headers returns the names in the program's #include lines.
func (ts Tokens) Headers() (headers []Token) {
	for i := range ts {
		if header := ts.At(i + 2); ts.Match(i, "#", "include") && header.Line == ts[i].Line {
			header.Text = strings.Trim(header.Text, `<>" `)
			headers = append(headers, header)
		}
	}
	return headers
}

// Code returns the text without its comments and the insides of its quotes, but
// with every line.
func (f File) Code() string {
	var code strings.Builder
	end, line := 0, 1
	for _, t := range Scan(f.Text) {
		code.WriteString(strings.Repeat("\n", t.Line-line))
		if t.Offset > end {
			code.WriteByte(' ')
		}
		end, line = t.End(), t.Line
		if t.Text[0] == '"' || t.Text[0] == '\'' {
			t.Text = `""`
		}
		code.WriteString(t.Text)
	}
	return code.String() + strings.Repeat("\n", strings.Count(f.Text[end:], "\n"))
}

// Anonymous returns the program without its file's name and its comments, either of which may say whose it is. Every line keeps its number.
func (f File) Anonymous() File {
	var text strings.Builder
	for rest := f.Text; rest != ""; {
		length, isToken := measure(rest)
		if piece := rest[:length]; isToken || piece[0] != '/' {
			text.WriteString(piece)
		} else {
			text.WriteString(" " + strings.Repeat("\n", strings.Count(piece, "\n")))
		}
		rest = rest[length:]
	}
	name := ""
	if language, isNamed := LanguageOf(f.Name); isNamed {
		name = "main" + string(language)
	}
	return File{Text: text.String(), Name: name}
}

// quotedLength measures the literal that text starts with. One that is left
// open ends with its line.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n':
			return i
		case text[i] == text[0]:
			return i + 1
		case text[i] == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		}
	}
	return len(text)
}

// IntsForPointers returns the index of each int in a sizeof(int) by which alone malloc or calloc makes room for an int **.
func (ts Tokens) IntsForPointers() (found []int) {
	for call, t := range ts {
		isCast := ts.Match(call-5, "(", "int", "*", "*", ")")
		if t.Text != "malloc" && t.Text != "calloc" || !isCast && !ts.assignsToRows(call-1) {
			continue
		}
		arguments := ts.bracketed(call + 1)
		size := arguments.Find("sizeof", "(", "int", ")")
		if size >= 0 && arguments.Find("sizeof") == size && arguments[size+1:].Find("sizeof") < 0 {
			found = append(found, call+1+size+2)
		}
	}
	return found
}

// assignsToRows reports whether a token is the = after a name that is declared as an int **, and nowhere as an int *.
func (ts Tokens) assignsToRows(i int) bool {
	name := ts.At(i - 1).Text
	isWhole := !ts.Match(i-2, "*") || ts.Match(i-4, "int", "*", "*")
	return ts.Match(i, "=") && isWhole && ts.Find("int", "*", "*", name) >= 0 && ts.Find("int", "*", name) < 0
}

// bracketed returns the tokens from a ( to its ), or none.
func (ts Tokens) bracketed(open int) Tokens {
	depth := 0
	for i := open; i < len(ts) && ts.Match(open, "("); i++ {
		switch ts[i].Text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 {
			return ts[open : i+1]
		}
	}
	return nil
}
