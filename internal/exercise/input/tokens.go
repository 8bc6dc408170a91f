package input

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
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

// A gap is what stands before a token.
type gap uint8

const (
	afterSpace   gap = 1 << iota // or a quote
	afterComma                   // or a semicolon, or a bar
	afterEmpty                   // two of those, with no cell between them
	afterBracket                 // which starts or ends a row
)

// A token is a run of characters between separators.
type token struct {
	value int64 // set for a number
	extent
	kind tokenKind
	gap  gap
}

// An extent is a range of bytes in a line.
type extent struct{ start, end uint16 }

// A line is a line of the input, or one piece of a very long line.
type line struct {
	Position        // where its first character is
	offset      int // of its first byte in the input
	text        []byte
	tokens      []token // before any comment
	comment     int     // the offset at which a comment starts, or -1
	onlyNumbers bool    // all its tokens are numbers, with only spaces between them
	continues   bool    // another piece follows
	noted       int     // how many notes there were before it
	fault       *Error  // set if it cannot be split into tokens

	// The second stage fills these in.
	class   class
	data    []token // what must be numbers of a case
	section section // the section that it starts, if it is a sampleHeading
}

func (l *line) textOf(t token) []byte { return l.text[t.start:t.end] }

func (l *line) spanOf(at extent) Span { return Span{l.offset + int(at.start), l.offset + int(at.end)} }

// A lexer splits lines into tokens.
type lexer struct {
	buffer
	notes     *notebook
	position  Position // where the next line starts
	inComment bool     // of a line that comes in pieces
	gap       gap
	plain     []byte // the token being read, in ASCII where it imitates that
}

// read fills l with the next line.
func (x *lexer) read(l *line) error {
	if x.afterCR {
		x.want(1)
		if len(x.rest) > 0 && x.rest[0] == '\n' {
			x.skip(0, false)
		}
	}
	l.Position, l.offset, l.noted = x.position, x.offset, len(x.notes.all)
	l.tokens, l.fault = l.tokens[:0], nil
	l.comment, l.onlyNumbers = -1, true
	i := 0
	l.text = x.rest[:min(len(x.rest), maxPiece)]
	if x.inComment {
		l.comment, l.onlyNumbers = 0, false
	} else {
		i = x.numbers(l, 0, false) // Most lines end where their numbers do.
	}
	end, continues := x.lineEnd(i)
	if end == len(x.rest) && !continues && (end == 0 || !errors.Is(x.err, io.EOF)) {
		return x.err
	}
	l.text, l.continues = x.rest[:end], continues
	x.skip(end, continues)
	if i < end && !utf8.Valid(l.text) { // A stream is decoded line by line.
		text, _ := charset.Decode(l.text)
		l.text = []byte(text)
	}
	for i < len(l.text) && l.comment < 0 {
		i = x.scan(l, x.numbers(l, i, true))
	}
	if continues {
		x.position.Column, x.inComment = l.Column+utf8.RuneCount(l.text), l.comment >= 0
	} else {
		x.position, x.gap, x.inComment = Position{l.Line + 1, 1}, 0, false
	}
	return nil
}

// numbers reads on from start for as long as there are only separators and
// short numbers. Until the line is whole, it trusts only ASCII, and not the end.
func (x *lexer) numbers(l *line, start int, isWhole bool) (end int) {
	for text := l.text; ; {
		i, value := start, int64(0)
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			value = value*10 + int64(text[i]-'0')
		}
		plain, size := ' ', 1
		switch {
		case i-start > 9 || !isWhole && (i == len(text) || text[i] >= utf8.RuneSelf):
			return start
		case i == len(text) || text[i] == '\n' || text[i] == '\r':
			size = 0
		case text[i] != ' ':
			plain, size = x.character(l, i)
			if gapOf(plain) == 0 {
				return start
			}
		}
		if i > start {
			l.tokens, x.gap = append(l.tokens, token{value, extent{uint16(start), uint16(i)}, number, x.gap}), 0
		}
		start = i + size
		if size == 0 {
			return start
		}
		if plain != ' ' {
			x.separate(l, i, start, gapOf(plain))
		}
	}
}

// character returns what the character at i imitates, and notes that it does.
func (x *lexer) character(l *line, i int) (plain rune, size int) {
	r, size := utf8.DecodeRune(l.text[i:])
	plain, kind := charset.Plain(r)
	if kind != "" {
		x.notes.takeCharacter(l, i, r, kind)
	}
	return plain, size
}

// scan reads any other token, or a comment, and returns where to go on.
func (x *lexer) scan(l *line, start int) (end int) {
	x.plain = x.plain[:0]
	for end = start; end < len(l.text); {
		plain, size := x.character(l, end)
		isLabelEnd := plain == ':' || plain == '='
		isComment := (plain == '/' || plain == '#') && l.startsComment(end, plain, len(x.plain) > 0)
		switch {
		case gapOf(plain) != 0, len(x.plain) > 0 && (isLabelEnd || isComment):
			return x.addToken(l, start, end)
		case isComment:
			l.comment, l.onlyNumbers = end, false
			return len(l.text)
		case isLabelEnd:
			l.tokens, l.onlyNumbers = append(l.tokens, token{extent: extent{uint16(end), uint16(end + size)}, kind: labelEnd}), false
			return end + size
		case plain == charset.Invisible && len(x.plain) == 0:
			start += size
		case plain == charset.Invisible:
		case isControl(plain):
			l.fault, l.onlyNumbers = l.faultAt(extent{uint16(end), uint16(end + size)}, fact.Of("input.binary", charset.Code(plain))), false
			return len(l.text)
		default:
			x.plain = utf8.AppendRune(x.plain, plain)
		}
		end += size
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

func (x *lexer) separate(l *line, start, end int, g gap) {
	l.onlyNumbers = false
	if x.notes.lacks(fact.NoteSeparator) {
		x.notes.add(l, start, fact.Of(fact.NoteSeparator, string(l.text[start:end])))
	}
	if g == afterBracket {
		x.gap = 0
	} else if g&x.gap&afterComma != 0 {
		g |= afterEmpty
	}
	x.gap |= g &^ afterSpace
}

func (x *lexer) addToken(l *line, start, end int) int {
	if start == end {
		return end
	}
	t := token{extent: extent{uint16(start), uint16(end)}, kind: symbol, gap: x.gap}
	if end-start > maxToken && l.fault == nil {
		l.onlyNumbers, l.fault = false, l.faultAt(t.extent, fact.Of("input.long-token", quote(l.textOf(t)), maxToken))
	}
	if value, ok := parseNumber(x.plain); ok {
		t.kind, t.value = number, value
		if bytes.IndexByte(x.plain, '.') >= 0 && x.notes.lacks(fact.NoteDecimalPoint) {
			x.notes.add(l, start, fact.Of(fact.NoteDecimalPoint, quote(l.textOf(t))))
		}
	} else {
		l.onlyNumbers = false
		if bytes.ContainsFunc(x.plain, func(r rune) bool { return isLetter(r) || isDigit(r) }) {
			t.kind = word
		}
	}
	l.tokens, x.gap = append(l.tokens, t), 0
	return end
}
