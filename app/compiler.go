package main

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// compiler is the checker's worker, and what is stored of it on this device.
type compiler struct {
	*host
	examiner browser.Examiner
	stock    *browser.Stock // nil until the first look
	looking  bool
	unstored bool // it was downloaded, but the browser would not keep it
}

func (c *compiler) update() {
	if c.stock == nil && !c.looking {
		c.takeStock()
	}
}

func (c *compiler) takeStock() {
	if c.looking = browser.HasCompiler(); c.looking {
		c.ctx.Async(func() {
			stock := browser.TakeStock()
			c.later(func() { c.stock, c.looking = &stock, false })
		})
	}
}

// do runs a job. It blocks.
func (c *compiler) do(ctx context.Context, request job.Request, meanwhile func(job.Reply)) (job.Reply, error) {
	before := browser.TakeStock()
	if before.Missing > 0 && !c.unstored {
		c.examiner.Stop() // It was removed elsewhere, and starting afresh stores it again.
	}
	reply, err := c.examiner.Do(ctx, request, meanwhile)
	after := browser.TakeStock()
	if after != before {
		browser.AnnounceStock()
	}
	c.later(func() { c.stock, c.unstored = &after, after.Missing > 0 && c.examiner.IsLoaded() })
	if ctx.Err() != nil && after.Missing == 0 {
		_ = c.examiner.Start() // It is ready by the next check, which would also tell of an error.
	}
	return reply, err
}

func (c *compiler) remove() {
	c.examiner.Stop()
	c.ctx.Async(func() {
		browser.RemoveCompiler()
		browser.AnnounceStock()
		c.later(func() { c.stock, c.unstored = nil, false })
	})
}

func (c *compiler) render(idle bool) app.UI {
	megabytes := func(bytes int) int { return max(1, (bytes+5e5)/1e6) }
	var state string
	switch s := c.stock; {
	case !app.IsServer && !browser.HasCompiler():
		return text("note", say("compiler.absent"))
	case s == nil:
		state = say("compiler.unknown")
	case c.unstored:
		state = say("compiler.unstored")
	case s.Missing > 0:
		state = say("compiler.to-download", megabytes(s.Missing))
	case s.MissingCPP > 0:
		state = say("compiler.stored-for-c", megabytes(s.MissingCPP))
	default:
		state = say("compiler.stored")
	}
	return div("stack compiler",
		text("quiet", state),
		when(c.stock != nil && c.stock.Stored > 0, func() app.UI { return c.buttonIf(idle, say("compiler.remove"), c.remove).Class("small") }),
	)
}
