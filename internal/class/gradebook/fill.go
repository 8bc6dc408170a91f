// Package gradebook writes a class's marks into the course's own sheet, and changes nothing else in it.
package gradebook

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/fact"
)

// Fill reads a sheet, and writes the marks and comments into it.
func Fill(r sheet.Request) (sheet.Plan, error) {
	g, err := open(r.File, r.Students)
	if err != nil {
		return sheet.Plan{}, err
	}
	if sample := g.sampleOfBig5(); sample != nil && !r.IsBig5 {
		return sheet.Plan{AsBig5: sample}, nil
	}
	f := filling{gradebook: g, Request: r}
	f.plan = sheet.Plan{System: g.system, Titles: g.titles(), Chosen: *cmp.Or(r.Chosen, new(g.propose(r.Students)))}
	f.plan.Maximum = cmp.Or(f.plan.Chosen.Maximum, g.maximumOf(f.plan.Chosen.Mark), r.Total)
	found := g.match(r.Students, f.plan.Chosen.ID)
	f.plan.Matches, f.plan.Free = g.describe(r.Students, found, f.plan.Chosen.ID)
	f.plan.Refusal = f.refusal(found)
	if f.plan.Refusal.IsZero() {
		f.write(found)
	}
	return f.plan, nil
}

// A filling is a plan in the making.
type filling struct {
	*gradebook
	sheet.Request
	plan    sheet.Plan
	changes []change
}

func (f *filling) refusal(found []found) fact.Fact {
	switch {
	case f.hasScale():
		return fact.Of("gradebook.scale")
	case f.plan.Chosen.Mark == sheet.NoColumn:
		return fact.Of("gradebook.which-column")
	case f.plan.Chosen.Clashes():
		return fact.Of("gradebook.clash")
	case !slices.ContainsFunc(found, isMatched):
		return fact.Of("gradebook.nobody")
	}
	return fact.Fact{}
}

func (f *filling) write(found []found) {
	marks, comments := f.place(f.plan.Chosen.Mark, "mark"), f.place(f.plan.Chosen.Comment, "comment")
	hasComma, takesHTML := f.hasDecimalComma(), f.isWorksheet()
	for i, s := range f.Students {
		comment := commentCell(s.Comment, takesHTML)
		if isMatched(found[i]) && comments != sheet.NoColumn && !f.canHold(comment) {
			f.plan.Refusal = fact.Of("gradebook.not-in-big5", s.Name)
			return
		}
		holdsMark := false
		for _, row := range found[i].rows {
			f.put(change{row, comments, comment})
			switch {
			case isExcused(f.rows[row].at(marks)):
				f.plan.Excused = append(f.plan.Excused, s.Name)
			case s.Mark != nil:
				holdsMark = f.put(change{row, marks, f.markCell(*s.Mark, hasComma)}) || holdsMark
			}
		}
		if holdsMark {
			f.plan.Marks++
		}
		if isMatched(found[i]) && s.Mark == nil {
			f.plan.Unmarked = append(f.plan.Unmarked, s.Name)
		}
	}
	f.plan.File = f.with(f.changes)
}

// place returns the column for a choice. It adds a new one, with its title.
func (f *filling) place(chosen int, title string) int {
	if chosen != sheet.NewColumn {
		return chosen
	}
	f.width++
	f.put(change{f.header, f.width - 1, title})
	return f.width - 1
}

// put plans a change, and reports whether the cell will hold its text.
func (f *filling) put(c change) bool {
	if c.row < 0 || c.column < 0 || c.text == "" {
		return false
	}
	old := f.rows[c.row].at(c.column)
	if isSame(old, c.text) {
		return true
	}
	if !isBlank(old) {
		f.plan.Overwritten++
		if f.plan.Chosen.KeepsFilled {
			return false
		}
	}
	f.changes = append(f.changes, c)
	return true
}

func (f *filling) markCell(points float64, hasComma bool) string {
	if f.Total > 0 {
		points *= f.plan.Maximum / f.Total
	}
	if hasComma {
		return strings.Replace(mark.FormatNumber(points), ".", ",", 1)
	}
	return mark.FormatNumber(points)
}

// commentCell writes HTML for Moodle, which stores a comment as that. Its reader of CSV takes a backslash for an escape.
func commentCell(comment string, takesHTML bool) string {
	comment = sheet.Printable(comment)
	if !takesHTML || comment == "" {
		return sheet.Inert(comment)
	}
	return "<p>" + strings.NewReplacer(`\`, "&#92;", "\n", "<br>").Replace(html.EscapeString(comment)) + "</p>"
}

// isBlank allows for the dash that Moodle's gradebook writes for no mark.
func isBlank(text string) bool { return text == "" || text == "-" }

// isExcused knows Canvas's words for a student who need not do the assignment.
func isExcused(text string) bool {
	return strings.EqualFold(text, "EX") || strings.EqualFold(text, "N/A")
}
