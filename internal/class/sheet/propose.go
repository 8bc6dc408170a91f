package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"slide2048/internal/class/mark"
)

// This file guesses what the columns are. The assistant sees each guess, and can change it.

// Words in titles, in the languages of the page.
var (
	idWords       = strings.Fields("id sid uid identifier username user login account number studentid 學號 学号 帳號 账号 識別")
	markWords     = strings.Fields("mark grade score points 成績 成绩 分數 分数 得分")
	commentWords  = strings.Fields("comment comments feedback 評語 评语 回饋 反馈 備註 备注")
	maximumWords  = strings.Fields("maximum max possible 滿分 满分 最高")
	exerciseWords = strings.Fields("2048 slide2048 10308")
)

// hasWord reports whether a title has one of some words. Chinese has no spaces between them.
func hasWord(title string, words []string) bool {
	title = strings.ToLower(title)
	own := strings.FieldsFunc(title, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(own, word) || word[0] > unicode.MaxASCII && strings.Contains(title, word)
	})
}

func isTitledID(title string) bool { return hasWord(title, idWords) }

// columnsWhere returns those for which something holds.
func (g *Gradebook) columnsWhere(holds func(column int) bool) (columns []int) {
	for column := range g.width {
		if holds(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (g *Gradebook) titled(words []string) []int {
	return g.columnsWhere(func(column int) bool { return hasWord(g.title(column), words) })
}

// first returns the first column of the first list that has any, or else the fallback.
func first(fallback int, lists ...[]int) int { return append(slices.Concat(lists...), fallback)[0] }

func (g *Gradebook) propose(c *mark.Class) (proposal Columns) {
	proposal.ID = g.proposeIDs(c.Students())
	proposal.Comment = first(NoColumn, g.titled(commentWords))
	maximum := g.maximumColumn()
	switch {
	case g.system == mark.Canvas:
		proposal.Mark, proposal.Comment = g.proposeMarks(proposal, g.isAssignment), NoColumn
	case g.system == mark.Moodle && maximum > g.ownIDs+1:
		proposal.Mark = maximum - 1
		// Comments come last, after three more columns at least, of which the last is "Last modified (grade)".
		if last := g.width - 1; proposal.Comment == NoColumn && last > maximum+3 && !strings.Contains(g.title(last), "(") {
			proposal.Comment = last
		}
	default:
		proposal.Mark = g.proposeMarks(proposal, func(column int) bool { return column != maximum && g.title(column) != "" })
	}
	proposal.Maximum = g.MaximumOf(proposal.Mark, c.Points.Total())
	return proposal
}

// proposeIDs returns the column that finds the most students.
func (g *Gradebook) proposeIDs(students []mark.Student) int {
	best, most := first(0, g.titled(idWords)), 0
	for column := range g.width {
		found := len(slices.DeleteFunc(g.match(students, column), func(row int) bool { return row < 0 }))
		if found > most {
			best, most = column, found
		}
	}
	return best
}

// isAssignment reports whether a column of Canvas's takes marks. Its totals are "(read only)".
func (g *Gradebook) isAssignment(column int) bool {
	return isNumber(g.pointsPossible().at(column)) && strings.HasSuffix(g.title(column), ")")
}

// proposeMarks prefers a column that names the exercise, and then one that is still empty.
func (g *Gradebook) proposeMarks(taken Columns, mayHoldMarks func(column int) bool) int {
	free := g.columnsWhere(func(column int) bool {
		return column != taken.ID && column != taken.Comment && !isTitledID(g.title(column)) && mayHoldMarks(column)
	})
	among := func(holds func(column int) bool) []int {
		return slices.DeleteFunc(slices.Clone(free), func(column int) bool { return !holds(column) })
	}
	isEmpty := func(column int) bool {
		return !slices.ContainsFunc(g.rows[g.header+1:], func(r row) bool { return r.at(taken.ID) != "" && r.at(column) != "" })
	}
	namesExercise := func(column int) bool {
		title := g.title(column)
		if g.system == mark.Canvas {
			title = title[:max(0, strings.LastIndexByte(title, '('))] // without the assignment's number
		}
		return hasWord(title, exerciseWords)
	}
	namesMarks := func(column int) bool { return hasWord(g.title(column), markWords) }
	emptyMarks := among(func(column int) bool { return isEmpty(column) && namesMarks(column) })
	fallback := NewColumn
	if g.system == mark.Canvas && len(free) > 0 {
		fallback = free[len(free)-1]
	}
	return first(fallback, among(namesExercise), emptyMarks, among(isEmpty), among(namesMarks))
}

// MaximumOf returns what the sheet says that a column is out of, or else the fallback.
func (g *Gradebook) MaximumOf(column int, fallback float64) float64 {
	var stated string
	if maximum := g.maximumColumn(); maximum != NoColumn {
		stated = g.cellsOf(maximum)[0]
	}
	inTitle := ""
	for _, lead := range []string{"Pts: ", "/", "out of "} { // Blackboard writes the first.
		if _, rest, found := strings.Cut(g.title(column), lead); found && !strings.Contains(rest, "/") {
			rest = strings.TrimSpace(rest)
			inTitle = rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789."))]
		}
	}
	if number, ok := mark.ParseNumber(cmp.Or(g.pointsPossible().at(column), stated, inTitle), mark.MostPoints); ok && number > 0 {
		return number
	}
	return fallback
}
