package sheet

import (
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/text/charset"
)

// This file finds each student's row, by an id and never by a name.

// What stands for the row of a student who has none.
const (
	notFound  = -1
	ambiguous = -2 // several rows have their id, or several students that of one row
)

// match returns each student's row.
func (g *Gradebook) match(students []mark.Student, column int) []int {
	rowsOf := map[string][]int{}
	for i, r := range g.rows {
		for _, key := range g.keysOf(r.at(column), column) {
			if i > g.header && key != "" {
				rowsOf[key] = append(rowsOf[key], i)
			}
		}
	}
	rows, claims := make([]int, len(students)), map[int]int{}
	for i, s := range students {
		own := map[int]bool{}
		rows[i] = notFound
		for _, id := range g.idsOf(s, column) {
			for _, row := range rowsOf[normal(id)] {
				rows[i], own[row] = row, true
			}
		}
		for row := range own {
			claims[row]++
		}
		if len(own) > 1 {
			rows[i] = ambiguous
		}
	}
	for i, row := range rows {
		if claims[row] > 1 {
			rows[i] = ambiguous
		}
	}
	return rows
}

// keysOf returns the ids in a cell.
func (g *Gradebook) keysOf(text string, column int) []string {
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
func (g *Gradebook) idsOf(s mark.Student, column int) []string {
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
