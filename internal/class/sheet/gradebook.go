package sheet

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A Gradebook is the course's own sheet.
type Gradebook struct {
	*table
	system mark.Layout // Moodle or Canvas, if it is theirs
	ownIDs int         // the column of that system's ids, or NoColumn
	header int         // the row with the titles, or -1
	width  int
}

// Columns are the assistant's choices. A column counts from 0.
type Columns struct {
	ID, Mark, Comment int
	Maximum           float64 // that a mark is scaled to
	KeepsFilled       bool    // leaves each cell alone that is not empty
}

// What a choice can be, besides a column of the sheet.
const (
	NoColumn  = -2
	NewColumn = -1
)

// Open reads a sheet, and proposes its columns.
func Open(file []byte, c *mark.Class) (*Gradebook, Columns, error) {
	t, err := readTable(file)
	if err != nil {
		return nil, Columns{}, err
	}
	g := &Gradebook{table: t, ownIDs: NoColumn}
	for _, r := range t.rows {
		g.width = max(g.width, len(r))
	}
	const mostColumns = 2000
	switch {
	case !slices.ContainsFunc(t.rows, func(r row) bool { return r.filled() > 0 }):
		return nil, Columns{}, fact.NewError("gradebook.empty")
	case g.width > mostColumns:
		return nil, Columns{}, fact.NewError("gradebook.too-wide", mostColumns)
	}
	g.header = g.findHeader(c.Students())
	g.system, g.ownIDs = g.findSystem()
	return g, g.propose(c), nil
}

// findHeader returns the first of the fullest rows above any student's.
func (g *Gradebook) findHeader(students []mark.Student) int {
	const lowest = 20
	isID := map[string]bool{}
	for _, s := range students {
		isID[normal(s.ID)] = s.ID != ""
	}
	header, most := -1, 0
	for i, r := range g.rows[:min(len(g.rows), lowest)] {
		if slices.ContainsFunc(r, func(c cell) bool { return isID[normal(c.text)] }) {
			break
		}
		if r.filled() > most {
			header, most = i, r.filled()
		}
	}
	return header
}

func (g *Gradebook) title(column int) string {
	if g.header < 0 {
		return ""
	}
	return charset.PlainText(g.rows[g.header].at(column))
}

// Titles names each column by its letter, as a spreadsheet does, and its title.
func (g *Gradebook) Titles() (titles []string) {
	for column := range g.width {
		letters := ""
		for n := column; n >= 0; n = n/26 - 1 {
			letters = string(rune('A'+n%26)) + letters
		}
		titles = append(titles, strings.TrimSuffix(letters+": "+g.title(column), ": "))
	}
	return titles
}

// cellsOf returns those of a column that are below the titles, and not empty. In Moodle's sheet, it keeps to the students' rows.
func (g *Gradebook) cellsOf(column int) (texts []string) {
	for _, r := range g.rows[g.header+1:] {
		isStudents := g.system != mark.Moodle || participantIn(r.at(g.ownIDs)) != ""
		if text := r.at(column); text != "" && isStudents {
			texts = append(texts, text)
		}
	}
	return texts
}

// A Plan is what would be written into the sheet.
type Plan struct {
	Marks       int      // students whose marks it will hold
	Overwritten int      // cells that hold something else
	Example     []string // a student, and the first cells of their row

	// These name students.
	NotFound, Ambiguous, Unmarked []string
	// Absent has the first cells of each row that is nobody's.
	Absent []string

	changes []change
}

// Plan matches the students to the rows.
func (g *Gradebook) Plan(c *mark.Class, chosen Columns) (p Plan) {
	rows := g.match(c.Students(), chosen.ID)
	added := g.width
	for _, column := range []struct {
		index *int
		title string
	}{{&chosen.Mark, "mark"}, {&chosen.Comment, "comment"}} {
		if *column.index == NewColumn {
			*column.index, added = added, added+1
			g.put(&p, change{g.header, *column.index, column.title}, chosen)
		}
	}
	isTaken, hasComma := map[int]bool{}, g.hasDecimalComma()
	for i, s := range c.Students() {
		switch rows[i] {
		case notFound:
			p.NotFound = append(p.NotFound, s.Name)
			continue
		case ambiguous:
			p.Ambiguous = append(p.Ambiguous, s.Name)
			continue
		}
		isTaken[rows[i]] = true
		if p.Example == nil {
			p.Example = []string{s.Name, g.rows[rows[i]].beginning()}
		}
		g.put(&p, change{rows[i], chosen.Comment, commentOf(s)}, chosen)
		result := c.ResultOf(s)
		if !result.HasMark {
			p.Unmarked = append(p.Unmarked, s.Name)
		} else if g.put(&p, change{rows[i], chosen.Mark, scaled(result.Mark, c.Points.Total(), chosen.Maximum, hasComma)}, chosen) {
			p.Marks++
		}
	}
	for i, r := range g.rows {
		if i > g.header && !isTaken[i] && r.at(chosen.ID) != "" {
			p.Absent = append(p.Absent, r.beginning())
		}
	}
	return p
}

// put plans a change, and reports whether the cell will hold its text.
func (g *Gradebook) put(p *Plan, c change, chosen Columns) bool {
	if c.row < 0 || c.column < 0 || c.text == "" {
		return false
	}
	old := g.rows[c.row].at(c.column)
	if isSame(old, c.text) {
		return true
	}
	if old != "" && old != "-" { // which Moodle's gradebook writes for no mark
		p.Overwritten++
		if chosen.KeepsFilled {
			return false
		}
	}
	p.changes = append(p.changes, c)
	return true
}

func isSame(a, b string) bool {
	x, _ := mark.ParseNumber(a, mark.MostPoints)
	y, _ := mark.ParseNumber(b, mark.MostPoints)
	return a == b || isNumber(a) && isNumber(b) && x == y
}

// isNumber reports whether a cell could hold a mark.
func isNumber(text string) bool {
	_, ok := mark.ParseNumber(text, mark.MostPoints)
	return ok
}

func scaled(points, total, maximum float64, hasComma bool) string {
	if total > 0 {
		points *= maximum / total
	}
	if hasComma {
		return strings.Replace(mark.FormatNumber(points), ".", ",", 1)
	}
	return mark.FormatNumber(points)
}

// hasDecimalComma goes by the sheet's own numbers, and else by its separator.
func (g *Gradebook) hasDecimalComma() bool {
	for _, r := range g.rows {
		for _, c := range r {
			if isNumber(c.text) && strings.ContainsAny(c.text, ".,") {
				return strings.Contains(c.text, ",")
			}
		}
	}
	return g.separator == ';'
}

// beginning returns enough of a row to know whose it is.
func (r row) beginning() string {
	const cells = 2
	var texts []string
	for column := 0; column < len(r) && len(texts) < cells; column++ {
		if r.at(column) != "" {
			texts = append(texts, r.at(column))
		}
	}
	return strings.Join(texts, " · ")
}

// Write returns the sheet with a plan's cells, and reports whether it had to be converted to UTF-8 for them.
func (g *Gradebook) Write(p Plan) (file []byte, isConverted bool) { return g.with(p.changes) }

// Clashes reports whether one column has been chosen for two things.
func (c Columns) Clashes() bool {
	return c.Mark == c.ID || c.Comment >= 0 && (c.Comment == c.ID || c.Comment == c.Mark)
}

func isDigits(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil
}
