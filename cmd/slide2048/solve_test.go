package main

import (
	"bufio"
	"io"
	"os"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
)

const (
	sample  = "1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"
	answer  = "2 2 1 1 \n"
	answers = answer + "2 1 3 1 \n3 0 2 1 \n3 3 3 3 \n"
)

func TestSolve(t *testing.T) {
	samples := write(t, "samples.in", judge.FormatCases(judge.Samples()...))
	bad := write(t, "bad.in", sample+"1\n2 2 6 128\n")
	for name, test := range map[string]struct {
		input string
		args  []string
		want  ending
	}{
		"standard input": {input: sample, want: ending{stdout: answer}},
		"files and dash": {input: sample, args: []string{samples, "-", samples}, want: ending{stdout: answers + answer + answers}},
		"note": {input: strings.ReplaceAll(sample+sample, " ", "\u00a0"), want: ending{
			stdout: answer + answer,
			stderr: "slide2048: stdin:2:2: note: scanf(\"%d\") would stop at a no-break space (U+00A0)\n",
		}},
		"error after a case": {args: []string{bad, samples}, want: ending{
			stdout: answer,
			stderr: "slide2048: " + bad +
				":7:5: \"6\" is not a power of two; expected a tile: 0 for a space, or 1, 2, 4, 8 ... 8192 (in case 2)\n2 2 6 128\n    ^\n",
			status: 1,
		}},
		"missing file": {
			args: []string{"--", "-none"}, want: ending{stderr: "slide2048: open -none: no such file or directory\n", status: 1},
		},
	} {
		if got := finish(t, command(t, test.input, append([]string{"solve"}, test.args...)...)); got != test.want {
			t.Errorf("%s: got %+v\nwant %+v", name, got, test.want)
		}
	}
}

func TestSolveSteps(t *testing.T) {
	got := finish(t, command(t, "5  0 0 0 0  2 0 0 0  2 0 0 0  4 0 0 0", "solve", "-steps"))
	const merge = `Slide 1: merge
     0     0     0     0
     0     0     0     0
     4     0     0     0
     4     0     0     0
  Column 1: 2 and 2 are equal neighbours, so they merge into 4.
  Column 1: the new 4 does not merge with the 4 below it, because a tile merges once per slide.
`
	if !strings.Contains(got.stdout, merge) || !strings.Contains(got.stdout, "3 to 5, change nothing") ||
		!strings.HasSuffix(got.stdout, "\n3 4 4 4 \n") {
		t.Errorf("got\n%s", got.stdout)
	}
}

func TestSolveAnswersWhileInputIsOpen(t *testing.T) {
	cmd := command(t, "", "solve")
	cmd.Stdin = nil
	in, out := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for range 3 {
		for line := range strings.Lines(sample) {
			must(io.WriteString(in, line))
		}
		if got := must(out.ReadString('\n')); got != answer {
			t.Errorf("got %q", got)
		}
	}
	in.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestSolveWithBrokenOutput(t *testing.T) {
	reader, closedPipe, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer closedPipe.Close()
	cmd := command(t, strings.Repeat(sample, 20000), "solve")
	cmd.Stdout = closedPipe
	if got := finish(t, cmd); got != (ending{}) {
		t.Errorf("into a closed pipe: got %+v, want a quiet end", got)
	}

	readOnly := must(os.Open(write(t, "out", "")))
	defer readOnly.Close()
	cmd = command(t, sample, "solve")
	cmd.Stdout = readOnly
	if got := finish(t, cmd); got.status != 1 || !strings.Contains(got.stderr, "cannot write the answers") {
		t.Errorf("into a read-only file: got %+v", got)
	}
}
