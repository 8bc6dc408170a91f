package report

import (
	"cmp"
	"strings"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/words"
)

// Text returns the finding for a forum or a chat. It quotes none of the source.
func (f Finding) Text(l words.Language) string {
	lines := []string{l.Tell(f.Verdict.Name())}
	if p := f.Progress; p != nil {
		lines = append(lines, l.Tell(p.Score()))
		for i, stage := range Stages {
			lines = append(lines, "- "+l.Tell(stage.Name())+": "+l.Tell(p.Stages[i].Name()))
		}
	}
	gist := f.Gist()
	if len(gist.Facts) > 0 {
		lines = append(lines, "", l.TellAt(append(gist.Lines, 0)[0], gist.Facts...))
	}
	for _, r := range f.Remarks {
		if !gist.Is(r.Kind) {
			lines = append(lines, l.TellAt(r.Line, r.Fact))
		}
	}
	if f.HasCase() {
		lines = append(lines, "", l.Say("finding.input"), f.Case.String(),
			l.Say("listing.expected"), judge.Reveal(judge.FormatAnswer(f.Case.Solve())),
			l.Say("listing.got"), cmp.Or(judge.Reveal(f.Outcome.Output), l.Say("listing.nothing")))
	}
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
}
