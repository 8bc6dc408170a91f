package gradebook

import (
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
)

const worksheetTitles = "\uFEFFIdentifier,\"Full name\",\"ID number\",Status,Grade,\"Maximum grade\",\"Grade can be changed\"," +
	"\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n"

func TestMoodlesWorksheet(t *testing.T) {
	students := classOf(mark.Moodle, "Ann Lin|7|85|-5 for lateness", "Bob|8||See me")
	for _, pattern := range []string{
		worksheetTitles + "\"Participant 9\",Cy,7,Submitted,,20.00,Yes,\"Monday, 28 December 2026, 9:00 AM\",-,\n" +
			"\"Participant 7\",\"Ann Lin\",9,Submitted,{|17},20.00,Yes,-,-,{|<p>-5 for lateness</p>}\n" +
			"\"Participant 8\",Bob,,Submitted,,20.00,Yes,-,-,{|<p>See me</p>}\n",
		"識別碼,全名,狀態,成績,最高成績,可以更改成績,最後修改(作業),最後修改(成績),評論\r\n參與者7,Lin Ann,已繳交,{|85},100.00,是,-,-,{|<p>-5 for lateness</p>}\r\n",
		"ID;Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt (Abgabe);Zuletzt (Bewertung)\n" +
			"Teilnehmer/in7;Ann Lin;Ja;{5,00|8,5};10,00;Ja;-;-\n",
		"Identificador,Nombre completo,Estado,Calificación,Calificación máxima,Cambiable\n" +
			"Participante7,Ann Lin,Enviado,{|\"8,5\"},\"10,00\",Sí\n",
		"Maximum grade,Full name,Grade,Identifier\n20,Ann Lin,{|17},Participant 7\n20.0,Cy,,Participant 9\n40,,,Total\n",
	} {
		expectFilled(t, pattern, students)
	}
	expectFilled(t, "Identifier,Status,Grade,Maximum grade\nParticipant 7,Submitted,{|17},20\n", classOf(mark.Moodle, "Participant|7|85"))
}

func TestAGroupsMarkGoesToItsMembers(t *testing.T) {
	groups := classOf(mark.Moodle, "Red Team|7|80", "Ramp;D|8|60", "Default group||40", "Gone|21|100")
	plan := expectFilled(t, "Identifier,Full name,Status,Group,Grade,Maximum grade\n"+
		"Participant 7,Ann,Submitted,R&D,{|6},10\nParticipant 8,Bob,Submitted,Red_Team,{|8},10\n"+
		"Participant 9,Cy,Submitted,Red_Team,{|8},10\n"+
		"Participant 20,Dee,Submitted,Default group,{|4},10\nParticipant 21,Eve,None,Green,,10\n", groups)
	if why := plan.Matches[3].Why.Kind; why != "gradebook.no-group" {
		t.Errorf("a group that the sheet lacks gets %s", why)
	}
	// With blind marking there is no name to contradict the id.
	expectFilled(
		t,
		"Identifier,Status,Group,Grade,Maximum grade\nParticipant 7,Submitted,Blue,,10\nParticipant 8,Submitted,Red Team,{|8},10\n",
		groups[:1],
	)
}

func TestAScaleGetsNoNumbers(t *testing.T) {
	for _, title := range []string{"Scale", "Bewertungsskala"} {
		plan := planFor("Identifier,Full name,Grade,"+title+"\nParticipant 7,Ann,,\"Poor\nGood\"\n", classOf(mark.Moodle, "Ann|7|85"))
		if plan.Refusal.Kind != "gradebook.scale" || plan.File != nil {
			t.Errorf("%s gives %v", title, plan.Refusal)
		}
	}
}

// lastCell matches one as PHP reads CSV: in quotes, a backslash takes the next character with it.
var lastCell = regexp.MustCompile(`,(?:"((?:[^"\\]|\\.|"")*)"|([^",\n]*))\n$`)

func TestACommentShowsInMoodleAsItWasTyped(t *testing.T) {
	pieces := []string{"#include <stdio.h>", "i<n", `\"`, `\`, `"`, "'", "&amp;", "\n", ",", ";", "=", "-5", "好", "<br>"}
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 1))
		comment := pieces[r.IntN(6)]
		for range r.IntN(6) {
			comment += pieces[r.IntN(len(pieces))]
		}
		file := planFor(worksheetTitles+"Participant 7,Ann,,Submitted,,20.00,Yes,-,-,\n", classOf(mark.Moodle, "Ann|7|85|"+comment)).File
		cell := lastCell.FindSubmatch(file)
		if cell == nil {
			t.Fatalf("seed %d: Moodle cannot read %s", seed, file)
		}
		stored := strings.ReplaceAll(string(cell[1])+string(cell[2]), `""`, `"`)
		shown := html.UnescapeString(regexp.MustCompile(`<[^>]*>?`).ReplaceAllString(strings.ReplaceAll(stored, "<br>", "\n"), ""))
		if shown != strings.TrimSpace(comment) {
			t.Fatalf("seed %d: %q shows as %q", seed, comment, shown)
		}
	}
}
