package judge

import (
	"bufio"
	"errors"
	"io"

	"slide2048/internal/fact"
)

// bufferSize also bounds the search for "Sample Input".
const bufferSize = 64 << 10

// A Reader reads cases from text of any length, in constant memory.
// docs/input.md states what it accepts and refuses.
type Reader struct {
	lexer
	page
	started bool
	err     error // what every further call returns
	cases   int   // read so far

	line     *line   // the last one read
	data     []token // of line
	taken    int     // how many of data have been used
	skipRest bool    // of a line that comes in pieces

	numbers    []token // of the case being read
	startsLine bool    // whether numbers[0] is the first of its line
	assumedN   *token

	inTheWay int // how many of the lexer's notes come before the end of some case
}

// NewReader returns a Reader of UTF-8 or UTF-16 text.
func NewReader(text io.Reader) *Reader {
	return &Reader{lexer: lexer{in: bufio.NewReaderSize(&stickyReader{in: text}, bufferSize), next: Position{1, 1}}}
}

// NewUTF8Reader returns a Reader of text that is known to be UTF-8, so that
// spans are sure to index it.
func NewUTF8Reader(text io.Reader) *Reader {
	r := NewReader(text)
	r.started = true
	return r
}

// AssumeN makes the reader take the text as if n stood on a line above it,
// unless a line before the board may be giving N in some other way.
func (r *Reader) AssumeN(n int) {
	r.assumedN = &token{value: int64(n), line: &line{Position: Position{0, 1}, numbers: 1}}
}

// Notes returns what would have stopped scanf in the cases read so far, once
// for each kind. The list only ever grows.
func (r *Reader) Notes() []Note { return r.notes[:r.inTheWay] }

// Read returns the next case. After the last one it returns io.EOF. For bad
// input, and for input with no case at all, it returns an *Error.
func (r *Reader) Read() (c Case, err error) {
	if r.betweenLines() && r.readPlain(&c) {
		r.count()
		return c, nil
	}
	c, _, err = r.ReadSpans()
	return c, err
}

// ReadSpans is a slower Read that also tells where each number stands. The
// span of an assumed N is empty.
func (r *Reader) ReadSpans() (c Case, spans [CaseNumbers]Span, err error) {
	if r.err != nil {
		return c, spans, r.err
	}
	if !r.started {
		r.start()
	}
	r.err = r.readNumbers()
	if r.cases == 0 && r.mayBePage() && r.seekSampleInput() {
		r.err = r.readNumbers()
	}
	if r.err != nil {
		return c, spans, r.err
	}
	for i, t := range r.numbers {
		*c.Number(i) = int(t.value)
	}
	r.count()
	return c, r.spans(), nil
}

func (r *Reader) count() {
	r.cases++
	r.inTheWay = len(r.notes)
}

// betweenLines reports whether the next case starts on a line not yet read.
func (r *Reader) betweenLines() bool {
	return r.cases > 0 && r.err == nil && r.section != sampleOutput && r.taken == len(r.data) && r.next.Column == 1
}

// start looks at the first bytes to learn the encoding.
func (r *Reader) start() {
	r.started = true
	head, _ := r.in.Peek(2) // An error comes again with the first line.
	if order := utf16Order(head); order != nil {
		r.in = bufio.NewReaderSize(&utf16Reader{in: r.in, order: order}, bufferSize)
		r.notes = []Note{UTF16Note()}
	}
}

// readNumbers fills r.numbers with one valid case.
func (r *Reader) readNumbers() error {
	r.numbers = r.numbers[:0]
	for len(r.numbers) < CaseNumbers {
		if r.taken == len(r.data) {
			if err := r.nextLine(); err != nil {
				return r.explainEnd(err)
			}
			continue
		}
		if len(r.numbers) == 0 {
			r.startsLine = r.taken == 0
			if r.assumedN != nil && r.cases == 0 {
				r.numbers = append(r.numbers, *r.assumedN)
			}
		}
		r.numbers = append(r.numbers, r.data[r.taken])
		r.taken++
	}
	return r.firstFault(nil)
}

// errSection stops a case that runs into a "Sample" heading.
var errSection = errors.New("end of section")

// explainEnd turns what stopped readNumbers into the error to report.
func (r *Reader) explainEnd(err error) error {
	if fault, ok := errors.AsType[*Error](err); ok {
		return r.firstFault(fault)
	}
	switch {
	case !errors.Is(err, io.EOF) && !errors.Is(err, errSection):
		return err
	case len(r.numbers) > 0:
		return r.firstFault(cutOff(r.numbers, r.cases == 0))
	case r.cases == 0:
		return &Error{Position: Position{1, 1}, Cause: fact.Of("input.no-case")}
	}
	return io.EOF
}

// firstFault returns the earliest of fault, which may be nil, and what is
// wrong with the numbers read so far.
func (r *Reader) firstFault(fault *Error) error {
	consider := func(other *Error) {
		if other != nil && (fault == nil || other.Span.Start <= fault.Span.Start) {
			fault = other
		}
	}
	if len(r.numbers) > 0 && r.startsLine {
		consider(layoutFault(r.numbers))
	}
	inPlace := fault == nil && len(r.numbers) == CaseNumbers
	for i, t := range r.numbers {
		if cause := numberFault(i, t.value, t.text()); !cause.IsZero() {
			consider(t.fault(cause))
		}
	}
	if fault == nil {
		return nil
	}
	if inPlace {
		fault.Numbers = new(r.spans())
	}
	return fault
}

func (r *Reader) spans() (spans [CaseNumbers]Span) {
	for i, t := range r.numbers {
		spans[i] = t.span()
	}
	return spans
}

// nextLine reads a line and leaves its numbers in r.data.
func (r *Reader) nextLine() error {
	l, err := r.readLine()
	if err != nil {
		return err
	}
	r.line, r.data, r.taken = l, nil, 0
	r.observe(l)
	if l.Column > 1 && r.skipRest {
		return nil
	}
	if h := headingOf(l.text); h != noHeading && len(r.numbers) > 0 {
		return errSection
	} else if h != noHeading {
		r.section = h
	}
	if r.section == sampleOutput {
		r.skipRest = true
		r.keepOutput(l)
		return nil
	}
	if l.fault != nil {
		return l.fault
	}
	var data []token
	data, r.skipRest = l.data(len(r.numbers))
	if len(data) == 0 && len(r.numbers) == 0 && r.assumedN != nil && l.mayGiveN() {
		r.assumedN = nil
	}
	r.notes = l.appendNotes(r.notes, data)
	return r.accept(l, data)
}

// accept makes the tokens the reader's data if they are all plain numbers.
func (r *Reader) accept(l *line, data []token) error {
	for i, t := range data {
		switch {
		case t.kind != number:
			return t.fault(wordFault((len(r.numbers)+i)%CaseNumbers, t.text()))
		case t.afterEmpty && (i > 0 || l.Column > 1):
			return t.fault(fact.Of("input.empty-cell", quote(t.text())))
		}
		if fault := commaFault(data, i); fault != nil {
			return fault
		}
	}
	r.data, l.numbers = data, len(data)
	return nil
}
