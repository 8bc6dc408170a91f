// Package program compiles and runs students' programs as processes. Nothing
// here is a sandbox: a program can do whatever the user can.
package program

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"slide2048/internal/coach"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// A Command is a program and how to start it.
type Command struct {
	Args []string
	Dir  string   // empty for the current directory
	Env  []string // added to the environment
}

var errFlood = errors.New("too much output")

// Run is a coach.Runner. When it returns, the process and those it started
// are gone.
func (c Command) Run(parent context.Context, input string, limit time.Duration) (coach.Outcome, error) {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	stdout, err := newCapture(func() { stop(errFlood) })
	if err != nil {
		return coach.Outcome{}, err
	}
	stderr, err := newCapture(func() {})
	if err != nil {
		stdout.finish()
		return coach.Outcome{}, err
	}

	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env = c.Dir, append(os.Environ(), c.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout.writer, stderr.writer
	killStrays := isolate(cmd)
	if err = cmd.Start(); err == nil {
		timer := time.AfterFunc(limit, func() { stop(context.DeadlineExceeded) })
		err = cmd.Wait()
		timer.Stop()
		killStrays()
	}
	outcome := coach.Outcome{Output: stdout.finish(), Stderr: stderr.finish()}

	switch cause := context.Cause(ctx); {
	case parent.Err() != nil || cmd.ProcessState == nil:
		return outcome, cmp.Or(parent.Err(), err)
	case errors.Is(cause, errFlood):
		outcome.Fault = judge.OutputLimit
	case cause != nil:
		outcome.Fault = judge.TimeLimit
	case !cmd.ProcessState.Success():
		outcome.Fault, outcome.Crash = judge.RuntimeError, fact.Of("crash.process", cmd.ProcessState)
	}
	return outcome, nil
}

// A capture keeps the start of what is written to a pipe. With a pipe of our
// own, Wait returns when the process ends, even if its children hold the pipe.
type capture struct {
	reader, writer *os.File
	text           []byte
	reading        sync.WaitGroup
}

func newCapture(onFlood func()) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer}
	c.reading.Go(func() {
		// Reading fails only when finish gives up on the pipe.
		if c.text, _ = io.ReadAll(io.LimitReader(reader, coach.MaxOutput+1)); len(c.text) > coach.MaxOutput {
			c.text = c.text[:coach.MaxOutput]
			onFlood()
			_, _ = io.Copy(io.Discard, reader)
		}
	})
	return c, nil
}

func (c *capture) finish() string {
	_ = c.writer.Close()
	// A process that left its group may still hold the other end.
	giveUp := time.AfterFunc(time.Second, func() { _ = c.reader.Close() })
	c.reading.Wait()
	giveUp.Stop()
	_ = c.reader.Close()
	return string(c.text)
}
