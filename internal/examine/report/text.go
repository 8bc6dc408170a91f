package report

import (
	"cmp"
	"strings"

	"slide2048/internal/text/words"
)

// Text returns the finding for a forum or a chat. It quotes none of the source.
func (f Finding) Text(l words.Language) string {
	lines := []string{l.Tell(f.Verdict.Name())}
	if p := f.Progress; p != nil {
		lines = append(lines, l.Tell(p.Score()...))
		for i, stage := range Stages {
			lines = append(lines, "- "+l.Tell(stage.Name())+": "+l.Tell(p.Stages[i].Name()))
		}
	}
	d := f.Diagnosis
	if said := d.Sentences(); len(said) > 0 {
		lines = append(lines, "", l.TellAt(d.Place(), said...))
	}
	for _, aside := range d.Asides {
		if aside.Message == nil { // The compiler's words may quote the source.
			lines = append(lines, l.TellAt(aside.Line, aside.Fact))
		}
	}
	if d.Stage != "" {
		lines = append(lines, l.Tell(d.Stage.Next()))
	}
	if d.Example != nil {
		lines = append(lines, "", l.Tell(f.ExampleTitle()), d.Example.String())
		for _, listing := range d.Example.Listings() {
			lines = append(lines, l.Tell(listing.Caption), cmp.Or(listing.Text, l.Say("listing.nothing")))
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
}
