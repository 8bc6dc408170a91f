package gradebook

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A gradebook is the course's own sheet.
type gradebook struct {
	*table
	system mark.Layout // Moodle or Canvas, if it is theirs
	ownIDs int         // the column of that system's ids, or NoColumn
	names  []name      // the student's name in each row
	header int         // the row with the titles, or -1
	width  int
}

func open(file []byte, students []sheet.Student) (*gradebook, error) {
	t, err := readTable(file)
	if err != nil {
		return nil, err
	}
	if len(t.rows) == 0 {
		return nil, fact.NewError("gradebook.empty")
	}
	g := &gradebook{table: t, ownIDs: sheet.NoColumn}
	for _, r := range t.rows {
		g.width = max(g.width, len(r))
	}
	g.header = g.findHeader(students)
	g.system, g.ownIDs = g.findSystem()
	g.names = g.namesInRows()
	return g, nil
}

// findHeader returns the first of the fullest rows above any student's.
func (g *gradebook) findHeader(students []sheet.Student) int {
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

func (g *gradebook) title(column int) string {
	if g.header < 0 {
		return ""
	}
	return charset.PlainText(g.rows[g.header].at(column))
}

// titles names each column by its letter, as a spreadsheet does, and its title.
func (g *gradebook) titles() (titles []string) {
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
func (g *gradebook) cellsOf(column int) (texts []string) {
	for _, r := range g.rows[g.header+1:] {
		isStudents := g.system != mark.Moodle || participantIn(r.at(g.ownIDs)) != ""
		if text := r.at(column); text != "" && isStudents {
			texts = append(texts, text)
		}
	}
	return texts
}

// label returns enough of a row to know whose it is. It leaves out marks, so it is the same in a later copy of the sheet.
func (g *gradebook) label(row int) string {
	const cells = 2
	var texts []string
	for column := 0; column < len(g.rows[row]) && len(texts) < cells; column++ {
		text := g.rows[row].at(column)
		if text != "" && (!isNumber(text) || isTitledID(g.title(column))) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " · ")
}

// sampleOfBig5 returns a few cells that depend on the encoding, or nil if the sheet is Unicode. Names come before titles.
func (g *gradebook) sampleOfBig5() (sample []string) {
	const most = 6
	if g.encoding != charset.Big5 {
		return nil
	}
	for _, r := range slices.Concat(g.rows[g.header+1:], g.rows[:g.header+1]) {
		for _, c := range r {
			if len(sample) < most && !isASCII([]byte(c.text)) && !slices.Contains(sample, c.text) {
				sample = append(sample, c.text)
			}
		}
	}
	return sample
}

// hasDecimalComma goes by most of the sheet's own fractions, and else by its separator.
// In "1,200" and "1.200", either sign may group thousands.
func (g *gradebook) hasDecimalComma() bool {
	signs := map[byte]int{}
	for _, r := range g.rows[g.header+1:] {
		for column := range r {
			text := r.at(column)
			if sign := strings.IndexAny(text, ".,"); sign >= 0 && isNumber(text) && len(text[sign+1:]) != 3 {
				signs[text[sign]]++
			}
		}
	}
	if signs[','] == signs['.'] {
		return g.separator == ';'
	}
	return signs[','] > signs['.']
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

func isDigits(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil
}
