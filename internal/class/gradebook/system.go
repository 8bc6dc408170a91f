package gradebook

import (
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
)

// This file knows the sheets of Moodle and Canvas by their shape, since their titles are in the teacher's language.

// findSystem returns whose sheet it is, and the column of that system's own ids.
func (g *gradebook) findSystem() (_ mark.Layout, ownIDs int) {
	if column := g.titledID(); column != sheet.NoColumn && g.pointsPossible() != nil {
		return mark.Canvas, column
	}
	if column := first(sheet.NoColumn, g.columnsWhere(g.hasParticipants)); column != sheet.NoColumn {
		return mark.Moodle, column
	}
	return "", sheet.NoColumn
}

func (g *gradebook) titledID() int {
	return first(sheet.NoColumn, g.columnsWhere(func(column int) bool { return strings.EqualFold(g.title(column), "ID") }))
}

// pointsPossible returns the row under the titles that says what each column is out of, or nil.
func (g *gradebook) pointsPossible() row {
	below, ids := g.rows[g.header+1:], g.titledID()
	for _, r := range below[:min(len(below), 3)] {
		saysSo := slices.ContainsFunc(r, func(c cell) bool { return hasWord(c.text, maximumWords) || c.text == "(read only)" })
		if saysSo && r.at(ids) == "" && slices.ContainsFunc(r, func(c cell) bool { return isNumber(c.text) }) {
			return r
		}
	}
	return nil
}

// maximumColumn returns one that has the same number for all, as Moodle's Maximum grade has; or NoColumn.
func (g *gradebook) maximumColumn() int {
	isSameForAll := func(column int) bool {
		texts := g.cellsOf(column)
		return len(texts) > 0 && isNumber(texts[0]) &&
			!slices.ContainsFunc(texts, func(text string) bool { return !isSame(text, texts[0]) })
	}
	titled := slices.DeleteFunc(g.titled(maximumWords), func(column int) bool { return !isSameForAll(column) })
	if g.system != mark.Moodle {
		return first(sheet.NoColumn, titled)
	}
	// It follows Grade, which could have one number for all too, and comes before a yes or a no.
	return first(sheet.NoColumn, titled, g.columnsWhere(func(column int) bool {
		return isSameForAll(column) && !isTitledID(g.title(column)) && !slices.ContainsFunc(g.cellsOf(column+1), isNumber)
	}))
}
