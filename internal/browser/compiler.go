package browser

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

var (
	errStuck    = fact.NewError("compiler.stuck")
	errNoWorker = fact.NewError("compiler.no-worker")
)

// CompilerSize returns the bytes to download, or 0 if the site has no compiler.
func CompilerSize() int { return shell().Get("compilerSize").Int() }

// HasCompiler reports whether the compiler is stored. It blocks.
func HasCompiler() bool {
	stored, err := await(shell().Call("hasCompiler"))
	return err == nil && stored.Truthy()
}

// A Build is a source, and what its variables hold before they are set.
type Build struct{ Source, Garbage string }

// The kinds of garbage, as Clang names them.
const (
	Pattern = "pattern"
	Zero    = "zero"
)

// A Reporter is told how far a job has come.
type Reporter func(stage fact.Fact, done, total int)

// A Compiler is the page's end of web/worker/worker.js. It takes one request at
// a time. Its methods block, so no event handler may call them.
type Compiler struct {
	worker   app.Value // nil until needed, and after a stop
	listener app.Func
	replies  chan app.Value
	report   Reporter
	build    Build // of the program that Run runs
}

// Remove frees the compiler's space.
func (c *Compiler) Remove() {
	c.stop()
	_, _ = await(shell().Call("removeCompiler")) // What is left shows in HasCompiler.
}

func (c *Compiler) start(ctx context.Context) error {
	replies := make(chan app.Value, 1)
	c.replies, c.listener = replies, app.FuncOf(func(_ app.Value, args []app.Value) any {
		switch data := args[0].Get("data"); { // An error event has none.
		case data.Truthy() && data.Get("progress").Truthy():
			done, total := data.Get("progress").Int(), CompilerSize()
			label := fact.Of("stage.downloading", (total+5e5)/1e6)
			if done >= total {
				label, total = fact.Of("stage.starting"), 0
			}
			c.report(label, done, total)
		case len(replies) == 0:
			replies <- data
		}
		return nil
	})
	if try(func() { c.worker = shell().Call("newWorker", c.listener) }) != nil {
		c.listener.Release()
		return errNoWorker
	}
	// A download may rightly take any time, and Cancel ends it.
	_, err := c.ask(ctx, 24*time.Hour, map[string]any{"type": "load", "clang": shell().Get("clang"), "cache": shell().Get("compilerCache")})
	return err
}

func (c *Compiler) stop() {
	if c.worker != nil {
		c.worker.Set("onmessage", nil)
		c.worker.Set("onerror", nil)
		c.worker.Call("terminate")
		c.listener.Release()
		c.worker = nil
	}
}

// ask sends a request and waits for its reply. Any failure ends the worker.
func (c *Compiler) ask(ctx context.Context, patience time.Duration, request map[string]any) (reply app.Value, err error) {
	c.worker.Call("postMessage", request)
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		err = ctx.Err()
	case <-timer.C:
		err = errStuck
	case reply = <-c.replies:
		if !reply.Truthy() {
			err = errNoWorker
		} else if failure := reply.Get("error"); failure.Truthy() {
			err = &fact.Error{Fact: factOf(failure)}
		}
	}
	if err != nil {
		c.stop()
	}
	return reply, err
}

// Compile builds the source, and returns what Clang printed.
func (c *Compiler) Compile(ctx context.Context, b Build, report Reporter) (printed string, ok bool, err error) {
	c.build, c.report = b, report
	if c.worker == nil {
		if err := c.start(ctx); err != nil {
			return "", false, err
		}
	}
	report(fact.Of("stage.compiling"), 0, 0)
	reply, err := c.ask(ctx, time.Minute, map[string]any{"type": "compile", "source": b.Source, "garbage": b.Garbage})
	if err != nil {
		return "", false, err
	}
	return reply.Get("messages").String(), reply.Get("ok").Bool(), nil
}

// Run is a coach.Runner. The worker keeps the time itself, except inside the C
// library; a program that is stuck there costs the worker its life.
func (c *Compiler) Run(ctx context.Context, input string, limit time.Duration) (coach.Outcome, error) {
	const grace = 3 * time.Second
	if c.worker == nil {
		if _, _, err := c.Compile(ctx, c.build, c.report); err != nil {
			return coach.Outcome{}, err
		}
	}
	reply, err := c.ask(ctx, limit+grace, map[string]any{
		"type": "run", "input": input, "milliseconds": limit.Milliseconds(), "maxOutput": coach.MaxOutput,
	})
	if errors.Is(err, errStuck) {
		return coach.Outcome{Fault: judge.TimeLimit}, nil
	} else if err != nil {
		return coach.Outcome{}, err
	}
	return coach.Outcome{
		Output: reply.Get("output").String(),
		Stderr: reply.Get("stderr").String(),
		Fault:  judge.Verdict(reply.Get("fault").String()),
		Crash:  factOf(reply.Get("crash")),
		Line:   reply.Get("line").Int(),
	}, nil
}

// factOf reads a kind and its arguments from an array.
func factOf(v app.Value) (f fact.Fact) {
	for i := range v.Length() {
		f.Args = append(f.Args, v.Index(i).String())
	}
	if len(f.Args) > 0 {
		f.Kind, f.Args = f.Args[0], f.Args[1:]
	}
	return f
}
