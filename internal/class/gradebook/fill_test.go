package gradebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// classOf takes each student as "name|id|mark|comment". What is empty at the end may be left out.
func classOf(layout mark.Layout, students ...string) (all []sheet.Student) {
	for _, student := range students {
		parts := append(strings.SplitN(student, "|", 4), "", "", "")
		s := sheet.Student{Student: mark.Student{Name: parts[0], ID: parts[1], Layout: layout}, Comment: parts[3]}
		if layout.IsOfASystem() && s.ID != "" {
			s.Name += "_" + s.ID
		}
		if parts[2] != "" {
			s.Mark = new(must(strconv.ParseFloat(parts[2], 64)))
		}
		all = append(all, s)
	}
	return all
}

func requestFor(file string, students []sheet.Student) sheet.Request {
	return sheet.Request{File: []byte(file), Students: students, Total: 100}
}

// planFor fills a sheet. The assistant answers with a column for marks, if one is given.
func planFor(file string, students []sheet.Student, marks ...int) sheet.Plan {
	r := requestFor(file, students)
	plan := must(Fill(r))
	if len(marks) == 0 {
		return plan
	}
	r.Chosen = &plan.Chosen
	r.Chosen.Mark = marks[0]
	return must(Fill(r))
}

// inSheet returns a sheet before and after. In it, {a|b} stands for a cell that holds a, and is to hold b.
func inSheet(pattern string) (before, after string) {
	for {
		same, rest, found := strings.Cut(pattern, "{")
		before, after = before+same, after+same
		if !found {
			return before, after
		}
		cell, rest, _ := strings.Cut(rest, "}")
		old, now, _ := strings.Cut(cell, "|")
		before, after, pattern = before+old, after+now, rest
	}
}

func expectFilled(t *testing.T, pattern string, students []sheet.Student, marks ...int) sheet.Plan {
	t.Helper()
	before, want := inSheet(pattern)
	plan := planFor(before, students, marks...)
	if string(plan.File) != want {
		t.Errorf("got %v\n%s\nwant\n%s", plan.Refusal, plan.File, want)
	}
	return plan
}

var folders = classOf(mark.Folders, "ann|114062001|85|=1+1", "bob|0123456|62.5")

func TestOnlyTheCellsOfMarksAndCommentsChange(t *testing.T) {
	for _, pattern := range []string{
		"No.,Name,Student ID,Lab 8,2048 /10,Comment\r\n1,Ann,114062001,7,{|8.5},{|'=1+1}\r\n2,Bob,123456,8,{|6.25},\r\n",
		"Team,ID,Mark\nTeam 1,114062001.0,{|85}\nTeam 1,5.0,\n",
		"id,mark,comment\n114062001{|,85,'=1+1}\n0123456,{|62.5}",
		"email,Max,score\n114062001@example.edu,20,{|17}\n",
		"Name,Username,2048 [Total Pts: 20 Score] |123\nAnn Lin,ann,{|17}\n",
		"Seat,Student ID,Mark,Comment\nSeat 1,114062001,{|85},{|'=1+1}\n",
		"ID,Fee,Mark\n123456,\"1,200\",{|62.5}\n",
		"ID,Lab 8,Mark\n123456,\"7,5\",{|\"62,5\"}\n",
		"ID;Mark\n123456;{|62,5}\n",
	} {
		expectFilled(t, pattern, folders)
	}
	expectFilled(t, "學號\t姓名{|\tmark}\r114062001\t安{|\t85}\r", folders, sheet.NewColumn)
	expectFilled(t, "114062001,Ann{|,85}\n123456,Bob{|,62.5}\n", folders, sheet.NewColumn)
	expectFilled(t, "ID,10/21\n114062001,{|85}\n", folders, 1)
}

func TestAColumnThatIsNotCertainIsAskedFor(t *testing.T) {
	for _, file := range []string{
		"ID,Email,Lab08,Lab09\n114062001,,,\n",
		"ID,Lab 8 score\n114062001,\n",
		"ID,Score\n114062001,71\n",
		"ID,Mark,Grade\n114062001,,\n",
		"ID,2048 draft,2048 final\n114062001,,\n",
		"Student,ID,SIS User ID,Lab 8 (2048)\nPoints Possible,,,10\nAnn,11,114062001,\n",
	} {
		if plan := planFor(file, folders); plan.Refusal.Kind != "gradebook.which-column" || plan.File != nil {
			t.Errorf("%q gets %v in column %d", file, plan.Refusal, plan.Chosen.Mark)
		}
	}
}

func TestCanvas(t *testing.T) {
	const top = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 8 (2048),Lab 9: 2048 (502),Lab 10 (503),Current Score\n" +
		",,,,,Manual Posting,,,\n    Points Possible,,,,,10.00,50.00,10.00,(read only)\n"
	students := classOf(mark.Canvas, "linann|11|85|Good", "wubob|12|100", "licy|13|70", "hodee|14|70", "anon|a1b2c|70")
	plan := expectFilled(t, top+"\"Lin, Ann\",11,12,ann,A,9.00,{|42.5},,90\n\"Wu, Bob\",12,11,bob,A,,{|50},,0\n"+
		"\"Li, Cy\",13,,,A,,EX,,\n\"Ho, Dee\",14,,,A,,N/A,,\n\"Student, Test\",99,,x,A,,,,0", students)
	if got := fmt.Sprint(plan.Excused, plan.Overwritten, plan.Matches[4].Why); got != "[licy_13 hodee_14] 0 gradebook.anonymous()" {
		t.Errorf("got %s", got)
	}
}

func TestNobodyIsMatchedByChance(t *testing.T) {
	for _, test := range []struct {
		students  []sheet.Student
		file, why string
	}{
		{classOf(mark.Folders, "ann||85"), "ID,Name,Mark\n1,ann,\n", "not-found"},
		{classOf(mark.Moodle, "Ann|1|85"), "No.,Student ID,Mark\n1,114062001,\n", "not-found"},
		{classOf(mark.Folders, "100|100|85"), "ID,Lab 8,Mark\n114062001,100,\n", "not-found"},
		{classOf(mark.Moodle, "Ann|11|85"), "Student,ID,Section,2048 (5)\nPoints Possible,,,10\nAnn,11,A,\n", "not-found"},
		{classOf(mark.Canvas, "ann|7|85"), "Identifier,ID number,Grade\nParticipant 7,7,\n", "not-found"},
		{classOf(mark.Folders, "ann|1001|85"), "ID,Mark\n1001,\n1001,\n", "ambiguous"},
		{classOf(mark.Folders, "ann|1001|85", "bob|1001|70"), "ID,Mark\n1001,\n", "ambiguous"},
		{classOf(mark.Folders, "ann|114062001|85"), "ID,Mark\n1.14E+08,\n", "shortened"},
		{classOf(mark.Moodle, "Ann Lin|7|85"), "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Bob Lin,,10\n", "other-name"},
		{classOf(mark.Moodle, "第1組|7|85"), "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Bob,,10\n", "other-name"},
		{classOf(mark.Canvas, "linann|11|85"), "Student,ID,2048 (5)\nPoints Possible,,10\n\"Wu, Bob\",11,\n", "other-name"},
		{classOf(mark.Folders, "114062001王小明|114062001|85"), "學號,姓名,成績\n114062001,李大華,\n114062010,王小明,\n", "other-name"},
	} {
		plan := planFor(test.file, test.students)
		isOtherwise := func(m sheet.Match) bool { return len(m.Rows) > 0 || string(m.Why.Kind) != "gradebook."+test.why }
		if plan.File != nil || slices.ContainsFunc(plan.Matches, isOtherwise) {
			t.Errorf("%q gives %v", test.file, plan.Matches)
		}
	}
}

func TestWhatIsNoNameContradictsNoID(t *testing.T) {
	for _, name := range []string{"114062001", "114062001_lab9", "114062001_作業九", "114062001_wang", "王小明_114062001_lab9"} {
		expectFilled(t, "學號,姓名,成績\n114062001,王小明,{|85}\n114062002,李大華,\n", classOf(mark.Folders, name+"|114062001|85"))
	}
}

func TestTheAssistantPicksARow(t *testing.T) {
	const pattern = "First name,Last name,Mark\nAnn,Lin,{|85}\nBob,Wu,{|70}\n"
	before, _ := inSheet(pattern)
	students := classOf(mark.Folders, "Ann Lin||85", "octobob||70")
	plan := planFor(before, students)
	got := fmt.Sprintf("%q %q %q", plan.Matches[0].Likely, plan.Matches[1].Likely, plan.Free)
	if got != `"Ann · Lin" "" ["Ann · Lin" "Bob · Wu"]` {
		t.Fatalf("got %s", got)
	}
	students[0].Row, students[1].Row = plan.Free[0], plan.Free[1]
	expectFilled(t, pattern, students)
}

func TestThePlanTellsWhatIsLeftOutAndOverwritten(t *testing.T) {
	students := classOf(mark.Folders, "ann|1001|85", "bob|1002|70", "cy|1003", "dee|1004|60", "eve|1005|50")
	r := requestFor("ID,Name,2048\n1001,Ann,85.00\n1002,Bob,7\n1003,Cy,40\n1005,Eve,\n1006,Fay,\n", students)
	plan := must(Fill(r))
	got := fmt.Sprint(plan.Marks, plan.Overwritten, plan.Matches[3].Why, plan.Unmarked, plan.Free)
	if got != "3 1 gradebook.not-found() [cy] [1006 · Fay]" {
		t.Errorf("got %s", got)
	}
	r.Chosen = &plan.Chosen
	r.Chosen.KeepsFilled = true
	if got := must(Fill(r)).File; string(got) != "ID,Name,2048\n1001,Ann,85.00\n1002,Bob,7\n1003,Cy,40\n1005,Eve,50\n1006,Fay,\n" {
		t.Errorf("got %s", got)
	}
}
