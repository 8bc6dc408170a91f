package class

import (
	"archive/zip"
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

//go:embed feedback.css
var feedbackStyle string

// WriteFeedback writes a zip with a page for each student who has a verdict, in the language of a tag.
func WriteFeedback(out io.Writer, marks []mark.Mark, tag string) error {
	var students []string
	own := map[string][]mark.Mark{}
	for _, m := range marks {
		if student := cmp.Or(m.Student, m.Name); m.Verdict != "" {
			if own[student] = append(own[student], m); len(own[student]) == 1 {
				students = append(students, student)
			}
		}
	}
	archive, taken := zip.NewWriter(out), map[string]bool{}
	for _, student := range students {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: fileName(student, taken), Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(file, feedbackPage(student, own[student], tag))
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`) // Windows has no file of such a name.

// fileName returns one that any system takes, and that is not yet taken in any case of its letters.
func fileName(student string, taken map[string]bool) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' {
			return r
		}
		return '_'
	}, student))
	stem := device.ReplaceAllString(strings.TrimSpace(string(letters[:min(len(letters), 60)])), "${1}_")
	name := cmp.Or(stem, "_")
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(stem, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name + ".html"
}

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

func feedbackPage(student string, marks []mark.Mark, tag string) string {
	p := &page{Language: words.Languages[tag]}
	p.add(`<!doctype html><html lang="%s"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`, tag)
	p.add(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>%s</title>`, student)
	p.WriteString("<style>" + feedbackStyle + "</style>")
	p.add("<main><h1>%s</h1>", student)
	for _, m := range marks {
		p.add(`<h2>%s</h2><p class="verdict">%s</p>`, m.Name[strings.LastIndexByte(m.Name, '/')+1:], p.Tell(m.Verdict.Name()))
		p.addFinding(m)
		p.addCode(m)
	}
	p.add("<p>%s</p></main></html>", p.Say("finding.disclaimer"))
	return p.String()
}

func (p *page) addFinding(m mark.Mark) {
	if progress := m.Progress; progress != nil {
		p.add("<h3>%s</h3><p>%s</p><ol>", p.Say("progress.title"), p.Tell(progress.Score()...))
		for i, stage := range report.Stages {
			p.add("<li>%s — %s</li>", p.Tell(stage.Name()), p.Tell(progress.Stages[i].Name()))
		}
		p.add("</ol>")
	}
	d := m.Diagnosis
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
		p.addExample(m.ExampleTitle(), *d.Example)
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

func (p *page) addCode(m mark.Mark) {
	if m.File.Text == "" {
		return
	}
	blamed := m.Diagnosis.Lines
	p.add(`<h3>%s</h3><ol class="code" translate="no">`, p.Say("source.title"))
	var lines page
	for i, line := range strings.Split(strings.TrimSuffix(m.File.Text, "\n"), "\n") {
		if slices.Contains(blamed, i+1) {
			lines.add("<li><mark>%s</mark></li>", line)
		} else {
			lines.add("<li>%s</li>", line)
		}
	}
	p.WriteString(strings.ReplaceAll(lines.String(), "\n", "") + "</ol>\n") // A line break in there would show.
}
