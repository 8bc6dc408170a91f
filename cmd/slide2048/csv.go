package main

import (
	"io"
	"slices"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/fact"
)

// csvFormat is for spreadsheets. A student's mark is that of their best program, so a row waits for their last.
type csvFormat struct {
	out       io.Writer
	hasHeader bool
	waiting   []result
	marks     map[string][]float64 // the marks of each student's programs
	isDone    map[string]bool
}

func newCSVFormat(out io.Writer) *csvFormat {
	return &csvFormat{out: out, marks: map[string][]float64{}, isDone: map[string]bool{}}
}

func (f *csvFormat) print(r result) error {
	if r.err != nil {
		r.Finding = mark.Failure(&fact.Error{Fact: r.trouble()})
	}
	if points, hasMark := mark.UsualPoints.MarkFor(r.Finding); hasMark {
		f.marks[r.student] = append(f.marks[r.student], points)
	}
	f.waiting, f.isDone[r.student] = append(f.waiting, r), r.isStudentsLast
	for len(f.waiting) > 0 && f.isDone[f.waiting[0].student] {
		next := f.waiting[0]
		f.waiting = f.waiting[1:]
		if err := f.write(mark.CheckedFile{File: mark.File{Path: next.name}, Finding: next.Finding}, next.student); err != nil {
			return err
		}
	}
	return nil
}

func (f *csvFormat) finish(noSource []mark.Student) error {
	for _, s := range noSource {
		if err := f.write(mark.Nothing(s.Place), s.Name); err != nil {
			return err
		}
	}
	return nil
}

func (f *csvFormat) write(p mark.CheckedFile, student string) error {
	best := ""
	if marks := f.marks[student]; len(marks) > 0 {
		best = mark.FormatNumber(slices.Max(marks))
	}
	text := sheet.Line(append(sheet.Row(p, student), best))
	if !f.hasHeader {
		text, f.hasHeader = sheet.Header+",mark\n"+text, true
	}
	_, err := io.WriteString(f.out, text)
	return err
}
