package main

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/explain"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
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
		return section(stepsID, say("steps.title"), text("quiet", say("steps.none")))
	}
	step := all[s.at]
	picture := tiles{label: tell(step.Title), board: step.Board, marks: step.Marks, showing: s.at}
	if s.forward {
		picture.motion = step.Motion
	}
	chips := each(all, func(i int, other explain.Step) app.UI {
		chip := s.button(tell(other.Title), func() { s.goTo(i) }, i)
		if i == s.at {
			chip = chip.Aria("current", "step")
		}
		return chip
	})
	notices := slices.DeleteFunc(s.Notices(), func(n history.Notice) bool { return !leadsToSteps(n) })
	return section(stepsID, say("steps.title"), div("loan", each(notices, s.renderNotice)...).Role("status"), div("walk",
		div("stack", caseName(s.Cases), picture.renderWithColumns()).ID(pictureID),
		div("stack",
			div("buttons",
				s.buttonIf(s.at > 0, say("steps.back"), func() { s.goTo(s.at - 1) }),
				s.buttonIf(s.at+1 < len(all), say("steps.next"), func() { s.goTo(s.at + 1) }).Class("primary"),
				s.button(say("steps.copy"), func() { s.copy(judge.FormatBoard(s.all()[s.at].Board), say("steps.copied")) }),
			),
			div("chips", chips...).Role("group").Aria("label", say("steps.all")),
			div("story",
				app.H3().Body(prose(tell(step.Title))),
				app.Ul().Body(each(step.Facts, func(_ int, f fact.Fact) app.UI { return app.Li().Body(prose(tell(f))) })...),
			).ID(storyID).Aria("live", "polite").Aria("atomic", true),
			renderLegend(step.Marks),
		),
	)).OnKeyDown(s.on(s.onKey))
}

func renderLegend(marks explain.Marks) app.UI {
	var keys []app.UI
	for _, mark := range []explain.Mark{explain.Fell, explain.Merged, explain.Held, explain.Counted} {
		if slices.Contains(slices.Concat(marks[0][:], marks[1][:], marks[2][:], marks[3][:]), mark) {
			keys = append(keys, app.Span().DataSet("mark", mark).Body(prose(say("mark."+fact.Kind(mark)))))
		}
	}
	return div("legend", keys...).Aria("hidden", true)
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
