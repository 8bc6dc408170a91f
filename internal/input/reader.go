// Package input reads cases from text, as people write and paste them.
//
// One rule holds: every number in the text is used, or stands in a comment or in
// a heading that could not be a case; otherwise the reader says so, in an Error
// or a Note. docs/input.md has the details.
//
// A line passes through four stages, each in a file of its own: tokens, lines,
// sections and cases.
package input

import (
	"errors"
	"io"

	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// Options adapt a Reader. The zero Options suit text that is known to be UTF-8.
type Options struct {
	// DecodeBig5, if set, makes the text a file's bytes: UTF-8, UTF-16, or else Big5.
	DecodeBig5 func([]byte) string
	// AssumeN, if set, is the N of a first board that has none.
	AssumeN *int
}

// A Reader reads cases from text of any length, in constant memory. It reads no
// further than it must, so a case that is typed at a terminal is answered at once.
type Reader struct {
	lexer    lexer
	sections sections
	cases    assembler
	notes    notebook
	err      error // what every further call returns
}

// NewReader returns a Reader of text. For a file it reads the first bytes at once.
func NewReader(text io.Reader, options Options) *Reader {
	r := &Reader{cases: newAssembler(options.AssumeN)}
	r.lexer = lexer{buffer: buffer{in: text}, decodeBig5: options.DecodeBig5, position: Position{1, 1}, notes: &r.notes}
	if options.DecodeBig5 != nil && r.lexer.detectUTF16() {
		r.notes.all = []Note{UTF16Note()}
	}
	return r
}

// Read returns the next case. After the last one it returns io.EOF. For bad
// input, and for input with no case at all, it returns an *Error.
func (r *Reader) Read() (c judge.Case, err error) {
	if r.err == nil {
		r.err = r.readCase(&c)
	}
	if !r.sections.sought && r.sections.mayBePage(r.err) && r.skipToSamples() {
		r.err = r.readCase(&c)
	}
	if r.err != nil {
		return judge.Case{}, r.err
	}
	r.notes.commit()
	return c, nil
}

func (r *Reader) readCase(c *judge.Case) error {
	for r.cases.drop(); r.cases.count < judge.CaseNumbers; {
		l := r.cases.spareLine()
		if err := r.lexer.read(l); err != nil && errors.Is(err, io.EOF) {
			return r.cases.end(io.EOF)
		} else if err != nil {
			return err
		}
		if l.isPlain && len(l.tokens) > 0 && r.sections.current != samplesOut {
			l.class, l.data = data, l.tokens // The middle stages have nothing to find in it.
			if fault := r.cases.takeData(l); fault != nil {
				return fault
			}
			continue
		}
		l.classify(r.cases.count)
		isInput := r.sections.take(l, &r.notes)
		if l.class == sampleHeading && r.cases.count > 0 {
			return r.cases.end(nil)
		}
		if isInput {
			r.notes.takeLine(l)
			if fault := r.cases.take(l); fault != nil {
				return fault
			}
		}
	}
	if fault := r.cases.finish(c); fault != nil {
		return fault
	}
	return nil
}

// skipToSamples starts again below "Sample Input", if that is near.
func (r *Reader) skipToSamples() bool {
	r.lexer.want(lookAhead)
	ahead, sections := r.lexer, sections{current: r.sections.current, start: r.sections.start, sought: true}
	ahead.err, ahead.notes = io.EOF, new(notebook)
	for l := new(line); sections.current != samplesIn; sections.take(l, ahead.notes) {
		if ahead.offset-r.lexer.offset > lookAhead || ahead.read(l) != nil {
			return false
		}
		l.classify(0)
	}
	ahead.err, ahead.notes = r.lexer.err, &r.notes
	r.lexer, r.sections, r.cases = ahead, sections, newAssembler(r.cases.assumeN)
	r.notes.forget(0)
	r.notes.all = append(r.notes.all, Note{sections.start, fact.Of("note.page"), textKind})
	return true
}

// Spans tells where the numbers of the last case stand, in bytes of UTF-8. That
// of an assumed N is empty.
func (r *Reader) Spans() Spans { return r.cases.spans() }

// Notes returns what would have stopped scanf in the cases read so far, once
// for each kind. The list only ever grows.
func (r *Reader) Notes() []Note { return r.notes.all[:r.notes.committed] }

// IsPage reports whether the text has a heading of the exercise's page.
func (r *Reader) IsPage() bool { return r.sections.current != plain }

// SampleOutput returns the lines of numbers seen under "Sample Output".
func (r *Reader) SampleOutput() string { return string(r.sections.output) }
