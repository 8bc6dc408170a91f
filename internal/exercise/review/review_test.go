package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/words"
)

// session returns a window in which each sample was typed and rightly answered.
func session(format string) (text string) {
	for _, c := range judge.Samples() {
		text += fmt.Sprintf(format, c, judge.FormatAnswer(c.Solve()))
	}
	return text
}

func TestOutput(t *testing.T) {
	for _, test := range []struct {
		name, output, summary, difference, advice string
		right                                     bool
	}{
		{
			name: "exact", output: "2 2 1 1 \n2 1 3 1 \n3 0 2 1 \n3 3 3 3 \n", right: true,
			summary: "The numbers are right for cases 1 to 4.",
		},
		{
			name: "spaces lost", output: "2 2 1 1\n\n2 1 3 1\n3 0 2 1\n3 3 3 3", right: true,
			summary: "The numbers are right", difference: "space after the last number",
		},
		{
			name:   "from the page",
			output: "Sample Output\n2 2 1 1 \n2 1 3 1 \n3 0 2 1 \n3 3 3 3 \nEOF", right: true,
			summary: "right for cases 1 to 4.",
		},
		{
			name: "one a line", output: "2\n2\n1\n1\n", right: true,
			summary: "The numbers are right for case 1.", difference: "several lines",
			advice: "no answer for case 2",
		},
		{
			name: "no newlines", output: "2 2 1 1 2 1 3 1 3 0 2 1 3 3 3 3 ", right: true,
			summary: "right for cases 1 to 4.", difference: "newline at the end is missing",
		},
		{
			name: "wrong", output: "2 2 1 1 \n2 1 3 2 \n", summary: "Wrong in 1 of 2 cases.",
			difference: "Column 4 should have 1 empty cell, not 2.", advice: "no answer for case 3",
		},
		{name: "prompt", output: "Enter N: 2 2 1 1 \n", right: true, summary: "right for case 1.", advice: "no answer for case"},
		{name: "glued", output: "2211", summary: "Wrong", difference: "run together", advice: "no answer for case"},
		{name: "slash n", output: "2 2 1 1 /n", summary: "Wrong", difference: "backslash", advice: "no answer for case"},
		{name: "counter kept", output: "2 4 5 6", summary: "Wrong", difference: "start at 0 for each column", advice: "no answer for case"},
		{name: "whole console", output: judge.Samples()[0].String() + "2 2 1 1 \n\n------------\n" +
			"Process exited after 1.2 seconds\nPress any key to continue . . .",
			right: true, summary: "right for case 1.", advice: "no answer for case"},
		{name: "only the echo", output: judge.Samples()[0].String(), summary: "found no answer"},
		{name: "too many", output: strings.Repeat("2 2 1 1 \n", 5), summary: "cannot tell which case each line is for: there are 5 lines"},
		{name: "shell", output: session("$ ./a.out\n%s%s"), right: true, summary: "right for cases 1 to 4."},
		{
			name: "PowerShell", output: session("PS C:\\lab9> .\\a.exe\n%s%s") + "PS C:\\lab9> ",
			right: true, summary: "right for cases 1 to 4.",
		},
		{name: "a prompt for a newline",
			output: "2 2 1 1 ann@pc:~/lab9$ ./a.out\n2 1 3 1 PS C:\\lab9> \n3 0 2 1 請按任意鍵繼續 . . .\n3 3 3 3 %\n",
			right:  true, summary: "right for cases 1 to 4.", difference: "newline at the end is missing"},
		{name: "rubbish", output: "8387776 2 1 1", summary: "Wrong", difference: "never set, or an address", advice: "no answer for case"},
		{name: "a stray line", output: "N=1\n2 2 1 1 \n2 1 3 1 \n3 0 2 1 \n3 3 3 3 \n", right: true, summary: "right for cases 1 to 4."},
		{name: "a stray line for a run", output: "2 2 1 1 \noops\n3 0 2 1 \n", summary: "cannot tell which case"},
		{
			name: "out of order", output: judge.Samples()[2].String() + "3 0 2 1 \n", right: true,
			summary: "right for case 3.", advice: "no answer for case 1",
		},
		{name: "a crash in Dev-C++", summary: "Wrong in 1 of 4",
			difference: "crashed. Its window says: Process exited after 1 seconds with return value 3221225477",
			output: strings.Replace(session(
				"%s%s\n--------------------------------\nProcess exited after 1 seconds with return value 0\n請按任意鍵繼續 . . .\n",
			),
				"2 1 3 1 \n\n--------------------------------\nProcess exited after 1 seconds with return value 0",
				"\n--------------------------------\nProcess exited after 1 seconds with return value 3221225477", 1)},
		{
			name:    "a crash without an echo",
			output:  "2 2 1 1 \nSegmentation fault (core dumped)\n3 0 2 1 \n3 3 3 3 \n",
			summary: "Wrong in 1 of 4", difference: "crashed",
		},
		{name: "a board", output: "0 0 0 0\n0 0 64 128\n2 2 8 16\n8 4 2 4\n", summary: "looks like a board"},
		{name: "a debug board", output: "0 0 0 0\n0 0 64 128\n2 2 8 16\n8 4 2 4\n2 2 0 1 \n",
			summary: "Wrong in 1 of 1", difference: "Column 3 should have 1 empty cell, not 0.", advice: "no answer for case 2"},
		{name: "an echo, and two debug boards",
			output:  judge.Samples()[3].String() + strings.Repeat("0 0 0 0\n0 0 0 0\n0 0 0 0\n4 4 4 4\n\n", 2) + "3 3 3 2 \n",
			summary: "Wrong in 1 of 1", difference: "Column 4 should have 3 empty cells, not 2.", advice: "no answer for case 1"},
		{
			name:   "the exercise's own",
			output: "2 2 1 1  \n      \n2 1 3 1\n\n3 0 2 1  \n\n3 3 3 3\n  \n", right: true,
			summary: "right for cases 1 to 4.",
		},
	} {
		review := Output(judge.Samples(), nil, test.output)
		difference, advice := "", words.English.Tell(review.Advice)
		if len(review.Differences) > 0 {
			difference = words.English.Tell(review.Differences[0].Advice...)
		} else if review.Spacing != nil {
			difference = words.English.Tell(review.Spacing.Advice...)
		}
		has := func(text, part string) bool { return strings.Contains(text, part) && (text == "") == (part == "") }
		if review.Right != test.right || !has(words.English.Tell(review.Summary), test.summary) ||
			!has(difference, test.difference) || !has(advice, test.advice) {
			t.Errorf("%s: got %+v", test.name, review)
		}
	}
}

func TestFollowingTheNextBoardEndsAtOneMistake(t *testing.T) {
	for _, m := range mistakes.Known {
		if !slices.ContainsFunc(judge.Samples(), func(c judge.Case) bool { return m.Rules[0](c) != c.Solve() }) {
			continue // The samples give no wrong output to start from.
		}
		cases := judge.Samples()
		var review Review
		for range 4 {
			output := ""
			for _, c := range cases {
				output += judge.FormatAnswer(m.Rules[0](c))
			}
			review = Output(cases, nil, output)
			if review.Next == nil {
				break
			}
			cases = append(cases, *review.Next)
		}
		if got := review.Mistakes; len(got) != 1 || got[0].ID != m.ID {
			t.Errorf("%s: left with %v after %d cases", m.ID, got, len(cases))
		}
	}
}
