package programview

import (
	"fmt"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// stuckAt returns the finding of a program whose falling and merging are in some states.
func stuckAt(kind fact.Kind, falls, merges report.State) report.Finding {
	return report.Finding{
		Progress:  &report.Progress{Stages: [6]report.State{report.Works, report.Works, falls, merges}},
		Diagnosis: report.Diagnosis{Stage: report.Falls, Facts: []fact.Fact{{Kind: kind}}},
		Hints:     make([]report.Hint, 3),
	}
}

func scoring(right int, f report.Finding) report.Finding {
	f.Progress.Right = right
	return f
}

func TestTheMemoryTellsWhatAChangeHasDone(t *testing.T) {
	var m memory
	for _, step := range []struct {
		text  string
		found report.Finding
		want  string
	}{
		{"a", stuckAt("cause.fall.short", report.Fails, report.Unwritten), "[]"},
		{"b", scoring(72, stuckAt("cause.unwritten.merges", report.Works, report.Unwritten)), "[falls]"},
		{"b", scoring(72, stuckAt("cause.unwritten.merges", report.Works, report.Unwritten)), "[falls]"},
		{"does not compile", report.Finding{}, "[falls]"},
		{"c", stuckAt("cause.fall.up", report.Fails, report.Unknown), "[]falls"},
	} {
		m.note(source.File{Text: step.text}, step.found)
		if got := fmt.Sprint(m.change.mended, m.change.broken); got != step.want {
			t.Errorf("after %q, the stages that are mended and broken are %s, want %s", step.text, got, step.want)
		}
	}
	if m.change.before.file.Text != "b" {
		t.Errorf("the way back leads to %q", m.change.before.file.Text)
	}
}

func TestAChangeThatCostsNoCaseHasBrokenNothing(t *testing.T) {
	var m memory
	m.note(source.File{Text: "a"}, stuckAt("cause.value.sum", report.Works, report.Fails))
	m.note(source.File{Text: "b"}, stuckAt("cause.undone.too-early", report.Fails, report.Works))
	if got := fmt.Sprint(m.change.mended, m.change.broken); got != "[merges]" {
		t.Errorf("the stages that are mended and broken are %s", got)
	}
}

func TestTheSameCauseOpensAHintFromItsThirdTimeOn(t *testing.T) {
	var m memory
	var given []int
	for i, kind := range []fact.Kind{"a", "a", "a", "a", "a", "a", "b"} {
		m.note(source.File{Text: fmt.Sprint(i)}, stuckAt(kind, report.Fails, report.Unknown))
		given = append(given, m.hintsGiven)
	}
	if got := fmt.Sprint(given); got != "[0 0 1 2 3 3 0]" {
		t.Errorf("the hints that are open are %s", got)
	}
}
