package sheet

import (
	"slide2048/internal/class/mark"
	"slide2048/internal/text/fact"
)

// This file is what the page and package gradebook, in its worker, say to each other.

// A Request asks for a gradebook to be filled.
type Request struct {
	File     []byte
	IsBig5   bool     // the assistant has seen that the names read rightly so
	Chosen   *Columns // nil for what is certain
	Students []Student
	Total    float64 // what the marks are out of
}

// A Student is a row of the class, with all that goes into a gradebook.
type Student struct {
	mark.Student
	Mark    *float64 // nil for none
	Comment string
	Row     string // the label of the row that the assistant has picked, or ""
}

// StudentsOf returns those of a class, in its order.
func StudentsOf(c *mark.Class) (students []Student) {
	for row, s := range c.Students() {
		student := Student{Student: s, Comment: c.Entry(s, mark.Comment).Text, Row: c.Entry(s, mark.SheetRow).Text}
		if result := c.Results()[row]; result.HasMark {
			student.Mark = &result.Mark
		}
		students = append(students, student)
	}
	return students
}

// Columns are the assistant's choices. A column counts from 0.
type Columns struct {
	ID, Mark, Comment int
	Maximum           float64 // that a mark is scaled to; 0 for what the sheet says, or else the class's total
	KeepsFilled       bool    // leaves each cell alone that is not empty
}

// What a choice can be, besides a column of the sheet.
const (
	NoColumn  = -2
	NewColumn = -1
)

// Clashes reports whether one column has been chosen for two things.
func (c Columns) Clashes() bool {
	return c.Mark == c.ID || c.Comment >= 0 && (c.Comment == c.ID || c.Comment == c.Mark)
}

// A Plan is the filled sheet, and all that the assistant should know before they take it.
type Plan struct {
	// AsBig5 has some cells of a sheet that is not Unicode. If so, the plan has nothing else until IsBig5 is answered.
	AsBig5 []string

	System  mark.Layout // Moodle or Canvas, if the sheet is theirs
	Titles  []string
	Chosen  Columns
	Maximum float64
	Matches []Match  // one for each student
	Free    []string // the labels of the rows that are nobody's

	Refusal     fact.Fact // why there is no File
	File        []byte
	Marks       int // students whose marks it holds
	Overwritten int // cells that held something else

	// These name students who are matched, but whose marks it does not hold.
	Unmarked, Excused []string
}

// A Match is where a student stands in the sheet.
type Match struct {
	Rows     []string  // their labels: several for a group, and none for a student who is not matched
	Why      fact.Fact // not
	Likely   string    // a free row with the student's name, for the assistant to confirm; or ""
	Feedback []string  // the names under which Moodle takes a file for those rows
}
