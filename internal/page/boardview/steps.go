package boardview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/explain"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// steps walks through the slides of the selected case.
type steps struct {
	*host
	walked  judge.Case
	showing int // of the case; asking for it again starts again
	at      int
	forward bool // the step was reached from the one before, so its motion plays
}

const (
	pictureID = "step-picture"
	storyID   = "step-story"
)

func (s *steps) update() {
	if c, _ := s.Cases.Current(); c != s.walked || s.Cases.Showings() != s.showing {
		s.walked, s.showing, s.at, s.forward = c, s.Cases.Showings(), 0, false
	}
}

func (s *steps) all() []explain.Step {
	if c, ok := s.Cases.Current(); ok {
		return explain.Walk(c)
	}
	return nil
}

func (s *steps) render() app.UI {
	all := s.all()
	if all == nil {
		return ui.Section(stepsID, ui.Say("steps.title"), ui.Text("quiet", ui.Say("steps.none")))
	}
	step := all[s.at]
	picture := ui.Tiles{Label: ui.Tell(step.Title), Board: step.Board, Marks: step.Marks, Showing: s.at}
	if s.forward {
		picture.Motion = step.Motion
	}
	chips := ui.Each(all, func(i int, other explain.Step) app.UI {
		chip := s.Button(ui.Tell(other.Title), func() { s.goTo(i) }, i)
		if i == s.at {
			chip = chip.Aria("current", "step")
		}
		return chip
	})
	notices := slices.DeleteFunc(s.Notices(), func(n history.Notice) bool { return !BelongsInSteps(n) })
	loan := ui.Div("loan", ui.Each(notices, func(_ int, n history.Notice) app.UI { return s.Notice(s.Desk, n) })...)
	return ui.Section(stepsID, ui.Say("steps.title"), loan.Role("status"), ui.Div("walk",
		ui.Div("stack", s.CaseName(), picture.RenderWithColumns()).ID(pictureID),
		ui.Div("stack",
			ui.Div("buttons",
				s.ButtonIf(s.at > 0, ui.Say("steps.back"), func() { s.goTo(s.at - 1) }),
				s.ButtonIf(s.at+1 < len(all), ui.Say("steps.next"), func() { s.goTo(s.at + 1) }).Class("suggested"),
				s.Button(ui.Say("steps.copy"), func() { s.Copy(judge.FormatBoard(s.all()[s.at].Board), ui.Say("steps.copied")) }),
			),
			ui.Div("chips", chips...).Role("group").Aria("label", ui.Say("steps.all")),
			ui.Div("story",
				app.H3().Body(ui.Prose(ui.Tell(step.Title))),
				app.Ul().Body(ui.Each(step.Facts, func(_ int, f fact.Fact) app.UI { return app.Li().Body(ui.Prose(ui.Tell(f))) })...),
			).ID(storyID).Aria("live", "polite").Aria("atomic", true),
			renderLegend(step.Marks),
		),
	)).OnKeyDown(s.On(s.onKey))
}

func renderLegend(marks explain.Marks) app.UI {
	var keys []app.UI
	for _, mark := range []explain.Mark{explain.Fell, explain.Merged, explain.Held, explain.Counted} {
		if slices.Contains(slices.Concat(marks[0][:], marks[1][:], marks[2][:], marks[3][:]), mark) {
			keys = append(keys, app.Span().DataSet("mark", mark).Body(ui.Prose(ui.Say("mark."+fact.Kind(mark)))))
		}
	}
	return ui.Div("legend", keys...).Aria("hidden", true)
}

func (s *steps) onKey(e app.Event) {
	if index, ok := map[string]int{"ArrowLeft": s.at - 1, "ArrowRight": s.at + 1, "Home": 0, "End": len(s.all())}[browser.PlainKey(e)]; ok {
		e.PreventDefault()
		s.goTo(index)
	}
}

func (s *steps) goTo(index int) {
	index = max(0, min(index, len(s.all())-1))
	s.at, s.forward = index, index == s.at+1
}

// BelongsInSteps reports whether a notice belongs in Steps, which it would cover on a small screen.
func BelongsInSteps(notice history.Notice) bool {
	return notice.Is(fact.ReplacedByExample, fact.ReplacedByFailing)
}
