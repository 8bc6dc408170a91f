// Package boardview is "Try a board": cases go in, and their answers and steps come out.
package boardview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// A host is what this view's parts share.
type host struct {
	*ui.Host
	*work.Desk
}

// A View lays out its parts.
type View struct {
	*host
	input  *judgeInput
	notes  *notes
	answer *answer
	result *result
	steps  *steps
	output *output
	rules  *rules
}

// New returns the view of the cases that lie on a desk.
func New(page *ui.Host, desk *work.Desk) *View {
	h := &host{page, desk}
	return &View{
		host: h, input: newJudgeInput(h), notes: &notes{h}, answer: &answer{host: h}, result: &result{h},
		steps: &steps{host: h}, output: newOutput(h), rules: &rules{h},
	}
}

// Update fills the fields, and computes what is too slow for each frame.
func (v *View) Update() {
	v.answer.update()
	v.input.update()
	v.steps.update()
	v.output.update()
}

// Render lays out the view around the form with the grid.
func (v *View) Render(grid app.UI) app.UI {
	return ui.Div("",
		ui.Div("bench", grid, v.result.render(), ui.Div("panel side", v.input.render(), v.answer.render()), v.notes.render()),
		v.steps.render(),
		v.rules.render(),
		v.output.render(),
	)
}

// CaseName tells which case is selected, if there are several. Those after a fault cannot be counted.
func (h *host) CaseName() app.UI {
	cases := h.Cases
	d := cases.Document()
	name := ui.Say("case.name", cases.Selected()+1, d.Count())
	if d.Err != nil {
		name = ui.Say("case.number", cases.Selected()+1)
	}
	return ui.When(d.Count() > 1, func() app.UI { return ui.Text("quiet", name) })
}
