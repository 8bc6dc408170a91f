package main

import (
	"context"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
)

// A marking has the programs examined that a class has left, after it has taken in an upload.
type marking struct {
	*classStore
	crew   crew
	cancel context.CancelFunc
	stage  job.Progress // of loading the compiler, until the programs are found

	classID     string // that it is for; "" until the programs are found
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

func startMarking(store *classStore, what intake, onEnd func(*marking, error)) *marking {
	ctx, cancel := context.WithCancel(context.Background())
	m := &marking{classStore: store, crew: newCrew(), cancel: cancel, stage: job.Progress{Stage: fact.Of("stage.starting")}}
	store.ctx.Async(func() {
		err := m.run(ctx, what)
		if ctx.Err() != nil {
			err = nil
		}
		cancel()
		m.crew.dismiss()
		browser.Announce() // of the compiler
		m.later(func() { onEnd(m, err) })
	})
	return m
}

// A turn is a program to be examined.
type turn struct {
	index   int
	file    source.File
	beside  []source.File
	finding *report.Finding // nil until it has been
}

func (m *marking) run(ctx context.Context, what intake) error {
	found, err := m.crew.do(ctx, job.Request{Prepare: true, Find: what != noUpload}, func(meanwhile job.Reply) {
		m.ctx.Dispatch(func(app.Context) { m.stage = *meanwhile.Progress })
	})
	if err != nil {
		return err
	}
	if found.Class != nil && len(found.Class.Students()) == 0 {
		return fact.NewError("class.empty")
	}
	planned := make(chan chan turn, 1)
	m.later(func() {
		if ctx.Err() == nil {
			m.takeIn(found.Class, what)
		}
		planned <- m.plan()
	})
	turns, done := <-planned, make(chan turn)
	var workers sync.WaitGroup
	for range cap(m.crew) {
		workers.Go(func() {
			for t := range turns {
				done <- m.examine(ctx, t)
			}
		})
	}
	go func() {
		workers.Wait()
		close(done)
	}()
	m.collect(done)
	return nil
}

func (m *marking) takeIn(found *mark.Class, what intake) {
	switch {
	case what == noUpload:
	case what == addUpload && m.class != nil:
		m.class.Add(found)
		m.save(m.class.Records())
	default:
		m.replace(found)
	}
}

// plan returns a closed channel with all the turns.
func (m *marking) plan() chan turn {
	var left []int
	if m.class != nil { // Another tab may have forgotten it.
		left = m.class.Left()
	}
	m.classID, m.started, m.total = m.id(), time.Now(), len(left)
	turns := make(chan turn, len(left))
	for _, index := range left {
		turns <- turn{index: index, file: m.class.Programs[index].File, beside: m.class.Beside(index)}
	}
	close(turns)
	return turns
}

// hasLostItsClass reports whether that was forgotten or replaced, here or in another tab.
func (m *marking) hasLostItsClass() bool {
	return m.classID != "" && (m.classID != m.id() || m.class == nil)
}

// examine leaves a turn without a finding if it is cancelled.
func (m *marking) examine(ctx context.Context, t turn) turn {
	if ctx.Err() != nil {
		return t
	}
	reply, err := m.crew.do(ctx, job.Request{File: t.file, Beside: t.beside, Brief: true}, func(job.Reply) {})
	t.finding = reply.Finding
	if err != nil && ctx.Err() == nil {
		t.finding = new(mark.Failure(err))
	}
	return t
}

// collect takes in the turns that are done, several at a time: to render a large table takes as long as a check.
func (m *marking) collect(done <-chan turn) {
	var batch []turn
	flush := func() {
		turns := batch
		batch = nil
		m.later(func() { m.record(turns) })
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
	for _, t := range turns {
		isStillThere := !m.hasLostItsClass() && t.index < len(m.class.Programs) && m.class.Programs[t.index].File == t.file
		if t.finding != nil && isStillThere {
			m.class.Programs[t.index].Finding = *t.finding
			m.save(m.class.ProgramRecords(t.index))
			m.done++
		}
	}
}

func (m *marking) render() app.UI {
	if m.classID == "" {
		return progress("marking", tell(m.stage.Stage), m.stage.Done, m.stage.Total)
	}
	return progress("marking", tell(fact.Of("class.checking", m.done, m.total), m.timeLeft()), m.done, m.total)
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
