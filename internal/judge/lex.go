package judge

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"slide2048/internal/fact"
)

const (
	maxToken = 1000 // bytes
	maxPiece = 4096 // bytes of a line held at once, so that memory stays constant
)

type tokenKind int

const (
	number   tokenKind = iota
	word               // has a letter or a digit, but is no number
	symbol             // has neither, like a rule of dashes
	labelEnd           // ":" or "="
)

// A token is a run of characters between separators.
type token struct {
	kind       tokenKind
	value      int64 // of a number
	line       *line
	start, end int  // bytes of line.text
	afterEmpty bool // an empty cell comes just before it
}

// A line is a line of the input, or one piece of a very long line.
type line struct {
	Position      // of its first character
	offset    int // of its first byte in the input
	text      string
	tokens    []token
	fault     *Error // the line cannot be split into tokens
	continues bool   // another piece follows
	numbers   int    // how many of its tokens count as data
	notes     []Note
	noted     []Note // on earlier lines
}

func (t token) text() string { return t.line.text[t.start:t.end] }

func (t token) span() Span { return Span{t.line.offset + t.start, t.line.offset + t.end} }

func (t token) fault(cause fact.Fact) *Error { return t.line.errorAt(t.start, t.end, cause) }

func (l *line) positionAt(start int) Position {
	return Position{l.Line, l.Column + utf8.RuneCountInString(l.text[:start])}
}

func (l *line) errorAt(start, end int, cause fact.Fact) *Error {
	return &Error{
		Position: l.positionAt(start),
		Span:     Span{l.offset + start, l.offset + end},
		Cause:    cause,
		before:   l.text[:start],
		found:    l.text[start:end],
		after:    l.text[end:],
	}
}

// A lexer splits the input into lines, and lines into tokens.
type lexer struct {
	in         *bufio.Reader
	next       Position
	offset     int
	afterCR    bool // so that the LF of a CRLF ends no second line
	delimiters int  // since the last token or bracket

	notes []Note

	raw, plain []byte // reused between lines
}

// readLine returns the next line. It never reads past the line's end, so that
// a case typed at a terminal is answered at once.
func (x *lexer) readLine() (*line, error) {
	if x.afterCR {
		if next, err := x.in.Peek(1); err != nil {
			return nil, err
		} else if next[0] == '\n' {
			x.discard(1)
		}
		x.afterCR = false
	}
	l := &line{Position: x.next, offset: x.offset, noted: x.notes}
	if err := x.readText(l); err != nil {
		return nil, err
	}
	x.split(l)
	if l.continues {
		x.next.Column += utf8.RuneCountInString(l.text)
	} else {
		x.next = Position{l.Line + 1, 1}
		x.delimiters = 0
	}
	return l, nil
}

// discard skips n bytes that are known to be buffered.
func (x *lexer) discard(n int) {
	_, _ = x.in.Discard(n)
	x.offset += n
}

// readText fills in l.text, and cuts a long line after a separator.
func (x *lexer) readText(l *line) error {
	x.raw = x.raw[:0]
	for !l.continues {
		r, size, err := x.in.ReadRune()
		if errors.Is(err, io.EOF) && len(x.raw) > 0 {
			break
		}
		if err != nil {
			return err
		}
		x.offset += size
		if r == '\n' || r == '\r' {
			x.afterCR = r == '\r'
			break
		}
		if r == utf8.RuneError && size == 1 {
			x.raw = append(x.raw, 0xFF) // Still undecodable, and still one byte.
		} else {
			x.raw = utf8.AppendRune(x.raw, r)
		}
		if len(x.raw) >= maxPiece {
			plain, _ := Plain(r)
			l.continues = isSeparator(plain) || len(x.raw) > maxPiece+maxToken+utf8.UTFMax
		}
	}
	l.text = string(x.raw)
	return nil
}

func isSeparator(r rune) bool {
	return r == ' ' || isDelimiter(r) || isBracket(r) || isQuote(r)
}

// split fills in l.tokens, and notes the characters that scanf would stop at.
func (x *lexer) split(l *line) {
	l.tokens = make([]token, 0, 4)
	start := -1 // of the token being read
	finish := func(end int) {
		if start >= 0 {
			x.addToken(l, start, end)
			start = -1
		}
	}
	for i, r := range l.text {
		plain, kind := Plain(r)
		if kind != "" {
			l.note(i, kind, func() fact.Fact { return fact.Of("note.character."+kind, Code(r), string(r)) })
		}
		switch {
		case plain == ' ':
			finish(i)
		case plain == Invisible:
		case isControl(plain):
			l.fault = l.errorAt(i, i+utf8.RuneLen(r), fact.Of("input.binary", Code(r)))
			return
		case isSeparator(plain):
			finish(i)
			l.note(i, separatorKind, func() fact.Fact { return fact.Of("note.separator", string(r)) })
			if isDelimiter(plain) {
				x.delimiters++
			} else if isBracket(plain) {
				x.delimiters = 0
			}
		case plain == ':' || plain == '=':
			finish(i)
			l.tokens = append(l.tokens, token{kind: labelEnd, line: l, start: i, end: i + utf8.RuneLen(r)})
		default:
			if start < 0 {
				start, x.plain = i, x.plain[:0]
			}
			x.plain = utf8.AppendRune(x.plain, plain)
		}
	}
	finish(len(l.text))
}

func (x *lexer) addToken(l *line, start, end int) {
	t := token{kind: symbol, line: l, start: start, end: end, afterEmpty: x.delimiters > 1}
	x.delimiters = 0
	if end-start > maxToken && l.fault == nil {
		l.fault = t.fault(fact.Of("input.long-token", quote(t.text()), maxToken))
	}
	if value, ok := parseNumber(x.plain); ok {
		t.kind, t.value = number, value
		if strings.Contains(t.text(), ".") {
			l.note(start, "decimals", func() fact.Fact { return fact.Of("note.decimal-point", quote(t.text())) })
		}
	} else if strings.ContainsFunc(string(x.plain), func(r rune) bool { return isLetter(r) || isDigit(r) }) {
		t.kind = word
	}
	l.tokens = append(l.tokens, t)
}
