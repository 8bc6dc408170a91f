package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"

	"slide2048/internal/exercise/judge"
)

// csvFormat is for spreadsheets.
type csvFormat struct{ hasHeader bool }

// Without the byte order mark, Excel garbles Chinese.
const csvHeader = "\uFEFFprogram,verdict,mistakes,input,notes\n"

func (f *csvFormat) print(r result) error {
	if r.err != nil {
		return f.write(r.name, "not-checked", "", "", r.err.Error())
	}
	var input string
	if r.HasCase() {
		input = strings.ReplaceAll(strings.TrimSpace(r.Case.String()), "\n", " / ")
	}
	return f.write(r.name, string(r.Verdict), strings.Join(r.mistakeIDs(), " "), input, r.notes())
}

func (f *csvFormat) finish(noSource []string) error {
	for _, name := range noSource {
		if err := f.write(name, "no-source", "", "", ""); err != nil {
			return err
		}
	}
	return nil
}

func (f *csvFormat) write(cells ...string) error {
	if !f.hasHeader {
		if _, err := fmt.Print(csvHeader); err != nil {
			return err
		}
		f.hasHeader = true
	}
	for i, cell := range cells {
		cells[i] = inert(cell)
	}
	return csv.NewWriter(os.Stdout).WriteAll([][]string{cells})
}

// inert keeps a spreadsheet from taking a student's text for a formula.
func inert(cell string) string {
	cell = printable(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// notes returns the remarks, the advice and the compiler's first error.
func (r result) notes() string {
	var notes []string
	add := func(line int, sentence string) {
		if line > 0 {
			sentence = fmt.Sprintf("Line %d: %s", line, sentence)
		}
		notes = append(notes, sentence)
	}
	for _, remark := range r.remarks() {
		add(remark.Line, tell(remark.Fact))
	}
	if r.HasCase() && r.Verdict != judge.RuntimeError { // Its advice is the crash.
		add(0, tell(r.Advice...))
	}
	if len(r.Messages) > 0 && r.Messages[0].IsError {
		add(r.Messages[0].Line, tell(r.Messages[0].Fact()))
	}
	return strings.Join(notes, " ")
}
