package explain

import (
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/words"
)

func walkColumn(c engine.Column, n int) []Step {
	return Walk(judge.Case{N: n, Board: engine.Board{}.WithColumn(0, c)})
}

func TestSentencesAndMarks(t *testing.T) {
	const fall, merge, fallAgain = 1, 2, 3
	for _, test := range []struct {
		column engine.Column
		step   int
		last   string
		marks  [engine.Size]Mark
	}{
		{engine.Column{2, 4, 0, 8}, fall, "the 2 and 4 fall, because tiles drop through spaces.", [...]Mark{"", Fell, Fell, ""}},
		{engine.Column{0, 0, 2, 2}, merge, "2 and 2 are equal neighbours, so they merge into 4.", [...]Mark{"", "", "", Merged}},
		{
			engine.Column{0, 2, 2, 4}, merge,
			"the new 4 does not merge with the 4 below it, because a tile merges once per slide.",
			[...]Mark{"", "", Merged, Held},
		},
		{
			engine.Column{0, 4, 2, 2}, merge,
			"the new 4 does not merge with the 4 above it, because a tile merges once per slide.",
			[...]Mark{"", Held, "", Merged},
		},
		{
			engine.Column{2, 2, 2, 2}, merge,
			"the two new 4s do not merge with each other, because a tile merges once per slide.",
			[...]Mark{"", Merged, "", Merged},
		},
		{
			engine.Column{0, 2, 2, 2}, merge,
			"of the three 2s, the lower two merge into 4, because pairs are taken from the bottom.",
			[...]Mark{"", Held, "", Merged},
		},
		{engine.Column{2, 4, 2, 0}, merge, "the two 2s do not merge, because the 4 is between them.", [...]Mark{"", Held, "", Held}},
		{engine.Column{0, 8, 2, 2}, fallAgain, "the 8 falls into the hole that a merge left.", [...]Mark{"", "", Fell, ""}},
	} {
		step := walkColumn(test.column, 1)[test.step]
		if got := words.English.Tell(step.Facts[len(step.Facts)-1]); got != "Column 1: "+test.last {
			t.Errorf("%v: got %q, want %q", test.column, got, test.last)
		}
		for row, want := range test.marks {
			if got := step.Marks[row][0]; got != want {
				t.Errorf("%v: row %d is marked %q, want %q", test.column, row+1, got, want)
			}
		}
	}
}

func TestAStepThatChangesNothingSaysWhy(t *testing.T) {
	row := Walk(judge.Case{N: 1, Board: engine.Board{{2, 2, 2, 2}}})
	for want, step := range map[string]Step{
		"No two equal tiles touch in a column, so nothing merges.": row[2],
		"No tile stands above a hole, so nothing falls.":           walkColumn(engine.Column{0, 0, 2, 2}, 1)[3],
	} {
		if got := words.English.Tell(step.Facts...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	settled := walkColumn(engine.Column{0, 0, 0, 2}, 0)
	if got := settled[len(settled)-1].Facts[0].Kind; got != "step.no-slide" {
		t.Errorf("a settled board with N = 0 ends in %s", got)
	}
}

func TestEndings(t *testing.T) {
	for n, want := range map[int]string{
		0:          "N is 0, so the board does not slide at all.",
		1:          "Another slide would change the board, but N is 1, so it stays as it is.",
		2:          "That was the last slide.",
		3:          "The board has settled: slide 3 changes nothing.",
		judge.MaxN: "The board has settled: the remaining slides, 3 to 2147483647, change nothing.",
	} {
		steps := walkColumn(engine.Column{0, 2, 2, 4}, n)
		if got := words.English.Tell(steps[len(steps)-1].Facts[0]); got != want {
			t.Errorf("N = %d: got %q, want %q", n, got, want)
		}
	}
}

func TestEveryMergeGetsOneSentence(t *testing.T) {
	for code := range 256 {
		var c engine.Column
		for row := range c {
			c[row] = 1 << (code >> (2 * row) & 3) &^ 1
		}
		steps := walkColumn(c, 3)
		merges := 0
		for _, step := range steps {
			told := words.English.Tell(step.Facts...)
			if told == "" || strings.Contains(told, "step.") {
				t.Errorf("%v: %q says nothing", c, step.Title)
			}
			merges += strings.Count(told, "merge into")
		}
		first, last := steps[0].Board, steps[len(steps)-1].Board
		if want := last.Spaces()[0] - first.Spaces()[0]; merges != want || last != first.Slide(3) {
			t.Errorf("%v: %d merges told, want %d; the walk ends at %v", c, merges, want, last)
		}
	}
}
