package main

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
)

// A marking has one class's programs examined, by as many workers as the device can bear.
type marking struct {
	*host
	marks   []mark.Mark
	stage   job.Progress       // of loading the compiler, until the programs are found
	cancel  context.CancelFunc // nil once it has ended
	trouble fact.Fact
	unsaved bool

	started  time.Time
	examined int
	idle     chan *browser.Examiner
}

func startMarking(h *host) *marking {
	ctx, cancel := context.WithCancel(context.Background())
	m := &marking{host: h, stage: job.Progress{Stage: fact.Of("stage.starting")}, cancel: cancel, idle: make(chan *browser.Examiner, browser.Workers())}
	for range cap(m.idle) {
		m.idle <- new(browser.Examiner)
	}
	h.ctx.Async(func() {
		err := m.run(ctx)
		if ctx.Err() != nil {
			err = nil
		}
		m.free()
		browser.AnnounceStock()
		m.later(func() {
			cancel()
			m.cancel, m.trouble = nil, fact.From(err)
		})
	})
	return m
}

// do runs a job on the next worker that is idle. It blocks.
func (m *marking) do(ctx context.Context, request job.Request) (job.Reply, error) {
	examiner := <-m.idle
	defer func() { m.idle <- examiner }()
	return examiner.Do(ctx, request, func(reply job.Reply) {
		if request.Find && reply.Progress != nil {
			m.ctx.Dispatch(func(app.Context) { m.stage = *reply.Progress })
		}
	})
}

// free ends the workers, each of which holds hundreds of megabytes.
func (m *marking) free() {
	for range cap(m.idle) {
		examiner := <-m.idle
		examiner.Stop()
		m.idle <- examiner
	}
}

func (m *marking) run(ctx context.Context) error {
	found, err := m.do(ctx, job.Request{Find: true})
	if err != nil {
		return err
	} else if len(found.Marks) == 0 {
		return fact.NewError("class.empty")
	}
	rows := make(chan int, len(found.Marks))
	for row, waiting := range found.Marks {
		if waiting.Verdict == "" {
			rows <- row
		}
	}
	close(rows)
	m.later(func() { m.marks, m.started, m.unsaved = slices.Clone(found.Marks), time.Now(), true })
	var workers sync.WaitGroup
	for range cap(m.idle) {
		workers.Go(func() {
			for row := range rows {
				if done := m.examine(ctx, found.Marks[row]); ctx.Err() == nil {
					m.later(func() { m.marks[row], m.examined, m.unsaved = done, m.examined+1, true })
				}
			}
		})
	}
	workers.Wait()
	return nil
}

func (m *marking) examine(ctx context.Context, waiting mark.Mark) mark.Mark {
	if ctx.Err() != nil {
		return waiting
	}
	reply, err := m.do(ctx, job.Request{File: waiting.File, Brief: true})
	if err != nil {
		return waiting.Failed(err)
	}
	waiting.Finding = *reply.Finding
	return waiting
}

func (m *marking) waiting() (count int) {
	for _, row := range m.marks {
		if row.Verdict == "" {
			count++
		}
	}
	return count
}

// timeLeft goes by the programs so far.
func (m *marking) timeLeft() fact.Fact {
	if m.examined == 0 {
		return fact.Fact{}
	}
	left := time.Since(m.started) * time.Duration(m.waiting()) / time.Duration(m.examined)
	if left > 90*time.Second {
		return fact.Of("class.minutes-left", int(left.Round(time.Minute).Minutes()))
	}
	return fact.Of("class.seconds-left", 5+int(left.Truncate(5*time.Second).Seconds()))
}

// download makes a file of the marks so far: feedback in a language, or the CSV for "".
func (m *marking) download(name, feedback string) {
	request, examined := job.Request{Marks: slices.Clone(m.marks), Feedback: feedback}, m.examined
	m.ctx.Async(func() {
		reply, err := m.do(context.Background(), request)
		m.later(func() {
			if m.trouble = fact.From(err); err == nil {
				browser.Download(name, reply.Download)
				m.unsaved = m.examined > examined
			}
		})
		if m.cancel == nil {
			m.free()
		}
	})
}
