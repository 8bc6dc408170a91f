package main

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// A finding shows what became of one version of the program: one stage, one
// sentence and one case. All else goes under a fold.
type finding struct {
	*host
	report.Finding
	file       source.File
	replay     *replay // or nil
	hintsGiven int
}

const (
	verdictID = "verdict"
	causeID   = "cause"
)

func newFinding(h *host, file source.File, found report.Finding) *finding {
	return &finding{host: h, Finding: found, file: file, replay: newReplay(h, found.Replay, file)}
}

// scope tells this finding's handlers from those of the one before it.
func (f *finding) scope() string { return fmt.Sprintf("%p", f) }

func (f *finding) isStale() bool { return f.file != f.Program.Source() }

// flagLines underlines the line to edit. Remarks would only distract from it, and so get that only in a program that is accepted, or has not run.
func (f *finding) flagLines() {
	isError := f.Verdict != judge.NoVerdict || f.IsLucky()
	flags := []browser.Flag{{Line: f.LineToEdit(), IsError: isError, Message: tell(f.Diagnosis.Lead()...)}}
	if f.Verdict == judge.Accepted || f.Progress == nil && !f.Seeking {
		for _, aside := range f.asides() {
			flags = append(flags, browser.Flag{Line: aside.Line, Message: tell(aside.Fact)})
		}
	}
	if !f.isStale() {
		browser.SetFlags(flags)
	}
}

// asides returns all that was noticed besides the diagnosis.
func (f *finding) asides() (all []report.Aside) {
	all = append(all, f.Diagnosis.Asides...)
	for _, warning := range f.Warnings() {
		all = append(all, warning.AsAside())
	}
	return all
}

// partAsides tells those that show from those under More. Any remark on an accepted program may be why a judge rejects it, so one of each kind shows.
func (f *finding) partAsides() (shown, folded []report.Aside) {
	isShown := map[fact.Kind]bool{}
	for i, aside := range f.asides() {
		if isRemark := i < len(f.Diagnosis.Asides); f.Verdict == judge.Accepted && isRemark && !isShown[aside.Kind] {
			shown, isShown[aside.Kind] = append(shown, aside), true
		} else {
			folded = append(folded, aside)
		}
	}
	return shown, folded
}

// renderVerdict renders an empty place if there is no finding, so that a screen
// reader announces the verdict when it comes.
func (f *finding) renderVerdict() app.UI {
	verdict := app.Div().ID(verdictID).Class("outcome").Role("status").Aria("label", say("finding.verdict"))
	if f == nil || f.isStale() {
		return verdict
	}
	tone := yesNo(f.Verdict == judge.Accepted)
	if f.Verdict == judge.NoVerdict || f.Diagnosis.Is(fact.Unwritten) || f.Seeking {
		tone = "neither"
	}
	return verdict.DataSet("good", tone).Body(prose(tell(f.Verdict.Name())))
}

func (f *finding) renderScore() app.UI {
	switch {
	case f.isStale():
		return text("note", say("finding.earlier-program"))
	case f.Progress == nil:
		return nil
	}
	return div("score", each(f.Progress.Score(), func(_ int, count fact.Fact) app.UI { return text("quiet", tell(count)) })...)
}

func (f *finding) render() app.UI {
	hasCase := f.Diagnosis.Example != nil && !f.Seeking
	return div("stack finding",
		when(f.Verdict == judge.Accepted, f.renderAccepted),
		when(len(f.Diagnosis.Sentences()) > 0, f.renderCause),
		when(hasCase, f.renderCase),
	)
}

// renderAccepted says what to do now. A judge may not forgive what the page has only remarked on.
func (f *finding) renderAccepted() app.UI {
	remarks, _ := f.partAsides()
	return div("stack accepted",
		text("", say("finding.accepted", f.Progress.Total)),
		when(len(remarks) > 0, func() app.UI {
			return div("stack", text("label", say("finding.before-submitting")), div("stack", each(remarks, f.renderAside)...))
		}),
		text("", say("finding.submit")),
		div("buttons", f.button(say("finding.save"), f.saveProgram).Class("leading")),
		text("quiet", say("finding.disclaimer")),
	)
}

// renderCase shows the case as a replay where there is one, and else as text.
func (f *finding) renderCase() app.UI {
	e := f.Diagnosis.Example
	return div("stack",
		when(f.replay != nil, f.replay.render),
		div("listings outputs",
			when(f.replay == nil && !f.Diagnosis.IsOfFormat(), func() app.UI { return listing(tell(f.ExampleTitle()), e.String()) }),
			when(e.LastBoard == nil, func() app.UI { return comparison(judge.FormatAnswer(e.Solve()), e.Output) }),
		),
	)
}

// renderMore renders what stands under the fold.
func (f *finding) renderMore() app.UI {
	d := f.Diagnosis
	_, asides := f.partAsides()
	return div("stack finding",
		when(d.Stage != "" && !d.Is(fact.Unwritten), func() app.UI { return text("", tell(f.Progress.Board, d.Stage.Next())) }),
		when(d.Example != nil && !f.Seeking, f.renderInput),
		div("stack", each(asides, f.renderAside)...),
		when(!f.Seeking, func() app.UI { return div("buttons", f.button(say("finding.copy-all"), f.copyAll, f.scope())) }),
		when(f.Verdict != judge.NoVerdict && f.Verdict != judge.Accepted, func() app.UI { return text("quiet", say("finding.disclaimer")) }),
	)
}

func (f *finding) copyAll() { f.copy(f.Text(words.Languages[language]), say("finding.copied-all")) }

func (f *finding) renderInput() app.UI {
	d, c := f.Diagnosis, f.Diagnosis.Example.Case
	return div("stack",
		when(len(d.Mistakes) > 0, func() app.UI { return renderMistakes(d.Mistakes) }),
		div("listings", listing(tell(f.ExampleTitle()), c.String())),
		div("buttons",
			f.button(say("finding.walk"), func() { f.walkThrough(history.Failing, c) }, c),
			f.button(say("finding.copy"), func() { f.copy(c.String(), say("finding.copied")) }, c),
		),
	).DataSet("mistakes", strings.Join(d.MistakeIDs(), ","))
}
