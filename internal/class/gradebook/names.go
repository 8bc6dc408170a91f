package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/charset"
)

// This file holds a student's name against the sheet's. A name finds no row, but it can contradict an id.

// A name is its words, in lower case. Each Chinese character is one.
type name []string

func nameIn(text string) (words name) {
	var spaced strings.Builder
	for _, r := range strings.ToLower(charset.PlainText(text)) {
		switch {
		case isChinese(r):
			spaced.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			spaced.WriteRune(r)
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

func isChinese(r rune) bool { return unicode.Is(unicode.Han, r) }

// nameOf leaves out the student's ids.
func nameOf(s sheet.Student) name {
	text := strings.TrimSuffix(s.Name, "_"+s.ID)
	for _, id := range append([]string{s.ID}, s.OtherIDs...) {
		const shortest = 4 // A shorter number may be a part of the name, as in "Team 12".
		if len(id) >= shortest || id == text {
			text = strings.ReplaceAll(text, id, "")
		}
	}
	return nameIn(text)
}

// namesInRows returns the name in each row.
func (g *gradebook) namesInRows() []name {
	names, columns := make([]name, len(g.rows)), g.columnsOfNames()
	for row := g.header + 1; row < len(g.rows); row++ {
		for _, column := range columns {
			names[row] = append(names[row], nameIn(g.rows[row].at(column))...)
		}
	}
	return names
}

// agreesWith allows for a middle name, another order, and the one word that Canvas makes of a name.
func (n name) agreesWith(other name) bool {
	if len(n) == 0 || len(other) == 0 {
		return false
	}
	isOneWord := len(n) == 1 && len(n[0]) == len(strings.Join(other, ""))
	return n.isPartOf(other) || other.isPartOf(n) || isOneWord && slices.Equal(n.letters(), other.letters())
}

func (n name) isPartOf(other name) bool {
	return !slices.ContainsFunc(n, func(word string) bool { return !slices.Contains(other, word) })
}

func (n name) letters() []rune { return slices.Sorted(slices.Values([]rune(strings.Join(n, "")))) }

// sharesAScriptWith reports whether two names can be compared at all. Wang may well be 王.
func (n name) sharesAScriptWith(other name) bool {
	isAlphabetic := func(r rune) bool { return unicode.IsLetter(r) && !isChinese(r) }
	bothHave := func(is func(rune) bool) bool {
		return slices.ContainsFunc(n.letters(), is) && slices.ContainsFunc(other.letters(), is)
	}
	return bothHave(isChinese) || bothHave(isAlphabetic)
}

// contradicts reports whether a row is plainly someone else's.
func (g *gradebook) contradicts(row int, s sheet.Student) bool {
	own, listed := nameOf(s), g.names[row]
	switch {
	case len(own) == 0 || len(listed) == 0 || own.agreesWith(listed):
		return false
	case s.Layout != g.system:
		return own.sharesAScriptWith(listed)
	}
	// With blind marking, Moodle names every folder after the word in its identifiers.
	word := strings.TrimRight(g.rows[row].at(g.ownIDs), "0123456789")
	return !own.agreesWith(nameIn(word))
}

// areNamedAfterPeople reports whether files and folders that no course system has named hold names, and not just such as "lab9".
func (g *gradebook) areNamedAfterPeople(students []sheet.Student) bool {
	const sample = 20
	named, listed := 0, 0
	for _, s := range students {
		if own := nameOf(s); len(own) > 0 && !s.Layout.IsOfASystem() && named < sample {
			named++
			listed += min(1, len(g.rowsNamed(own)))
		}
	}
	return 2*listed >= named
}

func (g *gradebook) rowsNamed(n name) (rows []int) {
	for row, listed := range g.names {
		if n.agreesWith(listed) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (g *gradebook) columnsOfNames() []int {
	titled := slices.DeleteFunc(g.titled(nameWords), func(column int) bool {
		return isTitledID(g.title(column)) || hasWord(g.title(column), otherNameWords)
	})
	switch {
	case g.system == mark.Canvas:
		return g.columnsWhere(func(column int) bool { return column < g.ownIDs })
	case g.system == mark.Moodle && len(titled) == 0 && !slices.ContainsFunc(g.cellsOf(g.ownIDs+1), isNumber):
		return []int{g.ownIDs + 1}
	}
	return titled
}
