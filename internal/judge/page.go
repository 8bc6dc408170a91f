package judge

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/fact"
)

// This file finds the cases in a copy of the exercise's whole page.

// page is what a Reader knows of the text as a whole.
type page struct {
	sawText         bool // a line that is not blank
	opensWithWords  bool
	sawSentence     bool
	section         heading // the last one seen
	afterLoneNumber bool
	output          strings.Builder
}

func (r *Reader) observe(l *line) {
	if r.cases > 0 || len(l.tokens) == 0 {
		return
	}
	if !r.sawText {
		r.sawText = true
		r.opensWithWords = slices.ContainsFunc(l.tokens, isKind(word)) && !namesN(l.text)
	}
	r.sawSentence = r.sawSentence || l.isSentence()
}

// mayBePage reports whether the first case, or the error in its place, may be
// only an example in the page's prose. Looking ahead waits for more input, so
// it is not done for a text that someone might be typing.
func (r *Reader) mayBePage() bool {
	_, bad := errors.AsType[*Error](r.err)
	return r.section == noHeading && (bad && r.opensWithWords || (bad || r.err == nil) && r.sawSentence)
}

// seekSampleInput moves to the line after "Sample Input", if there is one.
func (r *Reader) seekSampleInput() bool {
	if headingOf(r.line.text) != sampleInput && !r.sampleInputAhead() {
		return false
	}
	for headingOf(r.line.text) != sampleInput {
		l, err := r.readLine()
		if err != nil {
			r.err = err
			return false
		}
		r.line = l
	}
	r.data, r.taken, r.skipRest, r.section = nil, 0, true, sampleInput
	r.notes = slices.DeleteFunc(r.notes, func(n Note) bool { return n.kind != byteOrderMark })
	r.notes = append(r.notes, Note{r.line.Position, fact.Of("note.page"), textKind})
	return true
}

// sampleInputAhead looks through one buffer of input, and takes none of it.
func (r *Reader) sampleInputAhead() bool {
	for searched, want := 0, 1; ; want = r.in.Buffered() + 1 {
		_, err := r.in.Peek(want)
		ahead, _ := r.in.Peek(r.in.Buffered())
		for {
			length := bytes.IndexAny(ahead[searched:], "\r\n")
			if length < 0 {
				break
			}
			if length < maxPiece && headingOf(string(ahead[searched:searched+length])) == sampleInput {
				return true
			}
			searched += length + 1
		}
		if err != nil { // The input has ended, or the buffer is full.
			return false
		}
	}
}

// keepOutput keeps a line under "Sample Output". One that looks like the start
// of a case earns a note, because someone may be waiting for its answer.
func (r *Reader) keepOutput(l *line) {
	if len(l.tokens) == 0 || slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != number }) {
		return
	}
	if r.output.Len() < bufferSize {
		r.output.WriteString(l.text + "\n")
	}
	const kind = "case under the output"
	if (len(l.tokens) == CaseNumbers || r.afterLoneNumber && len(l.tokens) == engine.Size) && !hasKind(r.notes, kind) {
		r.notes = append(r.notes[:r.inTheWay], Note{l.Position, fact.Of("note.case-under-output"), kind})
		r.inTheWay++
	}
	r.afterLoneNumber = len(l.tokens) == 1
}

// IsPage reports whether the text has a heading of the exercise's page.
func (r *Reader) IsPage() bool { return r.section != noHeading }

// SampleOutput returns the lines of numbers seen under "Sample Output".
func (r *Reader) SampleOutput() string { return r.output.String() }
