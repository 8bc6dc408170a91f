package classview

import (
	"context"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// A workerPool is some of the class view's workers. The idle ones are in the channel.
type workerPool chan *browser.Examiner

func newWorkerPool(size int) workerPool {
	pool := make(workerPool, size)
	for range cap(pool) {
		pool <- new(browser.Examiner)
	}
	return pool
}

// do runs a job on the next worker that is idle. It blocks.
func (pool workerPool) do(ctx context.Context, request job.Request, meanwhile func(job.Reply)) (job.Reply, error) {
	examiner := <-pool
	defer func() { pool <- examiner }()
	return examiner.Do(ctx, request, meanwhile)
}

// stop ends the workers, each of which holds hundreds of megabytes. The next job starts one again. It blocks.
func (pool workerPool) stop() {
	var idle []*browser.Examiner
	for range cap(pool) {
		idle = append(idle, <-pool)
	}
	for _, examiner := range idle {
		examiner.Stop()
		pool <- examiner
	}
}
