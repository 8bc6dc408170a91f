package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
)

var (
	errNoCompiler = errors.New(`this copy of the page was built without the C compiler, because npm was missing; "slide2048 check" and the box for your output still work`)
	errStuck      = errors.New("the compiler took too long and was stopped; is there a macro or an #include that never ends?")
	errNoWorker   = errors.New("the compiler could not be started; reload the page, while online if you can")
)

// compilerSize returns the bytes to download, or 0 if the site has no compiler.
func compilerSize() int { return shell().Get("compilerSize").Int() }

// A build is a source, and what its variables hold before they are set.
type build struct{ source, garbage string }

// The kinds of garbage, as Clang names them.
const (
	pattern = "pattern"
	zero    = "zero"
)

// A compiler is the page's end of web/worker/worker.js. It takes one request at
// a time. Its methods block, so no event handler may call them, except stop.
type compiler struct {
	worker   app.Value // nil until needed, and after a stop
	listener app.Func
	replies  chan app.Value
	report   reporter
	build    build // of the program that run runs
}

func (c *compiler) start(ctx context.Context) error {
	replies := make(chan app.Value, 1)
	c.replies, c.listener = replies, app.FuncOf(func(_ app.Value, args []app.Value) any {
		switch data := args[0].Get("data"); { // An error event has none.
		case data.Truthy() && data.Get("progress").Truthy():
			done, total := data.Get("progress").Int(), compilerSize()
			label := "Downloading the compiler, " + megabytes(total) + "…"
			if done >= total {
				label, total = "Starting the compiler…", 0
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

func (c *compiler) stop() {
	if c.worker != nil {
		c.worker.Set("onmessage", nil)
		c.worker.Set("onerror", nil)
		c.worker.Call("terminate")
		c.listener.Release()
		c.worker = nil
	}
}

// ask sends a request and waits for its reply. Any failure ends the worker.
func (c *compiler) ask(ctx context.Context, patience time.Duration, request map[string]any) (reply app.Value, err error) {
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
			err = errors.New(failure.String())
		}
	}
	if err != nil {
		c.stop()
	}
	return reply, err
}

// compile builds the source, and returns what Clang printed.
func (c *compiler) compile(ctx context.Context, b build, report reporter) (printed string, ok bool, err error) {
	c.build, c.report = b, report
	if c.worker == nil {
		if err := c.start(ctx); err != nil {
			return "", false, err
		}
	}
	report("Compiling…", 0, 0)
	reply, err := c.ask(ctx, time.Minute, map[string]any{"type": "compile", "source": b.source, "garbage": b.garbage})
	if err != nil {
		return "", false, err
	}
	return reply.Get("messages").String(), reply.Get("ok").Bool(), nil
}

// run is a coach.Runner. The worker keeps the time itself, except inside the C
// library; a program that is stuck there costs the worker its life.
func (c *compiler) run(ctx context.Context, input string, limit time.Duration) (coach.Outcome, error) {
	const grace = 3 * time.Second
	if c.worker == nil {
		if _, _, err := c.compile(ctx, c.build, c.report); err != nil {
			return coach.Outcome{}, fmt.Errorf("restarting the compiler: %w", err)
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
		Detail: reply.Get("detail").String(),
		Line:   reply.Get("line").Int(),
	}, nil
}
