package main

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/explain"
	"slide2048/internal/judge"
)

type stepsState struct {
	walked  judge.Case // the case that step belongs to; any other starts at 0
	step    int
	forward bool // the step was reached from the one before, so its motion plays
}

var legend = []struct {
	mark    explain.Mark
	meaning string
}{
	{explain.Fell, "fell"},
	{explain.Merged, "made by a merge"},
	{explain.Held, "does not merge"},
	{explain.Counted, "counts as a space"},
}

// currentWalk returns the selected case's steps, and which of them is shown.
func (p *page) currentWalk() (steps []explain.Step, index int) {
	c, ok := p.work.Current()
	if !ok {
		return nil, 0
	}
	if c == p.walked {
		index = p.step
	}
	return explain.Walk(c), index
}

func (p *page) renderSteps() app.UI {
	steps, index := p.currentWalk()
	if steps == nil {
		return section("steps", "Steps", text("quiet", "Enter a valid case above, and its slides are explained here."))
	}
	step := steps[index]
	board := tiles{label: step.Title, board: step.Board, marks: step.Marks, take: index}
	if p.forward {
		board.motion = step.Motion
	}
	chips := each(steps, func(i int, s explain.Step) app.UI {
		chip := p.button(s.Title, func() { p.goToStep(i) }, i)
		if i == index {
			chip = chip.Aria("current", "step")
		}
		return chip
	})
	return section("steps", "Steps", div("walk",
		board.render(),
		div("stack",
			div("buttons",
				p.buttonIf(index > 0, "← Back", func() { p.moveStep(-1) }),
				p.buttonIf(index+1 < len(steps), "Next →", func() { p.moveStep(1) }).Class("primary"),
				p.button("Copy this board", p.copyStep),
			),
			div("chips", chips...).Role("group").Aria("label", "All steps"),
			div("story",
				app.H3().Text(step.Title),
				app.Ul().Body(each(step.Sentences, func(_ int, s string) app.UI { return app.Li().Text(s) })...),
			).Aria("live", "polite").Aria("atomic", true),
			renderLegend(step.Marks),
		),
	)).OnKeyDown(p.on(p.onStepsKey))
}

func renderLegend(marks explain.Marks) app.UI {
	var keys []app.UI
	for _, key := range legend {
		for _, row := range marks {
			if slices.Contains(row[:], key.mark) {
				keys = append(keys, app.Span().DataSet("mark", key.mark).Text(key.meaning))
				break
			}
		}
	}
	return div("legend", keys...).Aria("hidden", true)
}

func (p *page) onStepsKey(e app.Event) {
	steps, _ := p.currentWalk()
	if by, ok := map[string]int{"ArrowLeft": -1, "ArrowRight": 1, "Home": -len(steps), "End": len(steps)}[plainKey(e)]; ok {
		e.PreventDefault()
		p.moveStep(by)
	}
}

func (p *page) moveStep(by int) {
	steps, index := p.currentWalk()
	p.goToStep(max(0, min(index+by, len(steps)-1)))
}

func (p *page) goToStep(index int) {
	_, from := p.currentWalk()
	p.walked, _ = p.work.Current()
	p.step, p.forward = index, index == from+1
}

// walk leads to the start of the selected case's steps.
func (p *page) walk() {
	p.goToStep(0)
	p.afterRender(func() { jumpTo("steps") })
}

func (p *page) copyStep() {
	steps, index := p.currentWalk()
	p.copy("the board", judge.FormatBoard(steps[index].Board))
}
