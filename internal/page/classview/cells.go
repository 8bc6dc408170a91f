package classview

import (
	"fmt"
	"html"
	"path"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// A tableRow is what the class's table says of one student.
type tableRow struct {
	cells      []cell
	html, text string
	searchable string // the text, once a filter has needed it so
}

// A cell is its text, a smaller line under that, and a number that sorts before both.
type cell struct {
	text, note string
	rank       float64
}

func rowID(row int) string { return "row-" + strconv.Itoa(row) }

func tableRowOf(c *mark.Class, row int) tableRow {
	result := c.Results()[row]
	cells := cellsOf(c, row, result)
	var markup, texts strings.Builder
	markup.WriteString(`<tr data-tone="` + toneOf(result.Program.Verdict) + `" data-doubtful="` + ui.YesNo(result.NeedsALook()) + `">`)
	for column, c := range cells {
		texts.WriteString(c.text + " " + c.note + " ")
		note := ""
		if c.note != "" {
			note = `<p class="quiet">` + ui.AsHTML(c.note) + "</p>"
		}
		if column == 0 {
			fmt.Fprintf(&markup, `<th scope="row" translate="no" title="%s"><a id="%s" href="#%s">%s</a>%s</th>`,
				html.EscapeString(result.Program.Path), rowID(row), rowFragment(row), ui.AsHTML(c.text), note)
		} else {
			markup.WriteString("<td><span>" + ui.AsHTML(c.text) + "</span>" + note + "</td>")
		}
	}
	return tableRow{cells: cells, html: markup.String() + "</tr>", text: texts.String()}
}

func cellsOf(c *mark.Class, row int, r mark.Result) []cell {
	s, p := c.Students()[row], r.Program
	who := cell{text: s.Name, note: path.Base(p.Path)}
	switch {
	case len(s.Programs) > 1:
		who.note = ui.Say("class.one-of", who.note, len(s.Programs))
	case len(s.Programs) == 0:
		who.note = ""
	}
	verdict := cell{text: ui.Say("class.waiting")}
	if p.Verdict != "" {
		verdict.text = ui.Tell(p.Verdict.Name())
	}
	passed, stage := progressCells(p.Progress)
	cause := cell{text: ui.Tell(p.Diagnosis.Headline()...), note: ui.Tell(append(slices.Clone(r.Doubts), twinsOf(c, row))...)}
	lines := cell{text: fact.List(p.Diagnosis.Lines, ", "), rank: float64(p.Diagnosis.FirstLine())}
	return []cell{who, verdict, markCell(r), passed, stage, cause, lines}
}

func markCell(r mark.Result) cell {
	c := cell{text: r.Text(), rank: r.Mark}
	if !r.HasMark {
		c.rank = -1
	}
	switch {
	case r.NeedsALook():
		c.note = ui.Say("class.needs-a-look")
	case r.IsTyped:
		c.note = ui.Say("class.by-hand")
	case r.IsMended:
		c.note = ui.Say("class.by-mend")
	}
	return c
}

func progressCells(p *report.Progress) (passed, stage cell) {
	if p == nil {
		return cell{rank: -1}, cell{rank: -2}
	}
	passed = cell{text: fmt.Sprint(p.Passed, " / ", p.Total), rank: float64(p.Passed)}
	if p.Ran < p.Total {
		passed.text = "≥ " + passed.text
	}
	stage.rank = float64(slices.Index(report.Stages[:], p.Reached()))
	if p.Reached() != "" {
		stage.text = ui.Tell(p.Reached().Name())
	}
	return passed, stage
}

// twinsOf tells who else has handed in the same file. It draws no conclusion.
func twinsOf(c *mark.Class, row int) fact.Fact {
	rows := c.TwinsOf(c.Students()[row])
	if len(rows) < 2 {
		return fact.Fact{}
	}
	other := rows[0]
	if other == row {
		other = rows[1]
	}
	if len(rows) == 2 {
		return fact.Of("class.twin", c.Students()[other].Name)
	}
	return fact.Of("class.twins", c.Students()[other].Name, len(rows)-2)
}

// toneOf returns the colour of a verdict.
func toneOf(verdict judge.Verdict) string {
	switch verdict {
	case judge.Accepted:
		return "good"
	case judge.PresentationError:
		return "near"
	case "", judge.NoVerdict, mark.NoSource, mark.NotChecked:
		return "none"
	}
	return "bad"
}
