// Package input reads cases from text, as people write and paste them.
//
// One rule holds: every number in the text is used, or stands in a comment or in
// a heading that could not be a case; otherwise the reader says so, in an Error
// or a Note. docs/input.md has the details.
//
// A line passes through four stages, each in the file of that name: tokens,
// lines, sections and cases.
package input

import (
	"errors"
	"io"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Reader reads cases from text of any length, in constant memory. It reads no
// further than it must, so a case that is typed at a terminal is answered at once.
type Reader struct {
	lexer    lexer
	sections sections
	cases    assembler
	notes    notebook
	err      error // what every further call returns

	lines [judge.CaseNumbers + 2]line // a ring, with room for a case, its heading and the next line
	next  int

	wasPlain   bool // the last case was taken by the shortcut
	plainSpans Spans
	noShortcut bool // for the tests that hold it to the stages
}

// NewReader returns a Reader of UTF-8 text.
func NewReader(text io.Reader) *Reader {
	r := &Reader{}
	r.lexer = lexer{buffer: buffer{in: text}, position: Position{1, 1}, notes: &r.notes}
	return r
}

// AssumeN gives n to the first board, which has none.
func (r *Reader) AssumeN(n int) { r.cases.assumeN = &n }

// Read returns the next case, which holds until the next call. After the last one it
// returns io.EOF. For bad input, and for input with no case at all, it returns an *Error.
func (r *Reader) Read() (*judge.Case, error) {
	if r.err != nil {
		return nil, r.err
	}
	r.wasPlain = r.takePlain()
	if !r.wasPlain {
		r.err = r.readCase()
		r.passOverPage()
	}
	if r.err != nil {
		return nil, r.err
	}
	r.notes.commit()
	return &r.cases.Case, nil
}

// passOverPage reads the case from under "Sample Input" instead, if what was just read is the exercise's page.
func (r *Reader) passOverPage() {
	s := &r.sections
	switch done := r.cases.done; {
	case !s.sought:
		if s.mayBePage(r.err) && r.skipToSamples() {
			r.err = r.readCase()
		}
	case done > 0 && s.mayStartPage(r.err, r.cases.count) && (s.sawProse || r.isProseNext()) && r.skipToSamples():
		r.cases.done = done
		r.err = r.readCase()
	}
	s.sawWords, s.sawProse = false, false
}

// lookingAhead returns a copy of the lexer that reads only what has come already, and notes nothing.
func (r *Reader) lookingAhead() lexer {
	r.lexer.want(lookAhead)
	ahead := r.lexer
	ahead.err, ahead.notes = io.EOF, new(notebook)
	return ahead
}

// isProseNext reports whether a sentence comes before any line of numbers.
func (r *Reader) isProseNext() bool {
	var seen sections
	ahead := r.lookingAhead()
	for l := new(line); !seen.sawProse; seen.observe(l) {
		if ahead.read(l) != nil || l.onlyNumbers && len(l.tokens) > 0 {
			return false
		}
	}
	return true
}

func (r *Reader) readCase() (err error) {
	a := &r.cases
	for a.groups, a.count = a.groups[:0], 0; a.count < judge.CaseNumbers && err == nil; {
		if a.hasData() {
			err = a.takeGroup()
		} else {
			err = r.readLine()
		}
	}
	if err != nil {
		return err
	}
	return a.finish()
}

// readLine passes one line through the stages.
func (r *Reader) readLine() error {
	l := &r.lines[r.next]
	r.cases.line = nil // The ring may be about to reuse it.
	if err := r.lexer.read(l); err != nil && errors.Is(err, io.EOF) {
		return r.cases.end(io.EOF)
	} else if err != nil {
		return err
	}
	l.classify(r.cases.count)
	isInput := r.sections.take(l, &r.notes)
	if l.class == sampleHeading && r.cases.count > 0 {
		return r.cases.end(nil)
	}
	if !isInput {
		return nil
	}
	r.notes.takeLine(l)
	isNeeded, err := r.cases.take(l)
	if isNeeded {
		r.next = (r.next + 1) % len(r.lines)
	}
	return err
}

// skipToSamples starts again below "Sample Input", if that is near.
func (r *Reader) skipToSamples() bool {
	ahead, sections := r.lookingAhead(), sections{current: r.sections.current, start: r.sections.start, sought: true}
	for l := new(line); sections.current != samplesIn; sections.take(l, ahead.notes) {
		if ahead.offset-r.lexer.offset > lookAhead || ahead.read(l) != nil {
			return false
		}
		l.classify(0)
	}
	ahead.err, ahead.notes = r.lexer.err, &r.notes
	r.lexer, r.sections, r.cases = ahead, sections, assembler{assumeN: r.cases.assumeN}
	r.notes.forget(r.notes.committed)
	r.notes.all = append(r.notes.all, Note{sections.start, fact.Of(fact.NotePage)})
	return true
}

// Spans tells where the numbers of the last case stand, in bytes of UTF-8. Those
// of an assumed N, and of what an error kept from being read, are empty.
func (r *Reader) Spans() Spans {
	if r.wasPlain {
		return r.plainSpans
	}
	return r.cases.spans()
}

// Notes returns what would have stopped scanf in the cases read so far, once
// for each kind. The list only ever grows.
func (r *Reader) Notes() []Note { return r.notes.all[:r.notes.committed] }

// SampleOutput returns the lines of numbers seen under "Sample Output".
func (r *Reader) SampleOutput() string { return string(r.sections.output) }
