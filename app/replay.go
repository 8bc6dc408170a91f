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
	"slide2048/internal/text/fact"
)

// A replay steps through one run of one version of the program.
type replay struct {
	*host
	*report.Replay
	file   source.File
	title  fact.Fact
	at     int // the frame that shows
	marked int // the line that the editor has marked, or -1 before it is told
}

const (
	replayID = "replay"
	sliderID = "replay-slider"

	written explain.Mark = "written"
	spoken  explain.Mark = "spoken" // of, by the cause
)

// newReplay returns nil if there is nothing to replay.
func newReplay(h *host, r *report.Replay, file source.File, title fact.Fact) *replay {
	if r == nil {
		return nil
	}
	return &replay{host: h, Replay: r, file: file, title: title, at: r.Open, marked: -1}
}

// scope tells this replay's handlers from those of the one before it.
func (r *replay) scope() string { return fmt.Sprintf("%p", r) }

func (r *replay) isStale() bool { return r.file.Text != r.Program.Source().Text }

func (r *replay) update() {
	line := r.Frames[r.at].Line
	if r.isStale() {
		line = 0
	}
	if line != r.marked {
		r.marked = line
		browser.MarkRunning(line)
	}
	r.afterRender(func() { browser.SetValue(sliderID, r.at) })
}

func (r *replay) render() app.UI {
	frame, last := r.Frames[r.at], len(r.Frames)-1
	return app.Section().ID(replayID).Class("replay").Aria("labelledby", "replay-title").OnKeyDown(r.on(r.onKey), r.scope()).Body(
		app.H3().ID("replay-title").Body(prose(tell(r.title))),
		when(r.isStale(), func() app.UI { return text("note", say("replay.earlier")) }),
		div("scene",
			when(r.Boards != nil, func() app.UI { return r.renderOwnBoard(frame) }),
			r.renderRightBoard(frame),
			div("stack variables",
				text("caption", tell(fact.Of("replay.function", r.Functions[frame.Function]))),
				verbatim(app.Ul()).Body(each(r.Variables[frame.Variables], func(_ int, v string) app.UI { return app.Li().Body(prose(v)) })...),
			),
		),
		div("running",
			app.Span().Class("quiet").Body(prose(say("replay.line", frame.Line))),
			verbatim(app.Code()).Body(prose(r.file.Line(frame.Line))),
		).Aria("live", "polite").Aria("atomic", true),
		div("buttons",
			r.stepButton(r.at > 0, "«", say("replay.previous-change"), func() int { return r.change(-1) }),
			r.stepButton(r.at > 0, "‹", say("replay.previous-line"), func() int { return r.at - 1 }),
			app.Input().ID(sliderID).Type("range").Min(0).Max(last).Aria("label", say("replay.slider")).OnInput(r.on(r.onSlide), r.scope()),
			r.stepButton(r.at < last, "›", say("replay.next-line"), func() int { return r.at + 1 }),
			r.stepButton(r.at < last, "»", say("replay.next-change"), func() int { return r.change(1) }),
		),
		text("quiet", r.position()),
		when(r.IsCut, func() app.UI { return text("quiet", say("replay.cut", len(r.Frames))) }),
	)
}

func (r *replay) renderOwnBoard(frame report.Frame) app.UI {
	own := tiles{label: say("replay.own"), board: r.Boards[frame.Board]}
	for _, cell := range r.Cells {
		if r.at == r.Open {
			own.marks[cell/engine.Size][cell%engine.Size] = spoken
		}
	}
	if cell := frame.Cell - 1; cell >= 0 {
		own.marks[cell/engine.Size][cell%engine.Size] = written
	}
	return div("stack", text("caption", own.label), own.renderWithColumn(r.Column))
}

func (r *replay) renderRightBoard(frame report.Frame) app.UI {
	right := tiles{label: say("replay.right", frame.Slide), board: r.Case.Board.Slide(frame.Slide)}
	if frame.Slide == 0 {
		right.label = say("replay.right-at-start")
	}
	return div("stack", text("caption", right.label), right.renderWithColumn(r.Column))
}

func (r *replay) stepButton(usable bool, sign, name string, to func() int) app.UI {
	return r.button(sign, func() { r.goTo(to()) }, r.scope()).Aria("label", name).Title(name).Aria("disabled", !usable)
}

func (r *replay) position() string {
	if r.Boards == nil {
		return say("replay.no-board", r.at+1, len(r.Frames))
	}
	done, all := 0, 0
	for i, frame := range r.Frames {
		if frame.Cell > 0 {
			if all++; i <= r.at {
				done++
			}
		}
	}
	return say("replay.position", r.at+1, len(r.Frames), done, all)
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
