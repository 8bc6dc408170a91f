package class

import (
	"cmp"
	_ "embed"
	htmltemplate "html/template"
	"path"
	"strings"
	texttemplate "text/template"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/words"
)

// This file words one student's feedback. Two templates lay it out.

var (
	//go:embed feedback.html
	htmlLayout string
	//go:embed feedback.txt
	textLayout string

	pageAsHTML = htmltemplate.Must(htmltemplate.New("").Parse(htmlLayout))
	pageAsText = texttemplate.Must(texttemplate.New("").Parse(textLayout))
)

type page struct {
	Language, Name, Mark, Comment string
	Notes                         []string
	Groups                        []groupLine
	Losses                        []example
	Programs                      []programPart // the one that counts comes first

	GroupsTitle, CodeTitle, LinkText, Disclaimer string
}

type groupLine struct {
	Name, Points string
	IsLost       bool
}

type programPart struct {
	Name, Verdict, Link string
	Sections            []section
	Example             *example
	Code                []codeLine
}

type section struct {
	Title      string
	Paragraphs []string
}

type example struct {
	judge.Case
	Title, Ending string
	Listings      []listing
}

type listing struct{ Caption, Text string }

type codeLine struct {
	Number   int
	Text     string
	IsBlamed bool
}

func (f Feedback) pageFor(s mark.Student) page {
	l, result := words.Languages[f.Language], f.ResultOf(s)
	p := page{
		Language: f.Language, Name: s.Name, Comment: strings.TrimSpace(f.Entry(s, mark.Comment).Text),
		GroupsTitle: l.Say("class.page.groups"), CodeTitle: l.Say("source.title"),
		LinkText: l.Say("class.page.link"), Disclaimer: l.Say("finding.disclaimer"),
		Programs: []programPart{f.partFor(result.Program)},
	}
	if result.HasMark {
		p.Mark = l.Say("class.page.mark", result.Text(), mark.FormatNumber(f.Points.Total()))
	}
	if result.IsTyped {
		p.Notes = append(p.Notes, l.Say("class.page.typed"))
	}
	if result.IsMended {
		p.Notes = append(p.Notes, l.Say("class.page.mended"))
	}
	if len(s.Programs) > 1 {
		p.Notes = append(p.Notes, l.Say("class.page.first-counts", len(s.Programs)))
	}
	switch {
	case result.Grade != nil:
		p.Groups, p.Losses = groupLines(l, f.Points, result.Grade.Passes), losses(l, *result.Grade)
	case result.Program.Verdict == judge.CompileError:
		p.Groups = groupLines(l, f.Points, func(report.Group) bool { return false })
	}
	for _, index := range s.Programs {
		if other := f.Program(s, index); index != result.Index && other.Verdict != "" {
			p.Programs = append(p.Programs, f.partFor(other))
		}
	}
	return p
}

func groupLines(l words.Language, points mark.Points, passes func(report.Group) bool) (lines []groupLine) {
	for i, group := range report.Groups {
		earned := 0.0
		if passes(group) {
			earned = points[i]
		}
		score := mark.FormatNumber(earned) + " / " + mark.FormatNumber(points[i])
		lines = append(lines, groupLine{l.Tell(group.Name()), score, !passes(group)})
	}
	return lines
}

func losses(l words.Language, grade report.Grade) (examples []example) {
	for _, loss := range grade.Losses {
		examples = append(examples, exampleOf(l, l.Say("class.page.lost", l.Tell(loss.Group.Name())), loss.Example))
	}
	return examples
}

func exampleOf(l words.Language, title string, from report.Example) example {
	e := example{Case: from.Case, Title: title}
	for _, shown := range from.Listings() {
		text := cmp.Or(strings.TrimSuffix(shown.Text, "\n"), l.Say("listing.nothing"))
		e.Listings = append(e.Listings, listing{l.Tell(shown.Caption), text})
	}
	if from.Fault != "" {
		e.Ending = l.Tell(from.Fault.Name())
	}
	return e
}

// partFor shows a program as it was handed in.
func (f Feedback) partFor(program mark.CheckedFile) programPart {
	l, file, d := words.Languages[f.Language], f.Source(program.File), program.Diagnosis
	part := programPart{Name: path.Base(program.Path), Sections: sectionsOf(l, program.Finding)}
	if program.Verdict != "" {
		part.Verdict = l.Tell(program.Verdict.Name())
	}
	if d.Example != nil {
		part.Example = new(exampleOf(l, l.Tell(program.ExampleTitle()), *d.Example))
	}
	if file.Text == "" {
		return part
	}
	if f.Link != nil {
		part.Link = f.Link(program, file)
	}
	for i, line := range strings.Split(strings.TrimSuffix(file.Text, "\n"), "\n") {
		part.Code = append(part.Code, codeLine{i + 1, line, i+1 == program.LineToEdit()})
	}
	return part
}

func sectionsOf(l words.Language, f report.Finding) (sections []section) {
	d := f.Diagnosis
	cause := section{l.Say("class.page.remarks"), nil}
	if said := d.Sentences(); len(said) > 0 {
		cause = section{l.Tell(d.Title()), []string{l.TellAt(d.Place(), said...)}}
	}
	for _, aside := range d.Asides {
		if aside.Message == nil { // The compiler's later errors may only follow from its first.
			cause.Paragraphs = append(cause.Paragraphs, l.TellAt(aside.Line, aside.Fact))
		}
	}
	if d.Stage != "" {
		cause.Paragraphs = append(cause.Paragraphs, l.Tell(d.Stage.Next()))
	}
	if cause.Paragraphs != nil {
		sections = append(sections, cause)
	}
	if p := f.Progress; p != nil {
		progress := section{l.Say("progress.title"), []string{l.Tell(p.Score()...)}}
		for i, stage := range report.Stages {
			progress.Paragraphs = append(progress.Paragraphs, l.Tell(stage.Name())+" — "+l.Tell(p.Stages[i].Name()))
		}
		sections = append(sections, progress)
	}
	return sections
}
