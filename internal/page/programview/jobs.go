package programview

import (
	"context"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// jobs gives the compiler one task at a time, and shows how far that has come.
type jobs struct {
	*host
	compiler *compiler
	warmUp   warmUp
	running  *task // nil while the worker is idle
	next     *task // waits for one that nobody is waiting for; or nil
	refusal  fact.Fact
}

// A task is a request, and what to do with the replies to it.
type task struct {
	job.Request
	onFinding func(report.Finding) // hears of one that is Seeking too; nil if nobody listens
	onEnd     func()               // may be nil

	progress   job.Progress
	hasVerdict bool
	isDropped  bool
	cancel     context.CancelFunc
}

// isAwaited reports whether the student has yet to see anything of the task.
func (t *task) isAwaited() bool { return t != nil && t.onFinding != nil && !t.hasVerdict }

func newJobs(h *host) *jobs {
	j := &jobs{host: h, compiler: &compiler{host: h}, warmUp: warmUp{done: map[source.File]bool{}}}
	h.OnEdit(SourceID, func(history.Edit) {
		j.refusal = fact.Fact{}
		j.warmUpSoon()
	})
	h.Listen(browser.Stored, ui.AnyTarget, func(browser.Action) { j.compiler.measure() })
	return j
}

func (j *jobs) update() { j.compiler.update() }

// isBusy reports whether the student is waiting, and so cannot ask for more.
func (j *jobs) isBusy() bool { return j.running.isAwaited() || j.next != nil }

// ask has something done with the present program, and reports whether it will be.
func (j *jobs) ask(t *task) bool {
	t.File = j.Program.Source()
	switch {
	case j.isBusy():
		return false
	case !browser.HasCompiler():
		j.refusal = fact.Of("compiler.absent")
		return false
	case strings.TrimSpace(t.File.Text) == "":
		j.refusal = fact.Of("check.no-program")
		return false
	}
	j.refusal = fact.Fact{}
	j.warmUp.done[warmUpFileFor(t.File)] = true
	if j.running != nil {
		j.next = t
	} else {
		j.start(t)
	}
	return true
}

func (j *jobs) start(t *task) {
	ctx, cancel := context.WithCancel(context.Background())
	j.running, t.cancel, t.progress = t, cancel, job.Progress{Stage: fact.Of("stage.starting")}
	j.Context.Async(func() {
		reply, err := j.compiler.do(ctx, t.Request, func(meanwhile job.Reply) { j.hear(t, meanwhile) })
		j.Later(func() {
			cancel()
			j.finish(t, reply, err)
		})
	})
}

func (j *jobs) hear(t *task, reply job.Reply) {
	if reply.Progress != nil {
		j.Context.Dispatch(func(app.Context) { t.progress = *reply.Progress })
		return
	}
	j.Later(func() { t.deliver(*reply.Early) })
}

func (t *task) deliver(found report.Finding) {
	if t.onFinding != nil {
		t.hasVerdict = true
		t.onFinding(found)
	}
}

func (t *task) end() {
	if t != nil && t.onEnd != nil {
		t.onEnd()
	}
}

func (j *jobs) finish(t *task, reply job.Reply, err error) {
	switch {
	case err == nil:
		t.deliver(*reply.Finding)
	case !errors.Is(err, context.Canceled) && j.next == nil: // The next one would meet the same trouble, and tell of it.
		j.refusal = fact.From(err)
	}
	t.end()
	next := j.next
	j.running, j.next = nil, nil
	if next != nil {
		j.start(next)
	} else if err == nil {
		j.warmUpIfDue()
	}
}

// drop ends all tasks, and lets nobody hear of them again.
func (j *jobs) drop() {
	j.next.end()
	j.next, j.refusal = nil, fact.Fact{}
	if t := j.running; t != nil {
		t.end()
		t.onFinding, t.onEnd, t.isDropped = nil, nil, true
		t.cancel()
	}
}

func (j *jobs) cancel() {
	j.drop()
	j.warmUp.isWanted = false
	j.Toast(ui.Say("check.cancelled"))
	browser.Focus(checkID) // The Cancel button is about to go.
}

// render shows nothing of a warm-up but its downloads.
func (j *jobs) render() app.UI {
	t := j.running
	isDownloading := t != nil && !t.isDropped && t.progress.Stage.Is(fact.Downloading)
	return ui.When(isDownloading || j.next != nil || t != nil && t.onFinding != nil, func() app.UI {
		shown := t.progress
		if !isDownloading && !t.isAwaited() {
			shown = job.Progress{Stage: fact.Of("stage.working")}
		}
		return ui.Div("job",
			ui.Progress("examining", ui.Tell(shown.Stage), shown.Done, shown.Total),
			j.Button(ui.Say("check.cancel"), j.cancel),
		)
	})
}
