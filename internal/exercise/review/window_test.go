package review

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slide2048/engine"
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
			if !r.Right || r.Answered != 2 || len(r.Other) == 0 || r.Caution.IsZero() == isOwn ||
				(r.Spacing != nil) != strings.Contains(name, "no-newline") {
				t.Errorf("%s: got %+v", name, r)
			}
		}
	}
}

func TestFaultsAreCaughtInAnyWindow(t *testing.T) {
	for _, folder := range []string{"shells", "prompts"} {
		for name, window := range windows(t, folder) {
			r := reviewOf(strings.Replace(window, "2 1 3 1", "2 1 3 2", 1))
			if r.Right || len(r.Differences) != 1 || r.Differences[0].Index != 1 ||
				r.Differences[0].Advice[0].String() != "advice.column(4, 1, 2)" {
				t.Errorf("%s with a wrong number: got %+v", name, r)
			}
			r = reviewOf(strings.Replace(window, "2 1 3 1 ", "Segmentation fault (core dumped)\n", 1))
			if r.Right || len(r.Differences) != 1 || r.Differences[0].Index != 1 || r.Differences[0].Advice[0].Kind != "review.crash" {
				t.Errorf("%s with a crash: got %+v", name, r)
			}
			for _, debug := range []string{"7\n", "0 0 2 4\n", "3 1\n2 0\n", judge.Samples()[1].String()} {
				r = reviewOf(strings.Replace(window, "2 1 3 1", debug+"2 1 3 1", 1))
				// Nothing tells that from typing.
				isEcho := debug == judge.Samples()[1].String() &&
					(!strings.Contains(window, "8 2 4 0") || strings.Contains(window, "$ cat"))
				if blamesFirst := len(r.Differences) > 0 && r.Differences[0].Index != 1; r.Right &&
					r.Caution.IsZero() && !isEcho || blamesFirst {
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

// told returns all that a review says, but for what it passes over.
func told(r Review) string {
	text := fmt.Sprint(r.Summary, r.Notes)
	for _, d := range r.Differences {
		text += fmt.Sprint(" case ", d.Index+1, d.Advice)
	}
	return text
}

func TestWindowsWithSlipsOfTheStudents(t *testing.T) {
	const columns = " case 2 [advice.column(1, 2, 3) advice.column(2, 1, 2)"
	all := windows(t, "slips")
	for name, want := range map[string]string{
		"all-cases-at-once.txt": "review.wrong(1, 2) [review.to-shell()]" + columns + "]",
		"ctrl-c-then-a-run.txt": "review.wrong(1, 1) []" + columns + "]",
		"void-main.txt": "review.wrong(1, 1) []" + columns +
			" review.status(Process exited after 2.1 seconds with return value 10)]",
		"wrong-then-right.txt": "review.wrong(1, 2) [review.last-run()] case 3 [advice.column(1, 3, 2)]",
		"mistyped-tile.txt":    "review.mistyped(2, 3, 4, 32, 23) []",
	} {
		if got := told(Output(judge.Samples(), nil, all[name])); got != want {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

// shells have a prompt, and a complaint about a line that starts with a number.
var shells = []struct{ prompt, complaint string }{
	{"ann@pc:~/lab9$ ", "%[1]s: command not found\n"},
	{"ann@mac lab9 % ", "zsh: command not found: %[1]s\n"},
	{`C:\lab9>`, "'%[1]s' 不是內部或外部命令、可執行的程式或批次檔。\n\n"},
	{`PS C:\lab9> `, "At line:1 char:3\n+ %[2]s+   ~\nUnexpected token in expression or statement.\n"},
}

// randomWindow returns one with slips of the student's, and what the program printed in the last whole run of each case.
func randomWindow(r *rand.Rand, cases []judge.Case) (window string, printed map[int]engine.Counts) {
	shell, printed := shells[r.IntN(len(shells))], map[int]engine.Counts{}
	for range 1 + r.IntN(5) {
		index := r.IntN(len(cases))
		typed, answer := cases[index], cases[index].Solve()
		if r.IntN(2) == 0 {
			answer[r.IntN(engine.Size)] = r.IntN(engine.Size + 1)
		}
		window += shell.prompt + "./a\n"
		switch r.IntN(6) {
		case 0:
			window += typed.String() + "^C\n"
			continue
		case 1:
			*typed.Number(1 + r.IntN(16)) = 23
		default:
			printed[index] = answer
		}
		window += typed.String() + judge.FormatAnswer(answer)
		for line := range strings.Lines(strings.Repeat(cases[r.IntN(len(cases))].String(), r.IntN(4)/3)) {
			window += shell.prompt + line + fmt.Sprintf(shell.complaint+"%.0[2]s", strings.Fields(line)[0], line)
		}
	}
	return window + shell.prompt, printed
}

func TestAWindowIsNeverMisquoted(t *testing.T) {
	cases := judge.Samples()
	for seed := range uint64(2000) {
		window, printed := randomWindow(rand.New(rand.NewPCG(seed, 0)), cases)
		review, want, got := Output(cases, nil, window), map[int]string{}, map[int]string{}
		for index, answer := range printed {
			if answer != cases[index].Solve() {
				want[index] = judge.FormatAnswer(answer)
			}
		}
		for _, d := range review.Differences {
			got[d.Index] = d.Got
		}
		if !maps.Equal(got, want) || review.Answered != len(printed) || review.Right != (len(printed) > 0 && len(want) == 0) {
			t.Fatalf("seed %d: %s, for\n%s", seed, told(review), window)
		}
	}
}
