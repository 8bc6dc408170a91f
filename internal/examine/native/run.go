// Package native compiles and runs students' programs as processes. Nothing
// here is a sandbox: a program can do whatever the user can.
package native

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"slide2048/internal/examine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// A Command is a program and how to start it.
type Command struct {
	Args     []string
	Dir      string        // empty for the current directory
	Env      []string      // added to the environment
	Time     time.Duration // the CPU time that one run may take
	MemoryMB int           // resident; 0 for any amount

	capsAddresses bool // at AddressSpaceMB, which holds even while we are paused
}

// hurry is how many times sooner a hurried run is given up.
const hurry = 20

var errFlood = errors.New("too much output")

// Executable returns the command as one that has no variants.
func (c Command) Executable() examine.Executable {
	return examine.Executable{Run: c.runCase, Parallel: runtime.GOMAXPROCS(0)}
}

func (c Command) runCase(ctx context.Context, run examine.Run) (report.Outcome, error) {
	if run.Hurried {
		c.Time /= hurry
	}
	return c.run(ctx, run.Input())
}

// run runs the command once. When it returns, the process and those it started
// are gone.
func (c Command) run(parent context.Context, input string) (report.Outcome, error) {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	stdout, stderr := &capture{onFlood: func() { stop(errFlood) }}, &capture{onFlood: func() {}}
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env = c.Dir, append(os.Environ(), c.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.WaitDelay = time.Second // A child that has left the group may still hold the pipes.
	killChildren := isolate(cmd)
	err := cmd.Start()
	if err == nil {
		if c.capsAddresses {
			capAddresses(cmd.Process.Pid)
		}
		watching, done := context.WithCancel(ctx)
		go c.enforce(watching, cmd.Process, stop, killChildren)
		err = cmd.Wait()
		done()
		killChildren()
	}
	outcome := report.Outcome{Output: string(stdout.text), Stderr: string(stderr.text)}

	switch cause, state := context.Cause(ctx), cmd.ProcessState; {
	case parent.Err() != nil || state == nil:
		return outcome, cmp.Or(context.Cause(parent), err)
	case errors.Is(cause, errFlood):
		outcome.Fault = judge.OutputLimit
	case errors.Is(cause, errMemory):
		outcome.Fault, outcome.Crash = judge.RuntimeError, outOfMemory(c.MemoryMB)
	case cause != nil || state.UserTime()+state.SystemTime() > c.Time:
		outcome.Fault = judge.TimeLimit
	case !state.Success():
		outcome.Fault, outcome.Crash = judge.RuntimeError, crashOf(state, outcome.Stderr)
	}
	return outcome, nil
}

// A capture keeps the start of what is written to it.
type capture struct {
	text    []byte
	onFlood func()
}

func (c *capture) Write(p []byte) (int, error) {
	room := report.MaxOutput - len(c.text)
	c.text = append(c.text, p[:min(len(p), room)]...)
	if len(p) > room {
		c.onFlood()
	}
	return len(p), nil
}
