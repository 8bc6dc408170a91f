// Package sheet is a class's marks for a spreadsheet: as a table of our own, or as a request to fill the course's gradebook.
package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// Header is that of a table of programs, without its line's end. Without a byte order mark, Excel garbles Chinese.
const Header = charset.MarkUTF8 + "program,verdict,mistakes,input,notes,student,passed,total,stage,lines"

// Marks returns a row for each program, and then for each student without one. Each row ends in its student's mark.
func Marks(c *mark.Class) []byte {
	var rows, absent strings.Builder
	for row, s := range c.Students() {
		result := c.Results()[row]
		ending := []string{Inert(charset.Printable(s.ID)), result.Text(), Inert(Printable(c.Entry(s, mark.Comment).Text))}
		for _, program := range s.Programs {
			rows.WriteString(Line(append(Row(c.Program(s, program), s.Name), ending...)))
		}
		if len(s.Programs) == 0 {
			absent.WriteString(Line(append(Row(result.Program, s.Name), ending...)))
		}
	}
	return []byte(Header + ",id,mark,comment\n" + rows.String() + absent.String())
}

// Line returns cells as a line of CSV. Package csv would leave a semicolon unquoted.
func Line(cells []string) string {
	fields := make([]string, len(cells))
	for i, cell := range cells {
		fields[i] = Quoted(cell, ',')
	}
	return strings.Join(fields, ",") + "\n"
}

// Quoted allows for an Excel that takes another separator than the file's.
func Quoted(text string, separator byte) string {
	if !strings.ContainsAny(text, "\"\n;\t"+string(separator)) {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

// Row returns a program's cells, under Header.
func Row(p mark.CheckedFile, student string) []string {
	var input, passed, total string
	if p.HasCase() {
		input = p.Case.InOneLine()
	}
	if progress := p.Progress; progress != nil {
		total = strconv.Itoa(progress.Total)
		if progress.Ran == progress.Total {
			passed = strconv.Itoa(progress.Passed)
		}
	}
	lines := fact.List(p.Diagnosis.Lines, " ")
	cells := []string{
		p.Path, string(cmp.Or(p.Verdict, mark.NotChecked)), strings.Join(p.Diagnosis.MistakeIDs(), " "), input, notes(p.Finding),
		student, passed, total, string(p.Progress.Reached()), lines,
	}
	for i, cell := range cells {
		cells[i] = Inert(charset.Printable(cell))
	}
	return cells
}

// Printable returns a comment without control characters, but with its lines.
func Printable(comment string) string {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(comment, "\t", " ")), "\n")
	for i, line := range lines {
		lines[i] = charset.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// Inert keeps a spreadsheet from taking text for a formula.
func Inert(cell string) string {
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
	add(d.Place(), d.Sentences()...)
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
