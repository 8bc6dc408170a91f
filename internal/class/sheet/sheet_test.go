package sheet

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// classOf takes each student as "name id mark comment", with - for nothing.
func classOf(layout mark.Layout, students ...string) *mark.Class {
	c := &mark.Class{Rosters: []mark.Roster{{}}, Points: mark.UsualPoints}
	for _, student := range students {
		parts := append(strings.SplitN(strings.ReplaceAll(student, " -", " "), " ", 4), "")
		c.Rosters[0].Enrol([]mark.Student{{Name: parts[0], ID: parts[1], Mark: parts[2], Comment: parts[3], Layout: layout}})
	}
	return c
}

// filled returns the sheet with the columns that are proposed for it.
func filled(t *testing.T, file string, c *mark.Class) (string, Plan) {
	t.Helper()
	g, proposal, err := Open([]byte(file), c)
	if err != nil {
		t.Fatal(err)
	}
	plan := g.Plan(c, proposal)
	written, _ := g.Write(plan)
	return string(written), plan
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

func TestOnlyTheCellsOfMarksAndCommentsChange(t *testing.T) {
	moodle := classOf(mark.Moodle, "Ann 7 85 Good, but =late", "Bob 8 - See me")
	canvas := classOf(mark.Canvas, "ann 11 85 Good", "bob 12 100")
	folders := classOf(mark.Folders, "ann 114062001 85 =1+1", "bob 0123456 62.5")
	for name, test := range map[string]struct {
		class   *mark.Class
		pattern string
	}{
		"Moodle": {moodle, "\uFEFFIdentifier,\"Full name\",\"ID number\",Status,Grade,\"Maximum grade\",\"Grade can be changed\"," +
			"\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n" +
			"\"Participant 9\",Ann,7,Submitted,,20.00,Yes,\"Monday, 28 December 2026, 9:00 AM\",-,\n" +
			"\"Participant 7\",Cy,9,Submitted,{|17},20.00,Yes,-,-,{|\"Good, but =late\"}\n" +
			"\"Participant 8\",Bob,,Submitted,,20.00,Yes,-,-,{|See me}\n"},
		"Moodle in Chinese": {moodle, "識別碼,全名,狀態,成績,最高成績,可以更改成績,最後修改(作業),最後修改(成績),評論\r\n" +
			"參與者7,安,已繳交,{|85},100.00,是,-,-,{|\"Good, but =late\"}\r\n"},
		"Moodle in German, all marked alike": {moodle, "ID;Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt (Abgabe);Zuletzt (Bewertung)\n" +
			"Teilnehmer/in 7;Ann;Ja;{5,00|8,5};10,00;Ja;-;-\n"},
		"Moodle, rearranged": {moodle, "Maximum grade,Full name,Grade,Identifier\n20,Ann,{|17},Participant 7\n20.0,Cy,,Participant 9\n40,,,Total\n"},
		"Canvas": {canvas, "Student,ID,SIS User ID,SIS Login ID,Section,Lab 8 (2048),Lab 9: 2048 (502),Lab 10 (503),Current Score\n" +
			",,,,,Manual Posting,,,\n    Points Possible,,,,,10.00,50.00,10.00,(read only)\n" +
			"\"Lin, Ann\",11,12,ann,A,9.00,{|42.5},,90\n\"Wu, Bob\",12,11,bob,A,,{|50},,0\n\"Student, Test\",99,,x,A,,,,0"},
		"a sheet of one's own": {folders, "No.,Name,Student ID,Lab 8,Lab 9 /10,Comment\r\n" +
			"1,bob,114062001,7,{|8.5},{|'=1+1}\r\n2,ann,123456,8,{|6.25},\r\n"},
		"ids with a point": {folders, "Team,ID,Mark\nTeam 1,114062001.0,{|85}\nTeam 1,5.0,\n"},
		"short rows":       {folders, "id,mark,comment\n114062001{|,85,'=1+1}\n0123456,{|62.5}"},
		"a new column":     {folders, "學號\t姓名{|\tmark}\r114062001\t安{|\t85}\r"},
		"no titles":        {folders, "114062001,Ann{|,85}\n123456,Bob{|,62.5}\n"},
		"addresses":        {folders, "email,Max,score\n114062001@example.edu,20,{|17}\n"},
		"user names":       {folders, "Name,Username,Lab 9 [Total Pts: 20 Score] |123\nBob,ann,{|17}\n"},
	} {
		before, want := inSheet(test.pattern)
		if got, _ := filled(t, before, test.class); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestNobodyIsMatchedByChance(t *testing.T) {
	for name, test := range map[string]struct {
		class *mark.Class
		file  string
	}{
		"by name":                 {classOf(mark.Folders, "ann - 85"), "ID,Name,Mark\n1,ann,\n"},
		"by a row's number":       {classOf(mark.Moodle, "Ann 1 85"), "No.,Student ID,Mark\n1,114062001,\n"},
		"by another mark":         {classOf(mark.Folders, "100 100 85"), "ID,Lab 8,Lab 9\n114062001,100,\n"},
		"Moodle's id in Canvas":   {classOf(mark.Moodle, "Ann 11 85"), "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nBob,11,A,\n"},
		"Canvas's id in Moodle":   {classOf(mark.Canvas, "ann 7 85"), "Identifier,ID number,Grade\nParticipant 7,7,\n"},
		"an id in two rows":       {classOf(mark.Folders, "ann 1001 85"), "ID,Mark\n1001,\n1001,\n"},
		"an id of two students":   {classOf(mark.Folders, "ann 1001 85", "bob 1001 70"), "ID,Mark\n1001,\n"},
		"an id that Excel spoilt": {classOf(mark.Folders, "ann 114062001000 85"), "ID,Mark\n1.14062E+11,\n"},
	} {
		got, plan := filled(t, test.file, test.class)
		if got != test.file || len(plan.NotFound)+len(plan.Ambiguous) != len(test.class.Students()) {
			t.Errorf("%s gives %q, %+v", name, got, plan)
		}
	}
}

func TestThePlanTellsWhatIsLeftOutAndOverwritten(t *testing.T) {
	c := classOf(mark.Folders, "ann 1001 85", "bob 1002 70", "cy 1003 -", "dee 1004 60", "eve 1005 50")
	g, chosen, _ := Open([]byte("ID,Name,Mark\n1001,Ann,85.00\n1002,Bob,EX\n1003,Cy,40\n1005,Eve,\n1006,Fay,\n"), c)
	plan := g.Plan(c, chosen)
	if got := fmt.Sprint(plan.Marks, plan.Overwritten, plan.Example, plan.NotFound, plan.Unmarked, plan.Absent); got != "3 1 [ann 1001 · Ann] [dee] [cy] [1006 · Fay]" {
		t.Errorf("got %s", got)
	}
	chosen.KeepsFilled = true
	if got, _ := g.Write(g.Plan(c, chosen)); string(got) != "ID,Name,Mark\n1001,Ann,85.00\n1002,Bob,EX\n1003,Cy,40\n1005,Eve,50\n1006,Fay,\n" {
		t.Errorf("got %s", got)
	}
}

func TestASheetAsExcelSavesIt(t *testing.T) {
	comments := []string{"", "許功蓋", "a \"b\";\nc, d", "@home"}
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, traditionalchinese.Big5, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		before := [][]string{{"姓名", "學號", "成績", "評語"}}
		if r.IntN(2) == 0 {
			before = slices.Insert(before, 0, []string{"程式設計, 2026", "", "", ""}, []string{"", "", "", ""})
		}
		after, c := slices.Clone(before), classOf(mark.Folders)
		for i := range 1 + r.IntN(5) {
			s := mark.Student{Name: fmt.Sprint(i), ID: fmt.Sprint(114062001 + i), Mark: fmt.Sprint(r.IntN(101)), Comment: comments[r.IntN(len(comments))]}
			c.Rosters[0].Enrol([]mark.Student{s})
			name := []string{"Lin, Ann", "許\"功\"", "two\nlines", "a;b"}[r.IntN(4)]
			before = append(before, []string{name, s.ID, "", ""}, []string{"", "", "", ""})
			after = append(after, []string{name, s.ID, s.Mark, inert(s.Comment)}, []string{"", "", "", ""})
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rune(",;\t"[r.IntN(3)]), r.IntN(2) == 0
		must(0, w.WriteAll(before))
		file := must(encodings[r.IntN(len(encodings))].NewEncoder().String(text.String()))

		written, _ := filled(t, file, c)
		decoded, kind := charset.Decode([]byte(written))
		reader := csv.NewReader(strings.NewReader(decoded))
		reader.Comma = w.Comma
		if got, err := reader.ReadAll(); err != nil || !slices.EqualFunc(got, after, slices.Equal) || kind != charset.EncodingOf([]byte(file)) {
			t.Fatalf("seed %d: got %q in %q, %v; want %q", seed, got, kind, err, after)
		}
	}
}

func TestACommentThatTheEncodingLacks(t *testing.T) {
	big5 := must(traditionalchinese.Big5.NewEncoder().String("id,成績,comment\n1001,,\n"))
	for file, want := range map[string]string{
		big5:                        "\uFEFFid,成績,comment\n1001,85,这👍\n",
		"id,mark,comment\n1001,,\n": "\uFEFFid,mark,comment\n1001,85,这👍\n",
	} {
		if got, _ := filled(t, file, classOf(mark.Folders, "ann 1001 85 这👍")); got != want {
			t.Errorf("got %q", got)
		}
	}
}

func TestASheetThatIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		"PK\x03\x04\x14\x00":         "gradebook.not-csv()",
		", ,\r\n\r\n,":               "gradebook.empty()",
		"id,name\n1,\"Ann\n2,Bob\n":  "gradebook.quote(2)",
		strings.Repeat("a,", 10_000): "gradebook.too-wide(2000)",
	} {
		if _, _, err := Open([]byte(file), classOf(mark.Folders)); fact.From(err).String() != want {
			t.Errorf("%.20q gives %v", file, err)
		}
	}
}

func TestTheTableOfMarks(t *testing.T) {
	wrong := report.Finding{
		Verdict: judge.WrongAnswer, Case: judge.Samples()[0],
		Diagnosis: report.Diagnosis{Stage: report.Falls, Facts: []fact.Fact{fact.Of("cause.never.function", 2, "<i>")}, Lines: []int{2, 1}},
		Progress:  &report.Progress{Stages: [6]report.State{report.Works, report.Works, report.Fails}, Passed: 4, Ran: 9, Total: 9},
	}
	c := classOf(mark.Folders, "bob - -", "=cmd 7 - +1\nmore")
	c.Programs, c.Students()[1].Programs = []mark.Program{{Path: "=cmd/a.c", Finding: wrong}}, []int{0}
	want := Header + ",id,mark,comment\n" + `'=cmd/a.c,wrong-answer,,1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0,"Nothing calls the function <i> on line 2, so it never runs.",` +
		"'=cmd,4,9,counts,2 1,7,20,\"'+1\nmore\"\n,no-source,,,,bob,,,,,,,\n"
	if got := string(Marks(c)); got != want {
		t.Errorf("got %s", got)
	}
}
