package programview

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// A finding shows what became of one version of the program: one stage, one
// sentence and one case. All else goes under a fold.
type finding struct {
	*host
	report.Finding
	file   source.File
	replay *replay // nil if there is nothing to watch
	memory *memory
}

const causeID = "cause"

// newFinding takes the memory after that has noted the finding. One that is still Seeking has nothing to remember.
func newFinding(h *host, m *memory, file source.File, found report.Finding) *finding {
	if found.Seeking {
		m = &memory{}
	}
	return &finding{host: h, Finding: found, file: file, replay: newReplay(h, found, file), memory: m}
}

// scope tells this finding's handlers from those of the one before it.
func (f *finding) scope() string { return fmt.Sprintf("%p", f) }

func (f *finding) isStale() bool { return f.file != f.Program.Source() }

// flagLines underlines the line to edit. Remarks would only distract from it, and so get that only in a program
// that is accepted, or has not run and has no such line.
func (f *finding) flagLines() {
	flags := []browser.Flag{{Line: f.LineToEdit(), IsError: !f.isOurLimit(), Message: ui.Tell(f.Diagnosis.Headline()...)}}
	if f.Verdict == judge.Accepted || f.Progress == nil && !f.Seeking && !f.Diagnosis.HasFix() {
		for _, aside := range f.asides() {
			flags = append(flags, browser.Flag{Line: aside.Line, Message: ui.Tell(aside.Fact)})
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

// partAsides tells those that show from those under More.
// Any remark on an accepted program may be why a judge rejects it, so one of each kind shows.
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

func (f *finding) render() app.UI {
	hasCase := f.Diagnosis.Example != nil && !f.Seeking
	return ui.Div("stack finding",
		f.renderChange(),
		ui.When(f.Verdict == judge.Accepted, f.renderAccepted),
		ui.When(len(f.Diagnosis.Sentences()) > 0, f.renderCause),
		ui.When(hasCase, f.renderCase),
	)
}

// renderAccepted says what to do now. A judge may not forgive what the page has only remarked on.
func (f *finding) renderAccepted() app.UI {
	remarks, _ := f.partAsides()
	return ui.Div("stack accepted",
		ui.Text("", ui.Say("finding.accepted", f.Progress.Total)),
		ui.When(len(remarks) > 0, func() app.UI {
			return ui.Div("stack",
				ui.Text("label", ui.Say("finding.before-submitting")),
				ui.Div("stack", ui.Each(remarks, f.renderAside)...),
			)
		}),
		ui.Text("", ui.Say("finding.submit")),
		ui.Div("buttons", f.Button(ui.Say("finding.save"), f.saveProgram).Class("suggested")),
		ui.Text("quiet", ui.Say("finding.disclaimer")),
	)
}

// renderCase shows the case as a replay where there is one, and else as text.
func (f *finding) renderCase() app.UI {
	e := f.Diagnosis.Example
	return ui.Div("stack",
		ui.When(f.replay != nil, f.replay.render),
		ui.Div("listings outputs",
			ui.When(f.replay == nil && !f.Diagnosis.IsOfFormat(), func() app.UI {
				return ui.Listing(ui.Tell(f.ExampleTitle()), e.String())
			}),
			ui.When(e.LastBoard == nil, func() app.UI { return ui.Comparison(judge.FormatAnswer(e.Solve()), e.Output) }),
		),
	)
}
