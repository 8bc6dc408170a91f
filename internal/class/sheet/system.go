package sheet

import (
	"slices"
	"strings"

	"slide2048/internal/class/mark"
)

// This file knows the sheets of Moodle and Canvas by their shape, since their titles are in the teacher's language.

// findSystem returns whose sheet it is, and the column of that system's own ids.
func (g *Gradebook) findSystem() (_ mark.Layout, ownIDs int) {
	if column := g.titledID(); column != NoColumn && g.pointsPossible() != nil {
		return mark.Canvas, column
	}
	if column := first(NoColumn, g.columnsWhere(g.hasParticipants)); column != NoColumn {
		return mark.Moodle, column
	}
	return "", NoColumn
}

func (g *Gradebook) titledID() int {
	return first(NoColumn, g.columnsWhere(func(column int) bool { return strings.EqualFold(g.title(column), "ID") }))
}

// hasParticipants reports whether a column has Moodle's identifiers. Such as "Team 3" would repeat.
func (g *Gradebook) hasParticipants(column int) bool {
	isFirst := g.header >= 0 && g.rows[g.header][:min(column, len(g.rows[g.header]))].filled() == 0
	if !isFirst && !isTitledID(g.title(column)) {
		return false
	}
	texts, ids := g.cellsOf(column), map[string]bool{}
	for _, text := range texts {
		ids[participantIn(text)] = true
	}
	delete(ids, "")
	return 2*len(ids) > len(texts)
}

// participantIn returns the id in a word and a number, as in "Participant 123" but not in s114062001; or "".
func participantIn(text string) string {
	word := strings.TrimRight(text, "0123456789")
	endsWord := strings.HasSuffix(word, " ") || !isASCII([]byte(word))
	if word == text || !endsWord || strings.ContainsAny(word, "0123456789") {
		return ""
	}
	return normal(text[len(word):])
}

// pointsPossible returns the row under the titles that says what each column is out of, or nil.
func (g *Gradebook) pointsPossible() row {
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
func (g *Gradebook) maximumColumn() int {
	isSameForAll := func(column int) bool {
		texts := g.cellsOf(column)
		return len(texts) > 0 && isNumber(texts[0]) && !slices.ContainsFunc(texts, func(text string) bool { return !isSame(text, texts[0]) })
	}
	titled := slices.DeleteFunc(g.titled(maximumWords), func(column int) bool { return !isSameForAll(column) })
	if g.system != mark.Moodle {
		return first(NoColumn, titled)
	}
	// It follows Grade, which could have one number for all too, and comes before a yes or a no.
	return first(NoColumn, titled, g.columnsWhere(func(column int) bool {
		return isSameForAll(column) && !isTitledID(g.title(column)) && !slices.ContainsFunc(g.cellsOf(column+1), isNumber)
	}))
}
