package mark

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// ran returns the finding of a program that loses some groups. None of its stages is known to work.
func ran(lost ...report.Group) report.Finding {
	f := report.Finding{Verdict: judge.WrongAnswer, Progress: &report.Progress{}, Grade: &report.Grade{}}
	for _, group := range lost {
		f.Grade.Losses = append(f.Grade.Losses, report.Loss{Group: group})
	}
	return f
}

func working(f report.Finding, stages ...report.Stage) report.Finding {
	f.Progress = &report.Progress{}
	for _, stage := range stages {
		f.Progress.Stages[slices.Index(report.Stages[:], stage)] = report.Works
	}
	return f
}

var (
	accepted  = working(report.Finding{Verdict: judge.Accepted, Grade: &report.Grade{}}, report.Stages[:]...)
	noNewline = ran(report.ExactForm)
	noMerging = ran(report.Pairs, report.Merging, report.SeveralSlides, report.OtherCases)
	broken    = report.Finding{Verdict: judge.CompileError}
)

// oneStudent returns a class whose only student has a program for each finding.
func oneStudent(findings ...report.Finding) *Class {
	var files []string
	for i := range findings {
		files = append(files, fmt.Sprintf("@ann/%d.c=%[1]d", i))
	}
	c := classOf(files...)
	for i, check := range c.Unmarked() {
		c.Apply(c.Found(check, findings[i]))
	}
	return c
}

func expectResult(t *testing.T, c *Class, want string) {
	t.Helper()
	r := c.Results()[0]
	got := r.Text()
	for _, doubt := range r.Doubts {
		got += " " + string(doubt.Kind[strings.LastIndexByte(string(doubt.Kind), '.')+1:])
	}
	got = strings.TrimSpace(got)
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheMarkThatThePointsGive(t *testing.T) {
	for _, test := range []struct {
		name     string
		programs []report.Finding
		want     string
	}{
		{"accepted", []report.Finding{accepted}, "100"},
		{"no newline", []report.Finding{working(noNewline, report.Stages[:]...)}, "90"},
		{"only counts", []report.Finding{working(noMerging, report.Counts)}, "20"},
		{"falls, which counts cannot show", []report.Finding{working(noMerging, report.Counts, report.Falls)}, "20 falls shows-more"},
		{"Compile Error", []report.Finding{broken}, "0 compile-error"},
		{"No verdict", []report.Finding{{Verdict: judge.NoVerdict}}, "not-run"},
		{"not checked", []report.Finding{Failure(ErrDamaged)}, "not-run"},
		{"the best", []report.Finding{noMerging, noNewline, noMerging}, "90"},
		{"the best that has run", []report.Finding{broken, noMerging}, "20 other-program"},
		{"none can be better", []report.Finding{broken, {}, accepted}, "100"},
		{"one is yet to come", []report.Finding{noNewline, {}}, ""},
	} {
		t.Run(test.name, func(t *testing.T) { expectResult(t, oneStudent(test.programs...), test.want) })
	}
}

func TestATypedMark(t *testing.T) {
	for typed, want := range map[string]string{
		" ７２,５ ": "72.5", "0": "0", " ": "100", "950": "no-number", "-5": "no-number", "1,000": "no-number",
	} {
		c := oneStudent(accepted)
		c.Apply(c.Enter(c.Students()[0], Mark, typed))
		expectResult(t, c, want)
	}
}

func TestAnEntryDoesNotOutliveItsReason(t *testing.T) {
	addAccepted := func(c *Class) {
		c.Apply(upload("@ann/late.c=late"))
		c.Apply(c.Found(c.Unmarked()[0], accepted))
	}
	for _, test := range []struct {
		field                   Field
		change                  func(*Class)
		text, outdated, renewed string
	}{
		{Mark, addAccepted, "0", "outdated-mark", "0"},
		{Comment, addAccepted, "Nothing merges.", "100 outdated-entry", "100"},
		{Pick, addAccepted, "0.c", "20 outdated-entry", "20"},
		{Mark, func(c *Class) { c.Apply(SetPoints(report.Merging, 130)) }, "66", "other-total", "66"},
	} {
		c := oneStudent(noMerging)
		c.Apply(c.Enter(c.Students()[0], test.field, test.text))
		test.change(c)
		expectResult(t, c, test.outdated)
		c.Apply(c.Confirm(c.Students()[0]))
		expectResult(t, c, test.renewed)
	}
}

func TestAMendCountsOnlyAsItWasChecked(t *testing.T) {
	c := oneStudent(broken)
	file := c.Files[0]
	c.Apply(c.Edit(file, source.File{Text: "mended"}))
	c.Apply(c.Found(c.MendOf(file).Check, accepted))
	expectResult(t, c, "100")
	c.Apply(c.Edit(file, source.File{Text: "rubbish"}))
	expectResult(t, c, "0 compile-error")
	c.Apply(c.Edit(file, c.Source(file)))
	if c.MendOf(file) != nil {
		t.Error("what was handed in is a mend")
	}

	c = oneStudent(noMerging)
	c.Apply(c.Edit(c.Files[0], source.File{Text: "tried out"}))
	c.Apply(c.Found(c.MendOf(c.Files[0]).Check, accepted))
	expectResult(t, c, "20")
}

func TestAMarkOutlastsAFailedSearchForItsCause(t *testing.T) {
	seeking := noMerging
	seeking.Seeking = true
	c := oneStudent(seeking)
	c.Apply(c.Found(c.Undiagnosed()[0], Failure(ErrDamaged)))
	expectResult(t, c, "20")
}

func TestOneMistakeIsOneCard(t *testing.T) {
	failed := func(kind fact.Kind, mistake string) Result {
		p := CheckedFile{Finding: working(noMerging, report.Reads, report.Counts, report.Falls, report.Prints)}
		p.Diagnosis = report.Diagnosis{Stage: report.Merges, Kind: kind}
		if mistake != "" {
			p.Diagnosis.Mistakes = []mistakes.Mistake{{ID: mistake}}
		}
		return Result{Program: p, HasMark: true}
	}
	s := Summarise([]Result{
		{
			Program: Nothing(""), Doubts: []fact.Fact{fact.Of("class.doubt.not-run")},
		}, {Program: CheckedFile{Finding: accepted}, HasMark: true},
		{IsWaiting: true}, {Program: CheckedFile{Finding: broken}},
		failed("cause.enough.one", ""), failed("cause.merge.twice", ""), failed("cause.enough.two", "merges-twice-up"),
		failed("cause.merge.from-top", "merges-twice-down"), failed("cause.merge.past", ""), failed("advice.column", "merges-past"),
	})
	want := "{7 1 1 8 [7 7 7 1 1 7] [{fault.merges-twice() [5 6 7]} {mistake.merges-past() [8 9]} " +
		"{fault.compile-error() [3]} {progress.stuck.merges() [4]}]}"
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
