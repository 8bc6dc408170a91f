package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// tried is one run of one version of the program.
type tried struct {
	*host
	report.Outcome
	file  source.File
	input string
}

// renderOutput renders an empty box if there is no run, so that a screen reader announces the output when it comes.
func (t *tried) renderOutput() app.UI {
	box := ui.Pre().ID(outputID).Role("status").Aria("label", ui.Say("run.output")).TabIndex(0)
	if t == nil {
		return box
	}
	return box.DataSet("empty", ui.Say("listing.nothing")).Body(ui.Prose(t.Output))
}

// render renders what is to be said of the run, besides its output.
func (t *tried) render(rightAnswer app.UI) app.UI {
	c, isCase := t.InputCase()
	ending := t.Ending()
	var remark app.UI
	switch {
	case t.file != t.Program.Source():
		remark = ui.Text("quiet", ui.Say("run.earlier"))
	case !ending.IsZero():
		remark = t.renderRemark(t.file, ending, nil)
	case isCase:
		remark = t.renderComparison(c)
	}
	return ui.Div("stack", ui.Div("afterword", rightAnswer, remark), ui.When(t.Stderr != "", func() app.UI {
		return ui.Div("listing", ui.Text("caption", ui.Say("listing.stderr")), ui.Pre().TabIndex(0).Body(ui.Prose(t.Stderr)))
	}))
}

// renderComparison finds the counts among any debug prints.
func (t *tried) renderComparison(c judge.Case) app.UI {
	trial := report.Trial{Case: c, Outcome: t.Outcome, Verdict: judge.Compare(c.Solve(), t.Output)}
	counts, hasCounts := judge.FindCounts(t.Output)
	said := trial.Advice()
	switch {
	case trial.Verdict == judge.Accepted:
		said = []fact.Fact{fact.Of("run.right")}
	case trial.Passes() || !hasCounts:
	case counts == c.Solve():
		said = []fact.Fact{fact.Of("run.right-counts")}
	default:
		said = judge.Advice(c.Solve(), judge.FormatAnswer(counts))
	}
	return ui.Text("compared", ui.Tell(said...)).DataSet("good", ui.YesNo(hasCounts && counts == c.Solve())).Role("status")
}
