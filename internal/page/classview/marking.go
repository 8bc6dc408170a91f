package classview

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// A marking has the programs examined that a class has left, after it has taken in an upload.
// It makes two rounds: the first gives every mark, and the second the causes of the failures.
type marking struct {
	*host
	workers workerPool
	cancel  context.CancelFunc
	stage   job.Progress // of loading the compiler, until the programs are found

	classID string // that it is for; "" until the programs are found

	// These are of the present round.
	seeksCauses bool
	started     time.Time
	done, total int
}

// An intake is what a marking does with the files that were last chosen.
type intake int

const (
	noUpload intake = iota
	addUpload
	replaceByUpload
)

func startMarking(h *host, what intake, onEnd func(*marking, error)) *marking {
	ctx, cancel := context.WithCancel(context.Background())
	m := &marking{host: h, workers: newWorkerPool(browser.Workers()), cancel: cancel, stage: job.Progress{Stage: fact.Of("stage.starting")}}
	h.Context.Async(func() {
		err := m.run(ctx, what)
		if ctx.Err() != nil {
			err = nil
		}
		cancel()
		m.workers.stop()
		browser.Announce() // of the compiler
		m.Later(func() { onEnd(m, err) })
	})
	return m
}

// A turn is a check, and what it has found.
type turn struct {
	mark.Check
	finding report.Finding
}

func (m *marking) run(ctx context.Context, what intake) error {
	found, err := m.workers.do(ctx, job.Request{Prepare: true, Find: what != noUpload}, func(meanwhile job.Reply) {
		m.Context.Dispatch(func(app.Context) { m.stage = *meanwhile.Progress })
	})
	if err != nil {
		return err
	}
	m.waitFor(func() {
		if ctx.Err() == nil {
			err = m.takeIn(found.Upload, what)
		}
	})
	if err != nil {
		return err
	}
	m.round(ctx, false)
	m.round(ctx, true)
	return nil
}

// waitFor is later, but blocks until the change has been made.
func (m *marking) waitFor(change func()) {
	done := make(chan struct{})
	m.Later(func() {
		change()
		close(done)
	})
	<-done
}

func (m *marking) takeIn(upload mark.Records, what intake) error {
	if what != noUpload {
		found, err := mark.Open(upload)
		switch {
		case err != nil:
			return err
		case len(found.Students()) == 0:
			return fact.NewError("class.empty")
		case what == addUpload && m.Class != nil:
			m.Save(upload)
		case m.Class != nil && !found.HasSource():
			return fact.NewError("class.not-replaced")
		default:
			m.Replace(found)
		}
	}
	if m.Class != nil { // Another tab may have forgotten it.
		sentences := mark.Records{}
		sentences.Put(mark.SentencesKey, words.Languages)
		m.Save(sentences)
	}
	m.classID = m.ID()
	return nil
}

func (m *marking) round(ctx context.Context, seeksCauses bool) {
	var checks chan mark.Check
	m.waitFor(func() { checks = m.plan(seeksCauses) })
	done := make(chan turn)
	var workers sync.WaitGroup
	for range cap(m.workers) {
		workers.Go(func() {
			for check := range checks {
				if found := m.examine(ctx, job.Request{File: check.File, OnlyMarks: !seeksCauses}); found != nil {
					done <- turn{check, *found}
				}
			}
		})
	}
	go func() {
		workers.Wait()
		close(done)
	}()
	m.collect(done)
}

// plan returns a closed channel with all the checks of a round.
func (m *marking) plan(seeksCauses bool) chan mark.Check {
	var left []mark.Check
	switch {
	case m.Class == nil || m.classID != m.ID():
	case seeksCauses:
		left = m.Class.Undiagnosed()
	default:
		left = m.Class.Unmarked()
	}
	m.seeksCauses, m.started, m.done, m.total = seeksCauses, time.Now(), 0, len(left)
	checks := make(chan mark.Check, len(left))
	for _, check := range left {
		checks <- check
	}
	close(checks)
	return checks
}

// hasLostItsClass reports whether that was forgotten or replaced, here or in another tab.
func (m *marking) hasLostItsClass() bool {
	return m.classID != "" && (m.classID != m.ID() || m.Class == nil)
}

// examine returns nil if it is cancelled.
func (m *marking) examine(ctx context.Context, request job.Request) *report.Finding {
	if ctx.Err() != nil {
		return nil
	}
	reply, err := m.workers.do(ctx, request, func(job.Reply) {})
	if err != nil && ctx.Err() == nil {
		return new(mark.Failure(err))
	}
	return reply.Finding
}

// collect takes in the turns that are done, several at a time: each change makes the whole table anew.
func (m *marking) collect(done <-chan turn) {
	var batch []turn
	flush := func() {
		turns := batch
		batch = nil
		m.Later(func() { m.record(turns) })
	}
	var last time.Time
	for t := range done {
		batch = append(batch, t)
		if time.Since(last) > 2*time.Second {
			flush()
			last = time.Now()
		}
	}
	flush()
}

func (m *marking) record(turns []turn) {
	if m.hasLostItsClass() || len(turns) == 0 {
		return
	}
	results := mark.Records{}
	for _, t := range turns {
		maps.Copy(results, m.Class.Found(t.Check, t.finding))
	}
	m.Save(results)
	m.done += len(turns)
}

func (m *marking) render() app.UI {
	switch {
	case m.classID == "":
		return ui.Progress("marking", ui.Tell(m.stage.Stage), m.stage.Done, m.stage.Total)
	case m.seeksCauses:
		return ui.Progress("seeking", ui.Tell(fact.Of("class.seeking", m.done, m.total), m.timeLeft()), m.done, m.total)
	}
	return ui.Progress("marking", ui.Tell(fact.Of("class.checking", m.done, m.total), m.timeLeft()), m.done, m.total)
}

// timeLeft goes by the programs so far.
func (m *marking) timeLeft() fact.Fact {
	if m.done == 0 {
		return fact.Fact{}
	}
	left := time.Since(m.started) * time.Duration(m.total-m.done) / time.Duration(m.done)
	if left > 90*time.Second {
		return fact.Of("class.minutes-left", int(left.Round(time.Minute).Minutes()))
	}
	return fact.Of("class.seconds-left", 5+int(left.Truncate(5*time.Second).Seconds()))
}
