package main

import (
	"context"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// A crew is the class view's workers, as many as the device can bear. The idle ones are in the channel.
type crew chan *browser.Examiner

func newCrew() crew {
	c := make(crew, browser.Workers())
	for range cap(c) {
		c <- new(browser.Examiner)
	}
	return c
}

// do runs a job on the next worker that is idle. It blocks.
func (c crew) do(ctx context.Context, request job.Request, meanwhile func(job.Reply)) (job.Reply, error) {
	examiner := <-c
	defer func() { c <- examiner }()
	return examiner.Do(ctx, request, meanwhile)
}

// dismiss ends the workers, each of which holds hundreds of megabytes. It blocks.
func (c crew) dismiss() {
	for range cap(c) {
		(<-c).Stop()
	}
}
