package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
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
	box := pre().ID("program-output").Role("status").Aria("label", say("run.output")).TabIndex(0)
	if t == nil {
		return box
	}
	return box.DataSet("empty", say("listing.nothing")).Body(prose(t.Output))
}

// render renders what is to be said of the run, besides its output.
func (t *tried) render() app.UI {
	c, isCase := t.InputCase()
	ending := t.Ending()
	var remark app.UI
	switch {
	case t.file != t.Program.Source():
		remark = text("quiet", say("run.earlier"))
	case !ending.IsZero():
		remark = t.renderRemark(t.file, ending, nil)
	case isCase:
		remark = t.renderComparison(c)
	}
	return div("stack", div("slot", remark), when(t.Stderr != "", func() app.UI {
		return div("listing", text("caption", say("listing.stderr")), pre().TabIndex(0).Body(prose(t.Stderr)))
	}))
}

func (t *tried) renderComparison(c judge.Case) app.UI {
	trial := report.Trial{Case: c, Outcome: t.Outcome, Verdict: judge.Compare(c.Solve(), t.Output)}
	if trial.Verdict == judge.Accepted {
		return text("quiet", say("run.right"))
	}
	return text("quiet", tell(trial.Advice()...))
}
