package programview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/explain"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

// A replay steps through one run of one version of the program.
type replay struct {
	*host
	*report.Replay
	file  source.File
	at    int   // the frame that shows
	named []int // the lines that the diagnosis names
}

const (
	replayID = "replay"
	sliderID = "replay-slider"

	written explain.Mark = "written"
	spoken  explain.Mark = "spoken" // of, by the cause
)

// newReplay returns nil if there is nothing to replay.
func newReplay(h *host, found report.Finding, file source.File) *replay {
	if found.Replay == nil {
		return nil
	}
	return &replay{host: h, Replay: found.Replay, file: file, at: found.Replay.Open, named: found.Diagnosis.Lines}
}

// scope tells this replay's handlers from those of the one before it.
func (r *replay) scope() string { return fmt.Sprintf("%p", r) }

func (r *replay) isStale() bool { return r.file.Text != r.Program.Source().Text }

func (r *replay) update() {
	line := r.Frames[r.at].Line
	if r.isStale() {
		line = 0
	}
	browser.MarkRunning(line)
	r.AfterRender(func() { browser.SetValue(sliderID, r.at) })
}

func (r *replay) render() app.UI {
	frame := r.Frames[r.at]
	place := ui.Say("replay.line", frame.Line)
	if r.at == r.Open && r.Open > 0 && slices.Contains(r.named, frame.Line) {
		place = ui.Say("replay.seen-on", frame.Line)
	}
	return app.Section().ID(replayID).Class("replay").Aria("labelledby", "replay-title").OnKeyDown(r.On(r.onKey), r.scope()).Body(
		ui.Div("title-row",
			app.H3().ID("replay-title").Body(ui.Prose(ui.Say("replay.title", r.Case.N))),
			ui.When(r.Indices != nil, func() app.UI {
				return ui.Verbatim(app.Code()).Class("quiet").Body(ui.Prose(r.Indices.With(ui.Say("replay.row"), ui.Say("replay.column"))))
			}),
		),
		ui.Div("scene",
			r.renderBoard(ui.Tiles{Label: ui.Say("replay.start"), Board: r.Case.Board}),
			ui.When(r.Boards != nil, func() app.UI { return r.renderBoard(r.ownBoard(frame)) }),
			r.renderBoard(r.rightBoard(frame)),
		),
		r.renderControls(),
		ui.Div("running",
			app.Span().Class("quiet").Body(ui.Prose(place)),
			ui.Verbatim(app.Code()).Body(ui.Prose(r.file.Line(frame.Line))),
		).Aria("live", "polite").Aria("atomic", true),
		r.renderVariables(frame),
		ui.When(r.Boards == nil, func() app.UI { return ui.Text("quiet", ui.Say("replay.no-board")) }),
		ui.When(r.IsCut, func() app.UI { return ui.Text("quiet", ui.Say("replay.cut", len(r.Frames))) }),
		ui.When(r.isStale(), func() app.UI { return ui.Text("quiet", ui.Say("replay.earlier")) }),
	)
}

func (r *replay) renderBoard(t ui.Tiles) app.UI {
	return ui.Div("stack", ui.Text("caption", t.Label), t.RenderWithIndices(r.Indices, r.Column))
}

func (r *replay) ownBoard(frame report.Frame) ui.Tiles {
	own := ui.Tiles{Label: ui.Say("replay.own"), Board: r.Boards[frame.Board]}
	for _, cell := range r.Cells {
		if r.at == r.Open {
			own.Marks[cell/engine.Size][cell%engine.Size] = spoken
		}
	}
	if row, column, isWritten := frame.Written(); isWritten {
		own.Marks[row][column] = written
	}
	return own
}

// rightBoard returns the board after the slide that is under way, or else after the first.
func (r *replay) rightBoard(frame report.Frame) ui.Tiles {
	slide := min(max(1, frame.Slide), r.Case.N)
	right := ui.Tiles{Label: ui.Say("replay.right-board"), Board: r.Case.Board.Slide(slide)}
	if r.Case.N > 1 {
		right.Label = ui.Say("replay.right", slide)
	}
	return right
}

func (r *replay) renderControls() app.UI {
	last := len(r.Frames) - 1
	return ui.Div("buttons",
		r.stepButton(r.at > 0, "«", ui.Say("replay.previous-change"), func() int { return r.change(-1) }),
		r.stepButton(r.at > 0, "‹", ui.Say("replay.previous-line"), func() int { return r.at - 1 }),
		app.Input().ID(sliderID).Type("range").Min(0).Max(last).Aria("label", ui.Say("replay.slider")).
			Aria("valuetext", ui.Say("replay.position", r.at+1, len(r.Frames))).OnInput(r.On(r.onSlide), r.scope()),
		r.stepButton(r.at < last, "›", ui.Say("replay.next-line"), func() int { return r.at + 1 }),
		r.stepButton(r.at < last, "»", ui.Say("replay.next-change"), func() int { return r.change(1) }),
	)
}

// renderVariables puts first the cell that the line has changed, under the program's own name for it.
func (r *replay) renderVariables(frame report.Frame) app.UI {
	items := ui.Each(r.Variables[frame.Variables], func(_ int, v string) app.UI { return app.Li().Body(ui.Prose(v)) })
	if row, column, isWritten := frame.Written(); isWritten && r.Indices != nil {
		before, after := r.Boards[frame.Board-1][row][column], r.Boards[frame.Board][row][column]
		change := fmt.Sprintf("%s: %d → %d", r.Indices.Name(row, column), before, after)
		items = append([]app.UI{app.Li().Class("changed").Body(ui.Prose(change))}, items...)
	}
	return ui.Verbatim(app.Ul()).Class("variables").Aria("label", ui.Say("replay.function", r.Functions[frame.Function])).Body(items...)
}

func (r *replay) stepButton(usable bool, sign, name string, to func() int) app.UI {
	return r.Button(sign, func() { r.goTo(to()) }, r.scope()).Aria("label", name).Title(name).Aria("disabled", !usable)
}

// change returns the next frame in a direction in which the board changes, or else the end.
func (r *replay) change(direction int) int {
	i := r.at + direction
	for i > 0 && i < len(r.Frames) && r.Frames[i].Cell == 0 {
		i += direction
	}
	return i
}

func (r *replay) goTo(frame int) { r.at = max(0, min(frame, len(r.Frames)-1)) }

func (r *replay) onSlide(app.Event) {
	frame, _ := strconv.Atoi(browser.Value(sliderID))
	r.goTo(frame)
}

func (r *replay) onKey(e app.Event) {
	if frame, ok := map[string]int{
		"ArrowLeft": r.at - 1, "ArrowRight": r.at + 1, "ArrowUp": r.change(-1), "ArrowDown": r.change(1), "Home": 0, "End": len(r.Frames),
	}[browser.PlainKey(e)]; ok {
		e.PreventDefault()
		r.goTo(frame)
	}
}
