package class

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// CSVHeader starts with a byte order mark, without which Excel garbles Chinese.
const CSVHeader = "\uFEFFprogram,verdict,mistakes,input,notes,student,passed,total,stage,lines\n"

// WriteCSV writes a mark's row.
func WriteCSV(out io.Writer, m mark.Mark) error {
	var input, passed, total, lines string
	if m.HasCase() {
		input = strings.ReplaceAll(strings.TrimSpace(m.Case.String()), "\n", " / ")
	}
	if p := m.Progress; p != nil {
		if total = strconv.Itoa(p.Total); p.Ran == p.Total {
			passed = strconv.Itoa(p.Passed)
		}
	}
	if m.Verdict != judge.Accepted {
		lines = strings.Trim(fmt.Sprint(m.Why().Lines), "[]")
	}
	cells := []string{
		m.Name, string(cmp.Or(m.Verdict, mark.NotChecked)), strings.Join(m.MistakeIDs(), " "), input, notes(m),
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

// notes returns the remarks, the advice, the cause and the compiler's first error.
func notes(m mark.Mark) string {
	var all []string
	add := func(line int, facts ...fact.Fact) {
		if sentence := words.English.Tell(facts...); sentence != "" && (line > 0 || !strings.Contains(strings.Join(all, " "), sentence)) {
			all = append(all, words.English.TellAt(line, facts...))
		}
	}
	add(0, m.Trouble)
	add(m.Limit.Line, m.Limit.Fact)
	for _, remark := range m.CrashAndRemarks() {
		add(remark.Line, remark.Fact)
	}
	if m.Cause != nil {
		for _, f := range m.Cause.Facts {
			add(0, f)
		}
	}
	add(0, m.Advice...)
	if len(m.Messages) > 0 && m.Messages[0].IsError {
		add(m.Messages[0].Line, m.Messages[0].Fact())
	}
	return strings.Join(all, " ")
}
