package mark

import (
	"fmt"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// ran returns a program whose stages work, but for those that are given.
func ran(verdict judge.Verdict, others map[report.Stage]report.State) Program {
	progress := &report.Progress{}
	for i, stage := range report.Stages {
		progress.Stages[i] = report.Works
		if state, isOther := others[stage]; isOther {
			progress.Stages[i] = state
		}
	}
	return Program{Finding: report.Finding{Verdict: verdict, Progress: progress}}
}

var (
	accepted   = ran(judge.Accepted, nil)
	noNewline  = ran(judge.PresentationError, map[report.Stage]report.State{report.Prints: report.Fails})
	unfinished = ran(judge.WrongAnswer, map[report.Stage]report.State{report.Merges: report.Unwritten, report.Slides: report.Fails})
	unsure     = ran(judge.WrongAnswer, map[report.Stage]report.State{report.Falls: report.Unknown})
	broken     = Program{Finding: report.Finding{Verdict: judge.CompileError}}
)

func mended(p Program) Program {
	p.Mend = &Mend{Verdict: judge.Accepted}
	return p
}

func TestAStudentsMark(t *testing.T) {
	for _, test := range []struct {
		name     string
		programs []Program
		student  Student
		want     string
	}{
		{"accepted", []Program{accepted}, Student{}, "100"},
		{"a missing newline costs its stage", []Program{noNewline}, Student{}, "90"},
		{"unfinished", []Program{unfinished}, Student{}, "55"},
		{"an unknown stage", []Program{unsure}, Student{}, " class.doubt.unknown-stage"},
		{"no stage at fault", []Program{ran(judge.RuntimeError, nil)}, Student{}, " class.doubt.no-stage"},
		{"Compile Error", []Program{broken}, Student{}, " class.doubt.not-run"},
		{"No verdict", []Program{{Finding: report.Finding{Verdict: judge.NoVerdict}}}, Student{}, " class.doubt.not-run"},
		{"unreadable", []Program{{Finding: Failure(ErrDamaged)}}, Student{}, " class.doubt.not-run"},
		{"no program", nil, Student{}, " class.doubt.not-run"},
		{"the best", []Program{unfinished, noNewline, unfinished}, Student{}, "90"},
		{"the best that is known", []Program{broken, unfinished}, Student{}, "55 class.doubt.other-program"},
		{"none can be better", []Program{broken, {}, accepted}, Student{}, "100"},
		{"one is yet to come", []Program{noNewline, {}}, Student{}, ""},
		{"picked", []Program{unfinished, accepted}, Student{Picked: 1}, "55"},
		{"mended", []Program{mended(broken)}, Student{}, "100"},
		{"only tried out", []Program{mended(unfinished)}, Student{}, "55"},
		{"typed", []Program{broken}, Student{Mark: " ７２,５ "}, "72.5"},
		{"typed 0", []Program{accepted}, Student{Mark: "0"}, "0"},
		{"typed too high", []Program{accepted}, Student{Mark: "850"}, " class.no-number"},
		{"typed wrongly", []Program{accepted}, Student{Mark: "-5"}, " class.no-number"},
	} {
		for i := range test.programs {
			test.student.Programs = append(test.student.Programs, i)
		}
		r := (&Class{Programs: test.programs, Points: UsualPoints}).ResultOf(test.student)
		if got := strings.TrimRight(r.Text()+" "+string(r.Doubt.Kind), " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAStageWithoutPointsNeedNotBeKnown(t *testing.T) {
	if sum, doubt := (Points{1, 1, 0, 0.5, 0, 0}).For(unsure.Verdict, unsure.Progress); sum != 2.5 || !doubt.IsZero() {
		t.Errorf("got %v, %v", sum, doubt)
	}
}

func TestAMendEndsWhenItIsUndone(t *testing.T) {
	p := Program{File: source.File{Text: "a"}}
	p.Edit(source.File{Text: "a;"})
	if p.Latest().Text != "a;" || p.File.Text != "a" {
		t.Errorf("got %+v", p)
	}
	if p.Edit(p.File); p.Mend != nil {
		t.Errorf("got %+v", p.Mend)
	}
}

func TestOneMistakeIsOneCard(t *testing.T) {
	failed := func(kind fact.Kind, mistake string) Result {
		p := unfinished
		p.Diagnosis = report.Diagnosis{Stage: report.Merges, Kind: kind}
		if mistake != "" {
			p.Diagnosis.Mistakes = []mistakes.Mistake{{ID: mistake}}
		}
		return Result{Program: p, HasMark: true}
	}
	s := Summarise([]Result{
		{Program: Nothing(""), Doubt: fact.Of("class.doubt.not-run")}, {Program: accepted, HasMark: true}, {IsWaiting: true}, {Program: broken},
		failed("cause.enough.one", ""), failed("cause.merge.twice", ""), failed("cause.enough.two", "merges-twice-up"),
		failed("cause.merge.from-top", "merges-twice-down"), failed("cause.merge.past", ""), failed("advice.column", "merges-past"),
	})
	want := "{7 1 1 8 [7 7 7 1 1 7] [{fault.merges-twice() [5 6 7]} {mistake.merges-past() [8 9]} {fault.compile-error() [3]} {progress.stuck.merges() [4]}]}"
	if got := fmt.Sprint(s); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheFaultsNameWhatExists(t *testing.T) {
	isKnown := map[string]bool{}
	for _, m := range mistakes.Known {
		isKnown[m.ID] = true
	}
	for _, f := range faults {
		for _, kind := range f.kinds {
			if words.English[kind] == "" && len(words.English.Under(string(kind)+".")) == 0 {
				t.Errorf("no sentence is of the kind %s", kind)
			}
		}
		for _, id := range f.mistakes {
			if !isKnown[id] {
				t.Errorf("%s is no known mistake", id)
			}
		}
	}
}
