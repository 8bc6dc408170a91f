package native

import (
	"context"
	"errors"
	"os"
	"syscall"
	"time"
)

// Limits, which hold on Linux only.
const (
	MemoryMB       = 512  // that a program may fill
	AddressSpaceMB = 2048 // that the compiler, or a program that it has made, may reserve
)

const (
	// Waiting is counted in ticks rather than read from the clock: a ticker
	// drops those that fall into a pause, such as Ctrl-Z or a closed lid.
	tick = 10 * time.Millisecond
	// A process that sleeps, or leaves the work to a child, is given this many
	// times its CPU time.
	patience = 3
)

var (
	errTime   = errors.New("too much time")
	errMemory = errors.New("too much memory")
)

// A usage is what a running process has taken. It is zero where the system does not tell.
type usage struct {
	cpu       time.Duration
	memoryMB  int
	blameless bool // it is ready to run, or has been paused
}

// enforce calls stop if the process passes a limit before ctx ends. Once it has
// ended, its children are killed, or they could keep its output open.
func (c Command) enforce(ctx context.Context, process *os.Process, stop context.CancelCauseFunc, killChildren func()) {
	var waited time.Duration
	everyTick(ctx, func() {
		used := usageOf(process.Pid)
		if !used.blameless {
			waited += tick
		}
		switch {
		case errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone):
			killChildren()
		case c.MemoryMB > 0 && used.memoryMB > c.MemoryMB:
			stop(errMemory)
		case used.cpu > c.Time || waited/patience > c.Time:
			stop(errTime)
		}
	})
}

// WithDeadline is context.WithTimeoutCause, except that a pause does not count.
func WithDeadline(parent context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancelCause(parent)
	go everyTick(ctx, func() {
		limit -= tick
		if limit <= 0 {
			stop(cause)
		}
	})
	return ctx, func() { stop(nil) }
}

func everyTick(ctx context.Context, do func()) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}
