package browser

import (
	"context"
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// HasCompiler reports whether the site was built with the compiler.
func HasCompiler() bool { return shell().Get("hasCompiler").Truthy() }

// SavesData reports whether the browser asks sites to download no more than they must.
func SavesData() bool {
	connection := app.Window().Get("navigator").Get("connection")
	return connection.Truthy() && connection.Get("saveData").Truthy()
}

// CompilerSizes tell how much of the compiler is on this device, in bytes.
type CompilerSizes struct {
	Stored     int
	Missing    int // what a program in C would still have to download
	MissingCPP int // what one in C++ would need besides
}

// MeasureCompiler looks into the browser's caches. It blocks.
func MeasureCompiler() CompilerSizes {
	v, _ := await(shell().Call("measureCompiler")) // Caches that cannot be opened hold nothing.
	return CompilerSizes{v.Get("stored").Int(), v.Get("missing").Int(), v.Get("missingCPP").Int()}
}

// RemoveCompiler frees the compiler's space. It blocks.
func RemoveCompiler() {
	_, _ = await(shell().Call("removeCompiler")) // What is left shows when the compiler is next measured.
}

// Announce makes the other tabs look again at what is stored.
func Announce() { shell().Call("announce") }

// An Examiner is the page's end of web/worker/worker.js. It takes one job at a time.
type Examiner struct {
	worker   app.Value // nil until needed, and after a stop
	listener app.Func
	replies  chan job.Reply
}

// IsLoaded reports whether a job would start without loading the compiler.
func (e *Examiner) IsLoaded() bool { return e.worker != nil }

// Start loads the compiler, unless it is loaded. It does not block.
func (e *Examiner) Start() error {
	if e.worker != nil {
		return nil
	}
	replies := make(chan job.Reply, 1000)
	e.replies, e.listener = replies, app.FuncOf(func(_ app.Value, args []app.Value) any {
		var reply job.Reply
		if data := args[0].Get("data"); !data.Truthy() || json.Unmarshal([]byte(data.String()), &reply) != nil {
			reply.Error = fact.Of("compiler.no-worker") // An error event has no data.
		}
		replies <- reply
		return nil
	})
	if try(func() { e.worker = shell().Call("newWorker", e.listener) }) != nil {
		e.listener.Release()
		return fact.NewError("compiler.no-worker")
	}
	return nil
}

// Stop ends the worker, and frees its memory.
func (e *Examiner) Stop() {
	if e.worker != nil {
		e.worker.Set("onmessage", nil)
		e.worker.Set("onerror", nil)
		e.worker.Call("terminate")
		e.listener.Release()
		e.worker = nil
	}
}

// Do runs a job, and returns its last reply. It blocks. Any failure ends the worker.
func (e *Examiner) Do(ctx context.Context, request job.Request, meanwhile func(job.Reply)) (job.Reply, error) {
	if err := e.Start(); err != nil {
		return job.Reply{}, err
	}
	if request.Find {
		e.worker.Call("postMessage", shell().Get("uploads"))
	}
	text, _ := json.Marshal(request) // Strings and numbers always encode.
	e.worker.Call("postMessage", string(text))

	reply, err := e.await(ctx, meanwhile)
	if err != nil {
		e.Stop()
	}
	return reply, err
}

// await returns the reply that ends a job. If a tool outlasts its patience, that is a finding.
func (e *Examiner) await(ctx context.Context, meanwhile func(job.Reply)) (job.Reply, error) {
	const tick, longestSilence = time.Second / 4, 3 * time.Minute
	ticks := time.NewTicker(tick) // They stop while the page is suspended, as a deadline would not.
	defer ticks.Stop()
	var silent, patience time.Duration
	known := report.Finding{Verdict: judge.NoVerdict, Diagnosis: report.Saying(fact.Of(fact.TooMuchToCompile))}
	for {
		select {
		case <-ctx.Done():
			return job.Reply{}, ctx.Err()
		case <-ticks.C:
			silent += tick
			if patience > 0 && silent > patience {
				e.Stop()
				known.Seeking = false
				return job.Reply{Finding: &known}, nil
			} else if patience == 0 && silent > longestSilence {
				return job.Reply{}, fact.NewError("compiler.stuck")
			}
		case reply := <-e.replies:
			silent = 0
			switch {
			case reply.Sentences != nil:
				words.Learn(reply.Sentences)
			case reply.Patience != nil:
				patience = *reply.Patience
			case reply.Progress != nil:
				meanwhile(reply)
			case reply.Early != nil:
				known = *reply.Early
				meanwhile(reply)
			case reply.Error.IsZero():
				return reply, nil
			default:
				return job.Reply{}, &fact.Error{Fact: reply.Error}
			}
		}
	}
}

// Workers returns how many Examiners the device has cores and memory for.
func Workers() int {
	const most, gigabytesEach = 4, 2
	device := app.Window().Get("navigator")
	gigabytes := 4 // where the browser does not tell
	if told := device.Get("deviceMemory"); told.Truthy() {
		gigabytes = told.Int()
	}
	return max(1, min(most, device.Get("hardwareConcurrency").Int(), gigabytes/gigabytesEach))
}
