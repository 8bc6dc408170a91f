package input

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"slide2048/internal/fact"
)

// This file is the first stage: lines to tokens.

const maxToken = 1000 // bytes

type tokenKind uint8

const (
	number   tokenKind = iota
	word               // has a letter or a digit, but is no number
	symbol             // has neither, like a rule of dashes
	labelEnd           // ":" or "="
)

// A gap is what stands before a token, besides spaces.
type gap uint8

const (
	afterComma   gap = 1 << iota // or a semicolon, or a bar
	afterEmpty                   // two of those, with no cell between them
	afterBracket                 // which starts or ends a row
)

// A token is a run of characters between separators.
type token struct {
	value      int64  // of a number
	start, end uint16 // bytes of the line
	kind       tokenKind
	gap        gap
}

// A line is a line of the input, or one piece of a very long line.
type line struct {
	Position      // of its first character
	offset    int // of its first byte in the input
	text      []byte
	tokens    []token // before any comment
	comment   int     // where one starts, or -1
	isPlain   bool    // all its tokens are numbers, with only spaces between them
	continues bool    // another piece follows
	noted     int     // how many notes there were before it
	fault     *Error  // it cannot be split into tokens

	// The second stage fills these in.
	class   class
	data    []token // what must be numbers of a case
	section section // that a sampleHeading starts
}

func (l *line) textOf(t token) []byte { return l.text[t.start:t.end] }

// A lexer splits lines into tokens.
type lexer struct {
	buffer
	decodeBig5 func([]byte) string
	notes      *notebook
	position   Position // of the next line
	inComment  bool     // of a line that comes in pieces
	gap        gap
	plain      []byte // the token being read, in ASCII where it imitates that
}

// read fills l with the next line.
func (x *lexer) read(l *line) error {
	if err := x.next(l); err != nil {
		return err
	}
	l.Position, l.noted, l.fault, l.comment, l.isPlain = x.position, len(x.notes.all), nil, -1, !x.inComment
	if l.tokens = l.tokens[:0]; x.inComment {
		l.comment = 0
	} else {
		x.split(l)
	}
	if l.continues {
		x.position.Column, x.inComment = l.Column+utf8.RuneCount(l.text), l.comment >= 0
	} else {
		x.position, x.gap, x.inComment = Position{l.Line + 1, 1}, 0, false
	}
	return nil
}

func (x *lexer) readable(text []byte) []byte {
	if x.decodeBig5 == nil || utf8.Valid(text) {
		return text
	}
	return []byte(x.decodeBig5(text))
}

// split fills in l.tokens.
func (x *lexer) split(l *line) {
	for i, isReadable := x.digits(l, 0), false; i < len(l.text); i = x.digits(l, x.scan(l, i)) {
		if !isReadable {
			l.text, isReadable = x.readable(l.text), true
		}
	}
}

// digits reads on from i for as long as there are only spaces and short numbers.
func (x *lexer) digits(l *line, i int) (end int) {
	text, tokens := l.text, l.tokens
	for ; i < len(text); i++ {
		start, value := i, int64(0)
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			value = value*10 + int64(text[i]-'0')
		}
		atSpace := i == len(text) || text[i] == ' '
		if i-start > 9 || !atSpace && !startsSeparator(text[i:]) {
			i = start
			break
		}
		if i > start {
			// Appending a token would build it on the stack first, which stalls the copy.
			tokens = slices.Grow(tokens, 1)[:len(tokens)+1]
			t := &tokens[len(tokens)-1]
			t.value, t.start, t.end, t.kind, t.gap, x.gap = value, uint16(start), uint16(i), number, x.gap, 0
		}
		if !atSpace {
			break
		}
	}
	l.tokens = tokens
	return min(i, len(text))
}

func startsSeparator(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	plain, _ := Plain(r)
	return isSeparator(plain)
}

// scan reads one separator, comment or token from start on, and returns where to go on.
func (x *lexer) scan(l *line, start int) (end int) {
	for x.plain, end = x.plain[:0], start; end < len(l.text); {
		r, size := utf8.DecodeRune(l.text[end:])
		plain, kind := Plain(r)
		if kind != "" && x.notes.lacks(kind) {
			x.notes.add(l, end, kind, fact.Of("note.character."+kind, Code(r), string(r)))
		}
		isLabelEnd, isComment := plain == ':' || plain == '=', (plain == '/' || plain == '#') && l.startsComment(end, plain, len(x.plain) > 0)
		switch {
		case len(x.plain) > 0 && (isSeparator(plain) || isLabelEnd || isComment):
			return x.addToken(l, start, end)
		case isSeparator(plain):
			x.separate(l, end, r, plain)
			return end + size
		case isComment:
			l.comment, l.isPlain = end, false
			return len(l.text)
		case isLabelEnd:
			l.tokens, l.isPlain = append(l.tokens, token{start: uint16(end), end: uint16(end + size), kind: labelEnd}), false
			return end + size
		case plain == Invisible && len(x.plain) == 0:
			start += size
		case plain == Invisible:
		case isControl(plain):
			l.fault, l.isPlain = l.errorAt(end, end+size, fact.Of("input.binary", Code(r))), false
			return len(l.text)
		default:
			x.plain = utf8.AppendRune(x.plain, plain)
		}
		end += size
	}
	if len(x.plain) == 0 {
		return end
	}
	return x.addToken(l, start, end)
}

// startsComment reports whether // or # stands at i. The sign in "Case #2" starts none.
func (l *line) startsComment(i int, plain rune, inToken bool) bool {
	if plain == '/' {
		return bytes.HasPrefix(l.text[i:], []byte("//"))
	}
	afterWord := len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].kind == word && !inToken || inToken && !isDigit(rune(l.text[i-1]))
	return plain == '#' && !afterWord
}

func (x *lexer) separate(l *line, at int, r, plain rune) {
	if plain == ' ' {
		return
	}
	if l.isPlain = false; x.notes.lacks(separatorKind) {
		x.notes.add(l, at, separatorKind, fact.Of("note.separator", string(r)))
	}
	switch {
	case isBracket(plain):
		x.gap = afterBracket
	case isDelimiter(plain) && x.gap&afterComma != 0:
		x.gap |= afterEmpty
	case isDelimiter(plain):
		x.gap |= afterComma
	}
}

func (x *lexer) addToken(l *line, start, end int) int {
	t := token{start: uint16(start), end: uint16(end), kind: symbol, gap: x.gap}
	if end-start > maxToken && l.fault == nil {
		l.isPlain, l.fault = false, l.faultAt(t, fact.Of("input.long-token", quote(l.textOf(t)), maxToken))
	}
	if value, ok := parseNumber(x.plain); ok {
		t.kind, t.value = number, value
		if bytes.IndexByte(x.plain, '.') >= 0 && x.notes.lacks(pointKind) {
			x.notes.add(l, start, pointKind, fact.Of("note.decimal-point", quote(l.textOf(t))))
		}
	} else if l.isPlain = false; bytes.ContainsFunc(x.plain, func(r rune) bool { return isLetter(r) || isDigit(r) }) {
		t.kind = word
	}
	l.tokens, x.gap = append(l.tokens, t), 0
	return end
}
