package programview

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// compiler is the workspace's worker, and what is stored of it on this device.
type compiler struct {
	*host
	examiner    browser.Examiner
	sizes       *browser.CompilerSizes // nil until the first look
	isMeasuring bool
	unstored    bool // it was downloaded, but the browser would not keep it
}

func (c *compiler) update() {
	if c.sizes == nil && !c.isMeasuring {
		c.measure()
	}
}

func (c *compiler) measure() {
	if !browser.HasCompiler() {
		return
	}
	c.isMeasuring = true
	c.Context.Async(func() {
		sizes := browser.MeasureCompiler()
		c.Later(func() { c.sizes, c.isMeasuring = &sizes, false })
	})
}

// do runs a job. It blocks.
func (c *compiler) do(ctx context.Context, request job.Request, meanwhile func(job.Reply)) (job.Reply, error) {
	before := browser.MeasureCompiler()
	if before.Missing > 0 && !c.unstored {
		c.examiner.Stop() // It was removed elsewhere, and starting afresh stores it again.
	}
	reply, err := c.examiner.Do(ctx, request, meanwhile)
	after := browser.MeasureCompiler()
	if after != before {
		browser.Announce()
	}
	c.Later(func() { c.sizes, c.unstored = &after, after.Missing > 0 && c.examiner.IsLoaded() })
	if ctx.Err() != nil && after.Missing == 0 {
		_ = c.examiner.Start() // It is ready by the next check, which would also tell of an error.
	}
	return reply, err
}

func (c *compiler) remove() {
	c.examiner.Stop()
	c.Context.Async(func() {
		browser.RemoveCompiler()
		browser.Announce()
		c.Later(func() { c.sizes, c.unstored = nil, false })
	})
}

// hasAllFor reports whether a file can be checked without a download.
func (c *compiler) hasAllFor(file source.File) bool {
	return c.sizes != nil && c.sizes.Missing == 0 && (c.sizes.MissingCPP == 0 || !file.NeedsCPPLibrary())
}

func megabytes(bytes int) int { return max(1, (bytes+5e5)/1e6) }

// renderWarning renders what a student should know before a check.
func (c *compiler) renderWarning(isIdle bool) app.UI {
	var warning fact.Fact
	switch {
	case !app.IsServer && !browser.HasCompiler():
		warning = fact.Of("compiler.absent")
	case c.unstored:
		warning = fact.Of("compiler.unstored")
	case c.sizes != nil && c.sizes.Missing > 0 && isIdle:
		warning = fact.Of("compiler.to-download", megabytes(c.sizes.Missing))
	}
	return ui.When(!warning.IsZero(), func() app.UI { return ui.Text("quiet", ui.Tell(warning)) })
}

// render tells what is stored, and offers to remove it.
func (c *compiler) render(isIdle bool) app.UI {
	s := c.sizes
	return ui.When(s != nil && s.Stored > 0, func() app.UI {
		var state fact.Fact
		switch {
		case s.Missing > 0:
		case s.MissingCPP > 0:
			state = fact.Of("compiler.stored-for-c", megabytes(s.MissingCPP))
		default:
			state = fact.Of("compiler.stored")
		}
		return ui.Div("stack compiler",
			ui.Text("quiet", ui.Tell(state)),
			c.ButtonIf(isIdle, ui.Say("compiler.remove"), c.remove).Class("small"),
		)
	})
}
