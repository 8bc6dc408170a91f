package class

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"path"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// This file writes one student's page of feedback.

//go:embed feedback.css
var feedbackStyle string

// A page is HTML, into which all that is not its own goes as text.
type page struct {
	strings.Builder
	words.Language
}

func (p *page) add(format string, texts ...any) {
	for i, text := range texts {
		texts[i] = html.EscapeString(fmt.Sprint(text))
	}
	fmt.Fprintf(p, format+"\n", texts...)
}

func (f Feedback) pageFor(s mark.Student) string {
	p, result := &page{Language: words.Languages[f.Language]}, f.ResultOf(s)
	p.add(`<!doctype html><html lang="%s"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`, f.Language)
	p.add(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>%s</title>`, s.Name)
	p.WriteString("<style>" + feedbackStyle + "</style>")
	p.add("<main><h1>%s</h1>", s.Name)
	if result.HasMark {
		p.add(`<p class="mark">%s</p>`, p.Say("class.page.mark", result.Text(), mark.FormatNumber(f.Points.Total())))
	}
	if result.IsMended {
		p.add("<p>%s</p>", p.Say("class.page.mended"))
	}
	if strings.TrimSpace(s.Comment) != "" {
		p.add(`<p class="comment">%s</p>`, strings.TrimSpace(s.Comment))
	}
	if len(s.Programs) > 1 {
		p.add("<p>%s</p>", p.Say("class.page.first-counts", len(s.Programs)))
	}
	f.addProgram(p, result.Program)
	for _, other := range s.Programs {
		if other != result.Index && f.Programs[other].Verdict != "" {
			f.addProgram(p, f.Programs[other])
		}
	}
	p.add("<p>%s</p></main></html>", p.Say("finding.disclaimer"))
	return p.String()
}

// addProgram shows it as it was handed in.
func (f Feedback) addProgram(p *page, program mark.Program) {
	p.add("<h2>%s</h2>", path.Base(program.Path))
	if program.Verdict != "" {
		p.add(`<p class="verdict">%s</p>`, p.Tell(program.Verdict.Name()))
	}
	if f.Link != nil && program.File.Text != "" {
		p.add(`<p><a href="%s">%s</a></p>`, f.Link(program), p.Say("class.page.link"))
	}
	if program.Progress != nil {
		p.addProgress(program.Progress, f.Points)
	}
	p.addDiagnosis(program.Finding)
	p.addCode(program)
}

func (p *page) addProgress(progress *report.Progress, points mark.Points) {
	p.add("<h3>%s</h3><p>%s</p><ol>", p.Say("progress.title"), p.Tell(progress.Score()...))
	for i, stage := range report.Stages {
		worth := p.Say("class.page.points", mark.FormatNumber(points[i]))
		p.add("<li>%s %s — %s</li>", p.Tell(stage.Name()), worth, p.Tell(progress.Stages[i].Name()))
	}
	p.add("</ol>")
}

func (p *page) addDiagnosis(f report.Finding) {
	d := f.Diagnosis
	if len(d.Facts) > 0 {
		p.add("<h3>%s</h3><p>%s</p>", p.Tell(d.Title()), p.Tell(d.Facts...))
	}
	for _, aside := range d.Asides {
		if aside.Message == nil { // The compiler's later errors may only follow from its first.
			p.add("<p>%s</p>", p.TellAt(aside.Line, aside.Fact))
		}
	}
	if d.Stage != "" {
		p.add("<p>%s</p>", p.Tell(d.Stage.Next()))
	}
	if d.Example != nil {
		p.addExample(f.ExampleTitle(), *d.Example)
	}
}

func (p *page) addExample(title fact.Fact, e report.Example) {
	p.add("<h3>%s</h3><p>N = %s</p><table>", p.Tell(title), e.N)
	for _, row := range e.Board {
		p.add("<tr><td>%s</td><td>%s</td><td>%s</td><td>%s</td></tr>", row[0], row[1], row[2], row[3])
	}
	p.add("</table>")
	for _, listing := range e.Listings() {
		p.add("<h3>%s</h3><pre>%s</pre>", p.Tell(listing.Caption), cmp.Or(listing.Text, p.Say("listing.nothing")))
	}
}

func (p *page) addCode(program mark.Program) {
	if program.File.Text == "" {
		return
	}
	blamed := program.Diagnosis.Lines
	p.add(`<h3>%s</h3><ol class="code" translate="no">`, p.Say("source.title"))
	var lines page
	for i, line := range strings.Split(strings.TrimSuffix(program.File.Text, "\n"), "\n") {
		if slices.Contains(blamed, i+1) {
			lines.add("<li><mark>%s</mark></li>", line)
		} else {
			lines.add("<li>%s</li>", line)
		}
	}
	p.WriteString(strings.ReplaceAll(lines.String(), "\n", "") + "</ol>\n") // A line break in there would show.
}
