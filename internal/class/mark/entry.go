package mark

import (
	"maps"
	"slices"
	"sort"
	"strings"
)

// A Field is one thing that the assistant can enter for a student.
type Field string

// The fields.
const (
	Mark     Field = "mark"
	Comment  Field = "comment"
	Pick     Field = "pick" // the program that counts
	SheetRow Field = "row"  // their row in the gradebook, where no id finds it
)

// An Entry is what the assistant has entered in a field, and what they had before them at the time.
type Entry struct {
	Text     string
	Programs []string // their identities, sorted
	Total    float64  // what the points added up to when the mark was typed
}

func (e Entry) isEmpty() bool { return strings.TrimSpace(e.Text) == "" }

// Entry returns the zero one if nothing was entered.
func (c *Class) Entry(s Student, f Field) Entry { return c.entries[c.keyOfEntry(s, f)] }

func (c *Class) keyOfEntry(s Student, f Field) string {
	for _, tag := range s.tags {
		if _, isThere := c.entries[keyOf(string(f), tag)]; isThere {
			return keyOf(string(f), tag)
		}
	}
	return ""
}

// Enter is the only action that writes an entry.
func (c *Class) Enter(s Student, f Field, text string) Records {
	r := Records{}
	r.Put(keyOf(string(f), s.tags[0]), Entry{Text: text, Programs: c.identitiesOf(s), Total: c.Points.Total()})
	return r
}

// PickProgram lets one of a student's programs count, or the best for -1.
func (c *Class) PickProgram(s Student, program int) Records {
	if program < 0 {
		return c.Enter(s, Pick, "")
	}
	return c.Enter(s, Pick, c.Files[program].identity())
}

// Picked returns the program that the assistant has picked, or -1.
func (c *Class) Picked(s Student) int {
	picked := c.Entry(s, Pick)
	for _, program := range s.Programs {
		if c.Files[program].identity() == picked.Text {
			return program
		}
	}
	return -1
}

// Confirm enters again what was entered, for the student's programs and the total as they are now.
func (c *Class) Confirm(s Student) Records {
	r := Records{}
	for _, f := range []Field{Mark, Comment, Pick} {
		if e := c.Entry(s, f); !e.isEmpty() {
			maps.Copy(r, c.Enter(s, f, e.Text))
		}
	}
	return r
}

func (c *Class) identitiesOf(s Student) []string {
	identities := make([]string, len(s.Programs))
	for i, program := range s.Programs {
		identities[i] = c.Files[program].identity()
	}
	sort.SliceStable(identities, func(i, j int) bool { return identities[i] < identities[j] })
	return identities
}

// isForOtherPrograms reports whether something was entered, and the student's programs have changed since.
func (c *Class) isForOtherPrograms(s Student, f Field) bool {
	e := c.Entry(s, f)
	return !e.isEmpty() && !slices.Equal(e.Programs, c.identitiesOf(s))
}

// EntriesElsewhere counts the marks and comments that belong to no row of the chosen roster.
func (c *Class) EntriesElsewhere() (count int) {
	isShown := map[string]bool{}
	for _, s := range c.Students() {
		isShown[c.keyOfEntry(s, Mark)], isShown[c.keyOfEntry(s, Comment)] = true, true
	}
	for key, e := range c.entries {
		if f := Field(kindOf(key)); (f == Mark || f == Comment) && !e.isEmpty() && !isShown[key] {
			count++
		}
	}
	return count
}

// Tag tells a student from the others, for as long as they have a row.
func (s Student) Tag() string { return s.tags[0] }

// RowOf returns the row of the student who had a tag, or -1.
func (c *Class) RowOf(tag string) int {
	return slices.IndexFunc(c.Students(), func(s Student) bool { return slices.Contains(s.tags, tag) })
}
