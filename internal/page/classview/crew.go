package classview

import (
	"context"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// A crew is some of the class view's workers. The idle ones are in the channel.
type crew chan *browser.Examiner

func newCrew(size int) crew {
	c := make(crew, size)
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

// rest ends the workers, each of which holds hundreds of megabytes. The next job starts one again. It blocks.
func (c crew) rest() {
	var idle []*browser.Examiner
	for range cap(c) {
		idle = append(idle, <-c)
	}
	for _, examiner := range idle {
		examiner.Stop()
		c <- examiner
	}
}
