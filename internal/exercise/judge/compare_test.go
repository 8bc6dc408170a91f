package judge

import (
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/text/words"
)

func TestCompare(t *testing.T) {
	for _, test := range []struct {
		output string
		want   Verdict
		advice string
	}{
		{output: "2 2 1 1 \n", want: Accepted},
		{output: "2 2 1 1 \r\n", want: Accepted},
		{output: "2 2 1 1\n", want: PresentationError, advice: "The space after the last number is missing."},
		{output: "2 2 1 1 ", want: PresentationError, advice: "The newline at the end is missing."},
		{output: "2 2 1 1 \n\n", want: PresentationError, advice: "There is an extra newline."},
		{output: " 2 2 1 1\n", want: PresentationError, advice: "There is a space before the first number."},
		{output: "2\t2\t1\t1\t\n", want: PresentationError, advice: "Some number is not followed by exactly one space."},
		{output: "2\n2\n1\n1\n", want: PresentationError, advice: "The numbers are on several lines."},
		{output: "2 2 1 2 \n", want: WrongAnswer},
		{output: "02 2 1 1 \n", want: WrongAnswer},
		{output: "2211\n", want: WrongAnswer},
		{output: "Enter N: 2 2 1 1 \n", want: WrongAnswer},
		{output: "", want: WrongAnswer},
	} {
		if got := Compare(engine.Counts{2, 2, 1, 1}, test.output); got != test.want {
			t.Errorf("%q is %s, want %s", test.output, got, test.want)
		}
		if got := words.English.Tell(SpacingAdvice(test.output)); !strings.HasPrefix(got, test.advice) {
			t.Errorf("%q gets the advice %q, want %q", test.output, got, test.advice)
		}
	}
}

func TestReveal(t *testing.T) {
	if got, want := Reveal("2 \t\x1b[2J\r\n"), "2·→\uFFFD[2J↵\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := Reveal(strings.Repeat("a\n", 99)), strings.Repeat("a↵\n", 30)+"…"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
