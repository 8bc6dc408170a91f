package programview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// This file renders what heads a finding: its verdict, its score, and what has changed since the last check.

const verdictID = "verdict"

// isOnlyUnfinished reports whether nothing is wrong with what has been written so far.
func (f *finding) isOnlyUnfinished() bool { return f.Diagnosis.Is(fact.Unwritten) }

// isOurLimit reports whether there is no verdict, and no mistake of the student's is known to be the reason.
func (f *finding) isOurLimit() bool {
	return f.Verdict == judge.NoVerdict && !f.IsLucky() && !f.Diagnosis.HasFix()
}

// tone returns the colour of the finding.
func (f *finding) tone() string {
	if f.isOurLimit() || f.isOnlyUnfinished() || f.Seeking {
		return "neither"
	}
	return ui.YesNo(f.Verdict == judge.Accepted)
}

// renderVerdict renders an empty place if there is no finding, so that a screen
// reader announces the verdict when it comes. f may be nil.
func (f *finding) renderVerdict() app.UI {
	isCurrent := f != nil && !f.isStale()
	isSecond := isCurrent && f.isOnlyUnfinished()
	verdict := app.Div().ID(verdictID).Role("status").Aria("label", ui.Say("finding.verdict"))
	switch {
	case isSecond:
		verdict = verdict.Class("quiet").Body(ui.Prose(ui.Tell(f.Verdict.Name())))
	case isCurrent:
		verdict = verdict.Class("outcome").DataSet("good", f.tone()).Body(ui.Prose(ui.Tell(f.Verdict.Name())))
	}
	return ui.Div("verdict-row",
		ui.When(isSecond, func() app.UI { return ui.Text("outcome", ui.Say("finding.unfinished")).DataSet("good", f.tone()) }),
		ui.Div("judged", ui.When(isSecond, func() app.UI { return ui.Text("quiet", ui.Say("finding.as-judged")) }), verdict),
		ui.When(f != nil, f.renderScore),
	)
}

func (f *finding) renderScore() app.UI {
	switch {
	case f.isStale():
		return ui.Text("note", ui.Say("finding.earlier-program"))
	case f.Progress == nil:
		return nil
	}
	score := f.Progress.Score()
	before := f.memory.change.before
	if before != nil && before.progress.Ran == f.Progress.Ran && before.progress.Right < f.Progress.Right {
		score[0] = fact.Of("progress.right-and-up", f.Progress.Right, f.Progress.Ran, before.progress.Right)
	}
	return ui.Div("score", ui.Each(score, func(_ int, count fact.Fact) app.UI { return ui.Text("quiet", ui.Tell(count)) })...)
}

func (f *finding) renderChange() app.UI {
	c := f.memory.change
	isNews := f.Progress != nil && !f.isStale() && f.Verdict != judge.Accepted
	return ui.Div("stack changes",
		ui.When(isNews && len(c.mended) > 0, func() app.UI {
			var said []string
			for _, stage := range c.mended {
				said = append(said, ui.Say("change.mended", ui.Tell(stage.Name())))
			}
			return ui.Text("mended", strings.Join(said, " "))
		}),
		ui.When(isNews && c.broken != "", func() app.UI {
			return ui.Div("remark note",
				ui.Text("", ui.Say("change.broken", ui.Tell(c.broken.Name()))),
				f.Button(ui.Say("change.back"), func() { f.Program.Replace(history.Restoring, c.before.file) }, f.scope()).Class("small"),
			)
		}),
	).Role("status")
}
