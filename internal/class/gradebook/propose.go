package gradebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
)

// This file proposes the columns that are certain. The assistant is asked for the others, and can change each.

// Words in titles, in the languages of the page.
var (
	idWords        = strings.Fields("id sid uid identifier username user login account number studentid 學號 学号 帳號 账号 識別")
	nameWords      = strings.Fields("name fullname firstname lastname surname 姓名 全名 名字 姓氏")
	otherNameWords = strings.Fields("group team section class course file assignment teacher 組 组 班 課 课")
	markWords      = strings.Fields("mark marks grade score points 成績 成绩 分數 分数 得分")
	commentWords   = strings.Fields("comment comments feedback 評語 评语 回饋 反馈")
	maximumWords   = strings.Fields("maximum max possible 滿分 满分 最高")
	scaleWords     = strings.Fields("scale 量尺 等級 等级")
	exerciseWords  = strings.Fields("2048 slide2048 10308")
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
func (g *gradebook) columnsWhere(holds func(column int) bool) (columns []int) {
	for column := range g.width {
		if holds(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (g *gradebook) titled(words []string) []int {
	return g.columnsWhere(func(column int) bool { return hasWord(g.title(column), words) })
}

// first returns the first column of the first list that has any, or else the fallback.
func first(fallback int, lists ...[]int) int { return append(slices.Concat(lists...), fallback)[0] }

// only returns the one column of a list, or NoColumn if there are none or several.
func only(columns []int) int {
	if len(columns) != 1 {
		return sheet.NoColumn
	}
	return columns[0]
}

func (g *gradebook) propose(students []sheet.Student) sheet.Columns {
	proposal := sheet.Columns{ID: g.proposeIDs(students), Comment: g.titledJust(commentWords)}
	maximum := g.maximumColumn()
	switch {
	case g.system == mark.Canvas:
		proposal.Mark, proposal.Comment = g.namingTheExercise(g.isAssignment), sheet.NoColumn
	case g.system == mark.Moodle && maximum > g.ownIDs+1:
		proposal.Mark, proposal.Comment = maximum-1, g.moodlesComments(maximum)
	default:
		proposal.Mark = g.namingTheExercise(g.holdsMarks)
		if column := g.titledJust(markWords); proposal.Mark == sheet.NoColumn && g.isEmpty(column, proposal.ID) {
			proposal.Mark = column
		}
	}
	return proposal
}

// proposeIDs returns the course system's own, or else the column that finds the most students.
func (g *gradebook) proposeIDs(students []sheet.Student) int {
	if slices.ContainsFunc(students, func(s sheet.Student) bool { return s.Layout == g.system }) {
		return g.ownIDs
	}
	best, most := first(max(g.ownIDs, 0), g.titled(idWords)), 0
	for column := range g.width {
		if count := countOf(g.withID(students, column), func(rows []int) bool { return len(rows) == 1 }); count > most {
			best, most = column, count
		}
	}
	return best
}

// titledJust returns the one column with one of some words, if its title says no more. "Lab 8 score" is another exercise's.
func (g *gradebook) titledJust(words []string) int {
	column := only(slices.DeleteFunc(g.titled(words), func(column int) bool { return hasWord(g.title(column), maximumWords) }))
	if !slices.Contains(words, strings.ToLower(g.title(column))) {
		return sheet.NoColumn
	}
	return column
}

func (g *gradebook) namingTheExercise(takesMarks func(column int) bool) int {
	return only(g.columnsWhere(func(column int) bool {
		title, _, _ := strings.Cut(g.title(column), "|") // Blackboard's number for the column follows that.
		if g.system == mark.Canvas {
			title = title[:max(0, strings.LastIndexByte(title, '('))] // without the assignment's number
		}
		return hasWord(title, exerciseWords) && !hasWord(title, commentWords) && takesMarks(column)
	}))
}

// isAssignment reports whether a column of Canvas's takes marks. Its totals are "(read only)".
func (g *gradebook) isAssignment(column int) bool {
	return isNumber(g.pointsPossible().at(column)) && strings.HasSuffix(g.title(column), ")")
}

func (g *gradebook) holdsMarks(column int) bool {
	isOther := func(text string) bool { return !isNumber(text) && !isBlank(text) && !isExcused(text) }
	return !slices.ContainsFunc(g.cellsOf(column), isOther)
}

// isEmpty reports whether no student has a mark in a column yet.
func (g *gradebook) isEmpty(column, idColumn int) bool {
	return !slices.ContainsFunc(g.rows[g.header+1:], func(r row) bool {
		return r.at(idColumn) != "" && !isBlank(r.at(column)) && !isExcused(r.at(column))
	})
}

// outOf matches Blackboard's "Total Pts: 20", "out of 20" and "Lab 9 /20", but not the date 10/21.
var outOf = regexp.MustCompile(`(?i)(?:Pts: |out of |[ (]/)(\d+(?:\.\d+)?)`)

// maximumOf returns what the sheet says that a column is out of, or 0.
func (g *gradebook) maximumOf(column int) float64 {
	var stated, inTitle string
	if maximum := g.maximumColumn(); maximum != sheet.NoColumn && (g.system == mark.Moodle || column == maximum-1 || column == maximum+1) {
		stated = g.cellsOf(maximum)[0]
	}
	if m := outOf.FindStringSubmatch(g.title(column)); m != nil {
		inTitle = m[1]
	}
	if number, ok := mark.ParseNumber(cmp.Or(g.pointsPossible().at(column), inTitle, stated), mark.MostPoints); ok {
		return number
	}
	return 0
}
