package gradebook

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/fact"
)

// This file knows Moodle's grading worksheet.

// hasParticipants reports whether a column has Moodle's identifiers. Such as "Team 3" would repeat.
func (g *gradebook) hasParticipants(column int) bool {
	isFirst := g.header >= 0 && g.rows[g.header][:min(column, len(g.rows[g.header]))].filled() == 0
	if !isFirst && !isTitledID(g.title(column)) || hasWord(g.title(column), nameWords) {
		return false
	}
	texts, ids := g.cellsOf(column), map[string]bool{}
	for _, text := range texts {
		ids[participantIn(text)] = true
	}
	delete(ids, "")
	return 2*len(ids) > len(texts)
}

// identifier matches a translated word and an id, as in "Participant 18", "參與者18" and "Teilnehmer/in18", but not a user name such as s18.
var identifier = regexp.MustCompile(`^(?:\D+ |\D*[[:^ascii:]]\D*|[A-Z]\D{7,})(\d+)$`)

// participantIn returns the id in an identifier, or "".
func participantIn(text string) string {
	if m := identifier.FindStringSubmatch(text); m != nil {
		return normal(m[1])
	}
	return ""
}

// isWorksheet reports whether Moodle would import the sheet. A sheet of one's own may start with "Seat 1" too.
func (g *gradebook) isWorksheet() bool {
	return g.system == mark.Moodle && (isTitledID(g.title(g.ownIDs)) || g.maximumColumn() != sheet.NoColumn)
}

// moodlesComments returns their column. It comes last, after three more at least, of which the last is "Last modified (grade)".
func (g *gradebook) moodlesComments(maximum int) int {
	if last := g.width - 1; last > maximum+3 && !strings.Contains(g.title(last), "(") {
		return first(last, g.titled(commentWords))
	}
	return first(sheet.NoColumn, g.titled(commentWords))
}

// hasScale reports whether the assignment is graded with words. Every row then lists them, one to a line, in the place of a maximum.
func (g *gradebook) hasScale() bool {
	listsWords := func(column int) bool {
		texts := g.cellsOf(column)
		return len(texts) > 0 && strings.Contains(texts[0], "\n") && len(slices.Compact(texts)) == 1
	}
	if g.system != mark.Moodle {
		return false
	}
	return len(g.titled(scaleWords)) > 0 || g.maximumColumn() == sheet.NoColumn && len(g.columnsWhere(listsWords)) > 0
}

// byGroup matches each folder to all members of the group that it is named after. The number in its name is no participant's.
func (g *gradebook) byGroup(students []sheet.Student) (best []found) {
	if g.system != mark.Moodle {
		return nil
	}
	names := g.columnsOfNames()
	for column := range g.width {
		if column == g.ownIDs || slices.Contains(names, column) {
			continue
		}
		if all := g.byGroupIn(students, column); countOf(all, isMatched) > countOf(best, isMatched) {
			best = all
		}
	}
	return best
}

func (g *gradebook) byGroupIn(students []sheet.Student, column int) []found {
	members := g.rowsBy(func(row int) []string { return []string{asInAFolder(g.rows[row].at(column))} })
	all := make([]found, len(students))
	for i, s := range students {
		rows := members[asInAFolder(strings.TrimSuffix(s.Name, "_"+s.ID))]
		isOtherGroup := func(row int) bool { return g.rows[row].at(column) != g.rows[rows[0]].at(column) }
		switch {
		case len(rows) == 0 || s.Layout != mark.Moodle:
			all[i].why = fact.Of("gradebook.no-group")
		case slices.ContainsFunc(rows, isOtherGroup):
			all[i] = ambiguous
		default:
			all[i].rows = rows
		}
	}
	return all
}

// lostInAFolder matches what Moodle drops or changes when it names a folder after a group.
var lostInAFolder = regexp.MustCompile("&?amp;|[&<>\"`|':\\\\/_ ]")

func asInAFolder(group string) string { return lostInAFolder.ReplaceAllString(group, "") }

// feedbackNames returns the one under which Moodle takes a file for a row, or none.
func (g *gradebook) feedbackNames(row int) []string {
	id := strings.TrimPrefix(participantIn(g.rows[row].at(g.ownIDs)), "#")
	if g.system != mark.Moodle || id == "" {
		return nil
	}
	return []string{mark.MoodleFeedback(strings.Join(g.names[row], " "), id)}
}
