package work

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"slide2048/internal/judge"
)

// Limits on the text of the cases, in bytes.
const (
	MaxText = 10 << 20

	// MaxEditable is what a text box can lay out without stalling the page.
	MaxEditable = 200 << 10
)

// ErrTooLarge refuses a text of more than MaxText bytes.
var ErrTooLarge = errors.New(`that is more than the page's limit of 10 MB; the command "slide2048 solve" takes any size`)

// answerLength is the number of bytes in every line of the answer.
var answerLength = len(judge.FormatAnswer(judge.Case{}.Solve()))

// A Document is a text and what the reader made of it. It never changes.
type Document struct {
	Text         string
	Cases        []judge.Case // those before Err
	Answers      string       // one line for each case
	Err          *judge.Error
	Notes        []judge.Note
	SampleOutput string
	Bare         bool // the text is one board, and its N comes from the page
}

// Read reads a text. A bare board gets n as its N. If pause is not nil, Read
// calls it often with the number of bytes done; returning false abandons the
// work, and Read returns nil.
func Read(text string, n int, pause func(done int) bool) *Document {
	text = AsInTextBox(text)
	d := read(text, judge.NewUTF8Reader(&pausingReader{text: text, pause: pause}))
	if d == nil || d.Err == nil || !d.Err.LacksN || len(d.Cases) > 0 || d.Large() {
		return d
	}
	reader := judge.NewUTF8Reader(strings.NewReader(text))
	reader.AssumeN(n)
	bare := read(text, reader)
	// A bad tile is worth reporting, but a second board is no bare board.
	if len(bare.Cases) == 0 || len(bare.Cases) == 1 && bare.Err == nil {
		bare.Bare = true
		return bare
	}
	return d
}

// AsInTextBox changes text as a text box would, so that positions match.
func AsInTextBox(text string) string {
	if !utf8.ValidString(text) { // Checking is much faster than mending.
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// ReadFile is Read for the bytes of a file.
func ReadFile(file []byte, n int, pause func(done int) bool) *Document {
	text, wasUTF16 := judge.Decode(file)
	if wasUTF16 {
		text = strings.TrimPrefix(text, "\uFEFF")
	}
	d := Read(text, n, pause)
	if d != nil && wasUTF16 {
		d.Notes = slices.Insert(d.Notes, 0, judge.UTF16Note())
	}
	return d
}

// Write returns a document that holds the cases as plain text.
func Write(cases ...judge.Case) *Document { return Read(judge.FormatCases(cases...), 0, nil) }

func read(text string, reader *judge.Reader) *Document {
	const shortestCase = 2 * judge.CaseNumbers
	d := &Document{Text: text, Cases: make([]judge.Case, 0, len(text)/shortestCase+1)}
	var answers []byte
	solve := (*judge.Case).Solve
	if d.Large() {
		solve = new(judge.Solver).Solve
	}
	for {
		c, err := reader.Read()
		if errors.Is(err, errAbandoned) {
			return nil
		}
		if err != nil {
			d.Err, _ = errors.AsType[*judge.Error](err)
			d.Answers, d.Notes, d.SampleOutput = string(answers), reader.Notes(), reader.SampleOutput()
			return d
		}
		d.Cases = append(d.Cases, c)
		answers = judge.AppendAnswer(answers, solve(&d.Cases[len(d.Cases)-1]))
	}
}

var errAbandoned = errors.New("abandoned")

type pausingReader struct {
	text  string
	done  int
	pause func(done int) bool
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

// withNumber returns the document with the i-th number of one case changed,
// and the rest of the text as the user wrote it.
func (d *Document) withNumber(index, i, value int) *Document {
	c := d.Cases[index]
	if *c.Number(i) == value {
		return d
	}
	*c.Number(i) = value
	text := d.Text
	if span := d.locate(index)[i]; span.End > 0 { // A bare board's N is not in the text.
		text = text[:span.Start] + strconv.Itoa(value) + text[span.End:]
	}
	return Read(text, c.N, nil)
}

// locate finds the numbers of a case. It repeats reads that succeeded before,
// so it expects no error.
func (d *Document) locate(index int) [judge.CaseNumbers]judge.Span {
	reader := judge.NewUTF8Reader(strings.NewReader(d.Text))
	if d.Bare {
		reader.AssumeN(0)
	}
	for range index {
		_, _ = reader.Read()
	}
	_, spans, _ := reader.ReadSpans()
	return spans
}
