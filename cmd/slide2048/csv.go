package main

import (
	"io"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/text/fact"
)

// csvFormat is for spreadsheets.
type csvFormat struct {
	out       io.Writer
	hasHeader bool
}

func (f *csvFormat) print(r result) error {
	m := mark.Mark{Name: r.name, Student: r.student, Finding: r.Finding}
	if r.err != nil {
		m = m.Failed(&fact.Error{Fact: r.trouble()})
	}
	return f.row(m)
}

func (f *csvFormat) finish(noSource []class.Submission) error {
	for _, s := range noSource {
		if err := f.row(mark.WithoutSource(s.Name, s.Student)); err != nil {
			return err
		}
	}
	return nil
}

func (f *csvFormat) row(m mark.Mark) error {
	if !f.hasHeader {
		if _, err := io.WriteString(f.out, class.CSVHeader); err != nil {
			return err
		}
		f.hasHeader = true
	}
	return class.WriteCSV(f.out, m)
}
