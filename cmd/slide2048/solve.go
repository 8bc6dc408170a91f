package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"slide2048/internal/exercise/explain"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

const solveHelp = `Usage: slide2048 solve [-steps] [FILE...]

Prints the judge's answer for each case in the files. With no file, or for "-",
it reads standard input.`

func solve(args []string) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	steps := flags.Bool("steps", false, "explain every fall and merge before each answer")
	before, after, err := parse(flags, solveHelp, args)
	if err != nil {
		return err
	}
	files := slices.Concat(before, after)
	if len(files) == 0 {
		files = []string{"-"}
	}
	signal.Ignore(syscall.SIGPIPE)
	s := solver{out: bufio.NewWriterSize(os.Stdout, 64<<10), steps: *steps}
	for _, name := range files {
		err := s.solveFile(name)
		if failed := s.out.Flush(); isClosedPipe(failed) {
			return nil // Whoever was reading, such as head, has had enough.
		} else if failed != nil {
			return fmt.Errorf("cannot write the answers: %w", failed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isClosedPipe(err error) bool {
	const windowsNoData = syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && errors.Is(err, windowsNoData)
}

// A solver leaves write errors in out, which remembers the first.
type solver struct {
	judge.Solver
	out   *bufio.Writer
	steps bool
	cases int // explained so far
}

func (s *solver) solveFile(name string) error {
	file := os.Stdin
	if name == "-" {
		name = "stdin"
	} else {
		var err error
		if file, err = os.Open(name); err != nil {
			return err
		}
		defer file.Close()
	}
	reader := input.NewFileReader(flushFirst{file, s.out})
	for noted := 0; ; {
		c, err := reader.Read()
		for _, note := range reader.Notes()[noted:] {
			warn("%s:%d:%d: note: %s", name, note.Line, note.Column, tell(note.Cause))
			noted++
		}
		if err != nil {
			return s.explainError(name, err)
		}
		if s.steps {
			s.writeSteps(*c)
		}
		_, _ = s.out.Write(judge.AppendAnswer(s.out.AvailableBuffer(), s.Solve(c)))
	}
}

func (s *solver) explainError(name string, err error) error {
	if fault, ok := errors.AsType[*input.Error](err); ok && s.out.Flush() == nil {
		cause := tell(fault.Cause)
		if fault.Case > 0 {
			cause += fmt.Sprintf(" (in case %d)", fault.Case+1)
		}
		warn("%s:%d:%d: %s", name, fault.Line, fault.Column, cause)
		fmt.Fprint(os.Stderr, excerpt(fault))
		return errReported
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *solver) writeSteps(c judge.Case) {
	s.cases++
	if s.cases > 1 {
		fmt.Fprintln(s.out)
	}
	fmt.Fprintf(s.out, "Case %d\n\n", s.cases)
	for _, step := range explain.Walk(c) {
		fmt.Fprintln(s.out, tell(step.Title))
		for _, row := range step.Board {
			fmt.Fprintf(s.out, "%6d%6d%6d%6d\n", row[0], row[1], row[2], row[3])
		}
		for _, f := range step.Facts {
			fmt.Fprintln(s.out, " ", tell(f))
		}
		fmt.Fprintln(s.out)
	}
}

// flushFirst sends out the answers so far before it waits for more input.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
