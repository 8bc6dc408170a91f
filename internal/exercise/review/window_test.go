package review

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Each window in testdata answers the first two samples.
func windows(t *testing.T, folder string) map[string]string {
	found := map[string]string{}
	paths, _ := filepath.Glob("testdata/" + folder + "/*.txt")
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		found[filepath.Base(path)] = string(content)
	}
	if len(found) == 0 {
		t.Fatal("no window in", folder)
	}
	return found
}

func reviewOf(window string) Review { return Output(judge.Samples()[:2], nil, window) }

func TestOtherTextLeavesRightNumbersRight(t *testing.T) {
	for folder, isOwn := range map[string]bool{"shells": false, "prompts": true} {
		for name, window := range windows(t, folder) {
			r := reviewOf(window)
			if !r.Right || r.Answered != 2 || len(r.Other) == 0 || r.Caution.IsZero() == isOwn || (r.Spacing != nil) != strings.Contains(name, "no-newline") {
				t.Errorf("%s: got %+v", name, r)
			}
		}
	}
}

func TestFaultsAreCaughtInAnyWindow(t *testing.T) {
	for _, folder := range []string{"shells", "prompts"} {
		for name, window := range windows(t, folder) {
			r := reviewOf(strings.Replace(window, "2 1 3 1", "2 1 3 2", 1))
			if r.Right || len(r.Differences) != 1 || r.Differences[0].Index != 1 || r.Differences[0].Advice[0].String() != "advice.column(4, 1, 2)" {
				t.Errorf("%s with a wrong number: got %+v", name, r)
			}
			r = reviewOf(strings.Replace(window, "2 1 3 1 ", "Segmentation fault (core dumped)\n", 1))
			if r.Right || len(r.Differences) != 1 || r.Differences[0].Index != 1 || r.Differences[0].Advice[0].Kind != "review.crash" {
				t.Errorf("%s with a crash: got %+v", name, r)
			}
			for _, debug := range []string{"7\n", "0 0 2 4\n", "3 1\n2 0\n", judge.Samples()[1].String()} {
				r = reviewOf(strings.Replace(window, "2 1 3 1", debug+"2 1 3 1", 1))
				isEcho := debug == judge.Samples()[1].String() && (!strings.Contains(window, "8 2 4 0") || strings.Contains(window, "$ cat")) // Nothing tells that from typing.
				if blamesFirst := len(r.Differences) > 0 && r.Differences[0].Index != 1; r.Right && r.Caution.IsZero() && !isEcho || blamesFirst {
					t.Errorf("%s with the debug print %q: got %+v", name, debug, r)
				}
			}
		}
	}
}

func TestLinesThatCannotBePlacedBlameNoCase(t *testing.T) {
	samples := judge.Samples()
	for window, want := range map[string]fact.Kind{
		"$ ./a < 3.txt\n3 0 2 1 \n":                              "review.strays",
		"$ ./a < 3.txt\n3 0 2 2 \n":                              "review.fits-none",
		"1\n2 2 1 1 \n":                                          "review.stray-numbers",
		"$ ./a < 1.txt\n2 2 1 1 \n$ echo $?\n0\n":                "review.stray-numbers",
		samples[0].String() + samples[1].String() + "4 4 4 4 \n": "review.several-echoes",
	} {
		if r := Output(samples, nil, window); r.Summary.Kind != want || r.Right || r.Differences != nil {
			t.Errorf("%q: got %+v", window, r)
		}
	}
}
