package class

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// CSVHeader starts with a byte order mark, without which Excel garbles Chinese.
const CSVHeader = "\uFEFFprogram,verdict,mistakes,input,notes,student,passed,total,stage,lines\n"

// WriteCSV writes a mark's row.
func WriteCSV(out io.Writer, m mark.Mark) error {
	var input, passed, total string
	if m.HasCase() {
		input = m.Case.InOneLine()
	}
	if p := m.Progress; p != nil {
		total = strconv.Itoa(p.Total)
		if p.Ran == p.Total {
			passed = strconv.Itoa(p.Passed)
		}
	}
	lines := strings.Trim(fmt.Sprint(m.Diagnosis.Lines), "[]")
	cells := []string{
		m.Name, string(cmp.Or(m.Verdict, mark.NotChecked)), strings.Join(m.Diagnosis.MistakeIDs(), " "), input, notes(m.Finding),
		m.Student, passed, total, string(m.Progress.Reached()), lines,
	}
	for i, cell := range cells {
		cells[i] = inert(cell)
	}
	return csv.NewWriter(out).WriteAll([][]string{cells})
}

// inert keeps a spreadsheet from taking a student's text for a formula.
func inert(cell string) string {
	cell = charset.Printable(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// notes returns the diagnosis, its remarks, and the compiler's first error.
func notes(f report.Finding) string {
	if f.Verdict == mark.NoSource { // The verdict says it all.
		return ""
	}
	d := f.Diagnosis
	var all []string
	add := func(line int, facts ...fact.Fact) {
		if sentence := words.English.TellAt(line, facts...); len(facts) > 0 && !slices.Contains(all, sentence) {
			all = append(all, sentence)
		}
	}
	add(d.Place(), d.Facts...)
	if d.Example != nil && d.Example.Case != f.Case {
		add(0, fact.Of("finding.other-input", d.Example.InOneLine()))
	}
	for _, aside := range d.Asides {
		if aside.Message == nil {
			add(aside.Line, aside.Fact)
		}
	}
	if errors := f.Errors(); len(errors) > 0 {
		first := errors[0].AsAside()
		add(first.Line, first.Fact)
		add(first.Line, first.Message.Fact())
	}
	return strings.Join(all, " ")
}
