package main

import (
	"encoding/csv"
	"io"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/fact"
)

// csvFormat is for spreadsheets.
type csvFormat struct {
	out       io.Writer
	hasHeader bool
}

func (f *csvFormat) print(r result) error {
	p := mark.Program{Path: r.name, Finding: r.Finding}
	if r.err != nil {
		p.Finding = mark.Failure(&fact.Error{Fact: r.trouble()})
	}
	return f.write(p, r.student)
}

func (f *csvFormat) finish(noSource []mark.Student) error {
	for _, s := range noSource {
		if err := f.write(mark.Nothing(s.Place), s.Name); err != nil {
			return err
		}
	}
	return nil
}

func (f *csvFormat) write(p mark.Program, student string) error {
	if !f.hasHeader {
		if _, err := io.WriteString(f.out, sheet.Header+"\n"); err != nil {
			return err
		}
		f.hasHeader = true
	}
	return csv.NewWriter(f.out).WriteAll([][]string{sheet.Row(p, student)})
}
