package work

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// Limits on the text of the cases, in bytes.
const (
	MaxText = 10 << 20

	// MaxEditable is what can be read again and stored after each key.
	MaxEditable = 200 << 10

	// MaxShown is what a text box can lay out after each key.
	MaxShown = 20 << 10
)

// ErrTooLarge refuses a text of more than MaxText bytes.
var ErrTooLarge = fact.NewError("cases.too-large", MaxText>>20)

// answerLength is the number of bytes in every line of the answer.
var answerLength = len(judge.FormatAnswer(judge.Case{}.Solve()))

// A Document is a text and what the reader made of it. It never changes.
type Document struct {
	Text         string
	Cases        []judge.Case // those before Err
	Answers      string       // one line for each case
	Err          *input.Error
	Notes        []input.Note
	SampleOutput string
	Bare         bool // the text is one board, and its N comes from the page

	spans  []input.Spans // of Cases in Text, unless that is too large to edit
	faulty input.Span    // the first number of the case that has Err
}

// A Pause is called often during a read, with the number of bytes done.
// Returning false abandons the read.
type Pause func(done int) bool

// Read reads a text, or returns nil if pause, which may be nil, abandons it.
// A bare board gets n as its N.
func Read(text string, n int, pause Pause) *Document {
	text = asInTextBox(text)
	d := read(text, input.NewReader(&pausingReader{text: text, pause: pause}))
	if d == nil || d.Err == nil || !d.Err.LacksN || len(d.Cases) > 0 || d.Large() {
		return d
	}
	if d.Err.MayLackTile { // Only the student can tell.
		return d
	}
	reader := input.NewReader(strings.NewReader(text))
	reader.AssumeN(n)
	bare := read(text, reader)
	// A bad tile is worth reporting, but a second board is no bare board.
	if len(bare.Cases) == 0 && bare.Err.Cause.Kind != fact.FifthRow || len(bare.Cases) == 1 && bare.Err == nil {
		bare.Bare = true
		return bare
	}
	return d
}

// asInTextBox changes text as a text box would, so that positions match.
func asInTextBox(text string) string {
	if !utf8.ValidString(text) { // Checking is much faster than mending.
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	return charset.UnixLines(text)
}

// ReadFile is Read for the bytes of a file.
func ReadFile(file []byte, n int, pause Pause) *Document {
	text, _ := charset.Decode(file)
	d := Read(text, n, pause)
	if d != nil {
		d.Notes = append(input.MarkNotes(file), d.Notes...)
	}
	return d
}

// Write returns a document that holds the cases as plain text.
func Write(cases ...judge.Case) *Document { return Read(judge.FormatCases(cases...), 0, nil) }

func read(text string, reader *input.Reader) *Document {
	const shortestCase = 2 * judge.CaseNumbers
	d := &Document{Text: text, Cases: make([]judge.Case, 0, len(text)/shortestCase+1)}
	var answers []byte
	solve := (*judge.Case).Solve
	if d.Large() {
		solve = new(judge.Solver).Solve
	} else {
		d.spans = make([]input.Spans, 0, cap(d.Cases))
	}
	for {
		c, err := reader.Read()
		if errors.Is(err, errAbandoned) {
			return nil
		}
		if err != nil {
			if fault, ok := errors.AsType[*input.Error](err); ok {
				// The faulty case may have been taken already: a fifth row is found after its case.
				sound := min(len(d.spans), fault.Case)
				d.Err = fault
				d.faulty = append(d.spans, reader.Spans())[sound][N]
				d.Cases, d.spans = d.Cases[:fault.Case], d.spans[:sound]
				answers = answers[:fault.Case*answerLength]
			}
			d.Answers, d.Notes, d.SampleOutput = string(answers), reader.Notes(), reader.SampleOutput()
			return d
		}
		d.Cases, answers = append(d.Cases, *c), judge.AppendAnswer(answers, solve(c))
		if !d.Large() {
			d.spans = append(d.spans, reader.Spans())
		}
	}
}

var errAbandoned = errors.New("abandoned")

type pausingReader struct {
	text  string
	done  int
	pause Pause
}

func (r *pausingReader) Read(p []byte) (int, error) {
	const slice = 16 << 10 // a few milliseconds of work
	switch {
	case r.pause != nil && !r.pause(r.done):
		return 0, errAbandoned
	case r.done == len(r.text):
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), slice)], r.text[r.done:])
	r.done += n
	return n, nil
}

// Large reports whether the text is too long to edit, or to save.
func (d *Document) Large() bool { return len(d.Text) > MaxEditable }

// Answer returns the line for one case.
func (d *Document) Answer(index int) string {
	return d.Answers[index*answerLength:][:answerLength]
}

// Count returns the number of cases, a faulty last one included.
func (d *Document) Count() int {
	if d.Err != nil && !isBlank(d.Text) {
		return len(d.Cases) + 1
	}
	return len(d.Cases)
}

// faultyCase returns the index of the case that has the error, or else 0.
func (d *Document) faultyCase() int {
	if d.Err == nil {
		return 0
	}
	return len(d.Cases)
}

// faultyN returns what stands for N in the case that has the error, or "".
func (d *Document) faultyN() string {
	if d.Err == nil || d.Err.LacksN {
		return ""
	}
	return d.Text[d.faulty.Start:d.faulty.End]
}

// locate finds the numbers of a case.
func (d *Document) locate(index int) *input.Spans {
	if index == len(d.Cases) {
		return d.Err.Numbers
	} else if !d.Large() {
		return &d.spans[index]
	}
	reader := input.NewReader(strings.NewReader(d.Text))
	for range index + 1 {
		_, _ = reader.Read() // It has succeeded before.
	}
	return new(reader.Spans())
}
