package gradebook

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file finds each student's row: by an id, by their group, or by the assistant's word. Never by a name.

// found is a student's rows, or else why they have none.
type found struct {
	rows []int
	why  fact.Fact
}

func isMatched(f found) bool { return len(f.rows) > 0 }

var ambiguous = found{why: fact.Of("gradebook.ambiguous")}

// match gives no row to two students.
func (g *gradebook) match(students []sheet.Student, idColumn int) []found {
	all := g.byID(students, idColumn)
	if groups := g.byGroup(students); countOf(groups, isMatched) > countOf(all, isMatched) {
		all = groups
	}
	labelled := g.rowsBy(func(row int) []string { return []string{g.label(row)} })
	claims := map[int]int{}
	for i, s := range students {
		switch rows := labelled[s.Row]; {
		case len(rows) == 1:
			all[i] = found{rows: rows}
		case len(rows) > 1:
			all[i] = ambiguous
		}
		for _, row := range all[i].rows {
			claims[row]++
		}
	}
	for i, f := range all {
		if slices.ContainsFunc(f.rows, func(row int) bool { return claims[row] > 1 }) {
			all[i] = ambiguous
		}
	}
	return all
}

func countOf[T any](items []T, holds func(T) bool) (count int) {
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return count
}

// rowsBy returns the rows below the titles under each of their keys, but for an empty one.
func (g *gradebook) rowsBy(keysOf func(row int) []string) map[string][]int {
	rows := map[string][]int{}
	for row := g.header + 1; row < len(g.rows); row++ {
		for _, key := range keysOf(row) {
			rows[key] = append(rows[key], row)
		}
	}
	delete(rows, "")
	return rows
}

// withID returns the rows that have each student's id in a column.
func (g *gradebook) withID(students []sheet.Student, column int) [][]int {
	rowsOf := g.rowsBy(func(row int) []string { return g.keysOf(g.rows[row].at(column), column) })
	all := make([][]int, len(students))
	for i, s := range students {
		for _, id := range g.idsOf(s.Student, column) {
			all[i] = append(all[i], rowsOf[normal(id)]...)
		}
		all[i] = slices.Compact(slices.Sorted(slices.Values(all[i])))
	}
	return all
}

func (g *gradebook) byID(students []sheet.Student, column int) []found {
	all, areNamed := make([]found, len(students)), g.areNamedAfterPeople(students)
	notFound := g.whyNotFound(column)
	for i, rows := range g.withID(students, column) {
		switch s := students[i]; {
		case len(rows) == 0 && s.Layout == mark.Canvas && strings.HasPrefix(s.Name, "anon_"):
			all[i].why = fact.Of("gradebook.anonymous")
		case len(rows) == 0:
			all[i].why = notFound
		case len(rows) > 1:
			all[i] = ambiguous
		case (areNamed || s.Layout.IsOfASystem()) && g.contradicts(rows[0], s):
			all[i].why = fact.Of("gradebook.other-name")
		default:
			all[i].rows = rows
		}
	}
	return all
}

// shortened matches what Excel makes of a long number in a narrow column.
var shortened = regexp.MustCompile(`^\d([.,]\d+)?E\+\d+$`)

func (g *gradebook) whyNotFound(column int) fact.Fact {
	texts := g.cellsOf(column)
	if i := slices.IndexFunc(texts, shortened.MatchString); i >= 0 {
		return fact.Of("gradebook.shortened", texts[i])
	}
	return fact.Of("gradebook.not-found")
}

// describe returns what the assistant is told of each match, and the rows that are left.
func (g *gradebook) describe(students []sheet.Student, all []found, idColumn int) (matches []sheet.Match, free []string) {
	isTaken := map[int]bool{}
	for _, f := range all {
		m := sheet.Match{Why: f.why}
		for _, row := range f.rows {
			isTaken[row], m.Rows = true, append(m.Rows, g.label(row))
			m.Feedback = append(m.Feedback, g.feedbackNames(row)...)
		}
		matches = append(matches, m)
	}
	for i, s := range students {
		if isMatched(all[i]) {
			continue
		}
		if rows := g.rowsNamed(nameOf(s)); len(rows) == 1 && !isTaken[rows[0]] {
			matches[i].Likely = g.label(rows[0])
		}
	}
	for row := g.header + 1; row < len(g.rows); row++ {
		if !isTaken[row] && g.rows[row].at(idColumn) != "" {
			free = append(free, g.label(row))
		}
	}
	return matches, free
}

// keysOf returns the ids in a cell.
func (g *gradebook) keysOf(text string, column int) []string {
	user, _, isAddress := strings.Cut(text, "@")
	switch {
	case g.system == mark.Moodle && column == g.ownIDs:
		return []string{participantIn(text)}
	case isAddress:
		return []string{normal(text), normal(user)}
	}
	return []string{normal(text)}
}

// idsOf returns those of a student's ids that a column can hold. Moodle's and Canvas's are
// small numbers, which mean someone else in another system, or nobody in a column of row numbers.
func (g *gradebook) idsOf(s mark.Student, column int) []string {
	isSystemsOwn := column == g.ownIDs
	isTitled := isTitledID(g.title(column))
	switch {
	case isSystemsOwn && s.Layout == g.system:
		return []string{s.ID}
	case isSystemsOwn && (g.system == mark.Moodle || s.Layout == mark.Moodle):
		return nil
	case (s.Layout == mark.Moodle || s.Layout == mark.Canvas) && (g.system != "" || !isTitled):
		return s.OtherIDs
	case (s.Layout == mark.Folders || s.Layout == mark.Files) && isTitled:
		return append([]string{s.ID, s.Name}, s.OtherIDs...) // It may be a user name.
	}
	var ids []string
	for _, id := range append([]string{s.ID}, s.OtherIDs...) {
		const shortest = 4 // A shorter number may be a mark, or that of a row.
		if isTitled || !isDigits(id) || len(id) >= shortest {
			ids = append(ids, id)
		}
	}
	return ids
}

// normal undoes what Excel and its users do to an id.
func normal(id string) string {
	id = strings.ToLower(strings.Trim(charset.PlainText(id), ` ='"`))
	if whole, decimals, _ := strings.Cut(id, "."); isDigits(whole) && strings.Trim(decimals, "0") == "" {
		return "#" + strings.TrimLeft(whole, "0")
	}
	return id
}
