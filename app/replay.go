package main

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/explain"
	"slide2048/internal/page/browser"
)

// A replay steps through one run of one version of the program.
type replay struct {
	*host
	*report.Replay
	file source.File
	at   int // the frame that shows
}

const (
	replayID = "replay"
	sliderID = "replay-slider"

	written explain.Mark = "written"
	spoken  explain.Mark = "spoken" // of, by the cause
)

// newReplay returns nil if there is nothing to replay.
func newReplay(h *host, r *report.Replay, file source.File) *replay {
	if r == nil {
		return nil
	}
	return &replay{host: h, Replay: r, file: file, at: r.Open}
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
	r.afterRender(func() { browser.SetValue(sliderID, r.at) })
}

func (r *replay) render() app.UI {
	frame := r.Frames[r.at]
	place := say("replay.line", frame.Line)
	if r.at == r.Open && r.Open > 0 {
		place = say("replay.seen-on", frame.Line)
	}
	return app.Section().ID(replayID).Class("replay").Aria("labelledby", "replay-title").OnKeyDown(r.on(r.onKey), r.scope()).Body(
		div("title-row",
			app.H3().ID("replay-title").Body(prose(say("replay.title", r.Case.N))),
			when(r.Indices != nil, func() app.UI {
				return verbatim(app.Code()).Class("quiet").Body(prose(r.Indices.With(say("replay.row"), say("replay.column"))))
			}),
		),
		div("scene",
			r.renderBoard(tiles{label: say("replay.start"), board: r.Case.Board}),
			when(r.Boards != nil, func() app.UI { return r.renderBoard(r.ownBoard(frame)) }),
			r.renderBoard(r.rightBoard(frame)),
		),
		r.renderControls(),
		div("running",
			app.Span().Class("quiet").Body(prose(place)),
			verbatim(app.Code()).Body(prose(r.file.Line(frame.Line))),
		).Aria("live", "polite").Aria("atomic", true),
		r.renderVariables(frame),
		when(r.Boards == nil, func() app.UI { return text("quiet", say("replay.no-board")) }),
		when(r.IsCut, func() app.UI { return text("quiet", say("replay.cut", len(r.Frames))) }),
		when(r.isStale(), func() app.UI { return text("quiet", say("replay.earlier")) }),
	)
}

func (r *replay) renderBoard(t tiles) app.UI {
	return div("stack", text("caption", t.label), t.renderWithIndices(r.Indices, r.Column))
}

func (r *replay) ownBoard(frame report.Frame) tiles {
	own := tiles{label: say("replay.own"), board: r.Boards[frame.Board]}
	for _, cell := range r.Cells {
		if r.at == r.Open {
			own.marks[cell/engine.Size][cell%engine.Size] = spoken
		}
	}
	if row, column, isWritten := frame.Written(); isWritten {
		own.marks[row][column] = written
	}
	return own
}

// rightBoard returns the board after the slide that is under way, or else after the first.
func (r *replay) rightBoard(frame report.Frame) tiles {
	slide := min(max(1, frame.Slide), r.Case.N)
	right := tiles{label: say("replay.right-board"), board: r.Case.Board.Slide(slide)}
	if r.Case.N > 1 {
		right.label = say("replay.right", slide)
	}
	return right
}

func (r *replay) renderControls() app.UI {
	last := len(r.Frames) - 1
	return div("buttons",
		r.stepButton(r.at > 0, "«", say("replay.previous-change"), func() int { return r.change(-1) }),
		r.stepButton(r.at > 0, "‹", say("replay.previous-line"), func() int { return r.at - 1 }),
		app.Input().ID(sliderID).Type("range").Min(0).Max(last).Aria("label", say("replay.slider")).
			Aria("valuetext", say("replay.position", r.at+1, len(r.Frames))).OnInput(r.on(r.onSlide), r.scope()),
		r.stepButton(r.at < last, "›", say("replay.next-line"), func() int { return r.at + 1 }),
		r.stepButton(r.at < last, "»", say("replay.next-change"), func() int { return r.change(1) }),
	)
}

// renderVariables puts first the cell that the line has changed, under the program's own name for it.
func (r *replay) renderVariables(frame report.Frame) app.UI {
	items := each(r.Variables[frame.Variables], func(_ int, v string) app.UI { return app.Li().Body(prose(v)) })
	if row, column, isWritten := frame.Written(); isWritten && r.Indices != nil {
		before, after := r.Boards[frame.Board-1][row][column], r.Boards[frame.Board][row][column]
		change := fmt.Sprintf("%s: %d → %d", r.Indices.Name(row, column), before, after)
		items = append([]app.UI{app.Li().Class("changed").Body(prose(change))}, items...)
	}
	return verbatim(app.Ul()).Class("variables").Aria("label", say("replay.function", r.Functions[frame.Function])).Body(items...)
}

func (r *replay) stepButton(usable bool, sign, name string, to func() int) app.UI {
	return r.button(sign, func() { r.goTo(to()) }, r.scope()).Aria("label", name).Title(name).Aria("disabled", !usable)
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
