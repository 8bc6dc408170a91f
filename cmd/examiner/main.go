//go:build js

// Examiner is the second wasm. It examines programs in the page's worker, and
// is downloaded with the compiler, so it costs a first visit nothing.
package main

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"strings"
	"syscall/js"
	"time"

	"slide2048/internal/class/gradebook"
	"slide2048/internal/class/sheet"
	"slide2048/internal/examine"
	"slide2048/internal/examine/clang"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// host is what web/worker/worker.js offers.
var host = js.Global().Get("examinerHost")

func main() {
	// Following a record makes many small objects, and there is no other thread to collect them.
	debug.SetGCPercent(1000)
	debug.SetMemoryLimit(128 << 20)
	post(job.Reply{Sentences: words.Languages})
	toolchain := &clang.Toolchain{Machine: machine{host.Get("machine")}}
	for {
		var request job.Request
		text, err := await(host.Call("nextRequest"))
		if err == nil {
			err = json.Unmarshal([]byte(text.String()), &request)
		}
		var reply job.Reply
		switch {
		case err != nil:
		case request.Prepare:
			_, _ = await(host.Call("storeCPP")) // Programs in C need none of it, and one that does will tell.
			if request.Find {
				reply.Upload = findUpload()
			}
		case request.Feedback != nil:
			reply.Download, err = writeFeedback(*request.Feedback)
		case request.Gradebook != nil:
			reply.Plan = new(sheet.Plan)
			*reply.Plan, err = gradebook.Fill(*request.Gradebook)
		default:
			reply.Finding = new(report.Finding)
			*reply.Finding, err = do(toolchain, request)
		}
		if err != nil {
			reply = job.Reply{Error: fact.From(err)}
		}
		post(reply)
	}
}

func do(toolchain examine.Toolchain, request job.Request) (f report.Finding, err error) {
	var last time.Time
	progress := func(done, total int) {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			post(job.Reply{Progress: &job.Progress{Stage: fact.Of("stage.running"), Done: done, Total: total}})
		}
	}
	switch {
	case request.Watch != nil:
		f, err = examine.Watch(context.Background(), toolchain, request.File, *request.Watch)
	case request.Try != nil:
		f, err = examine.Try(context.Background(), toolchain, request.File, *request.Try)
	case request.OnlyMarks:
		f, err = examine.Mark(context.Background(), toolchain, request.File)
	default:
		f, err = examine.InSteps(context.Background(), toolchain, request.File, progress, func(early report.Finding) {
			shorten(&early)
			post(job.Reply{Early: &early})
		})
	}
	shorten(&f)
	return f, err
}

// shorten cuts what a program printed to what the page can lay out at once.
func shorten(f *report.Finding) {
	const maxLines, maxBytes = 200, 4000
	texts := []*string{&f.Outcome.Output, &f.Outcome.Stderr}
	if example := f.Diagnosis.Example; example != nil {
		texts = append(texts, &example.Output)
	}
	if f.Tried != nil {
		texts = append(texts, &f.Tried.Output, &f.Tried.Stderr)
	}
	for _, text := range texts {
		lines := strings.SplitAfterN((*text)[:min(len(*text), maxBytes)], "\n", maxLines+1)
		if kept := strings.Join(lines[:min(len(lines), maxLines)], ""); kept != *text {
			*text = kept + "…"
		}
	}
}

func post(reply job.Reply) {
	text, _ := json.Marshal(reply) // Strings and numbers always encode.
	js.Global().Call("postMessage", string(text))
}
