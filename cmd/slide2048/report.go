package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A format prints the results of a check as they come.
type format interface {
	print(result) error
	finish(noSource []mark.Student) error
}

// textFormat is for people.
type textFormat struct {
	out     io.Writer
	rows    []row
	printed bool
}

func (f *textFormat) print(r result) error {
	f.rows = append(f.rows, rowOf(r))
	if r.Verdict == "" {
		return nil
	}
	return f.paragraph(r.text())
}

func (f *textFormat) finish(noSource []mark.Student) error {
	if len(f.rows) == 1 && len(noSource) == 0 {
		return nil
	}
	return f.paragraph(summary(f.rows, noSource))
}

func (f *textFormat) paragraph(text string) error {
	if f.printed {
		text = "\n" + text
	}
	f.printed = true
	_, err := io.WriteString(f.out, text)
	return err
}

// at puts a place before a sentence, as compilers do.
func (r result) at(line int, sentence string) string {
	if line == 0 {
		return charset.Printable(r.name+": "+sentence) + "\n"
	}
	return charset.Printable(fmt.Sprintf("%s:%d: %s", r.name, line, sentence)) + "\n"
}

func section(title, body string) string {
	if body == "" {
		return ""
	}
	return "\n" + title + "\n    " + strings.ReplaceAll(strings.TrimSuffix(body, "\n"), "\n", "\n    ") + "\n"
}

func (r result) text() string {
	var text strings.Builder
	text.WriteString(r.at(0, tell(r.Verdict.Name())))
	d := r.Diagnosis
	if d.HasFix() {
		text.WriteString(r.at(d.FirstLine(), tell(d.Fix.Facts...)))
	}
	switch {
	case d.Is(fact.Advice): // It has no place in the source.
		fmt.Fprint(&text, r.asideLines(d.Asides...), tell(d.Facts...), "\n")
	case d.Message != nil:
		fmt.Fprint(&text, r.asideLines(d.AsAside()), r.asideLines(d.Asides...))
	case len(d.Facts) > 0:
		fmt.Fprint(&text, r.at(d.FirstLine(), tell(d.Facts...)), r.asideLines(d.Asides...))
	default:
		fmt.Fprint(&text, r.asideLines(d.Asides...))
	}
	if e := d.Example; e != nil {
		fmt.Fprint(&text,
			section("Smallest failing input:", e.String()),
			section("Expected (· is a space, ↵ a newline):", judge.Reveal(judge.FormatAnswer(e.Solve()))),
			section("Got:", cmp.Or(judge.Reveal(e.Output), "(nothing)")),
			section("Standard error:", judge.Clip(r.Outcome.Stderr)))
	}
	if len(d.Mistakes) > 0 || r.hasOnlyWrongCounts() {
		fmt.Fprintf(&text, "\n%s\n", tell(mistakes.Introduction(d.Mistakes)))
		for _, m := range d.Mistakes {
			fmt.Fprintf(&text, "    %s: %s\n    Hint: %s\n", m.ID, tell(m.Explanation()), tell(m.Hint()))
		}
	}
	var warnings strings.Builder
	for _, m := range r.Warnings() {
		warnings.WriteString(r.asideLines(m.AsAside()))
	}
	text.WriteString(section("The compiler warns:", warnings.String()))
	return text.String()
}

// hasOnlyWrongCounts reports whether the known mistakes are all that could say more.
func (r result) hasOnlyWrongCounts() bool {
	_, isCounts := judge.ParseCounts(r.Outcome.Output)
	return isCounts && r.Verdict == judge.WrongAnswer && r.Diagnosis.Is(fact.Advice) && !r.Diagnosis.HasFix()
}

// asideLines puts the compiler's own words, if it has any, under the plain ones.
func (r result) asideLines(asides ...report.Aside) string {
	var text strings.Builder
	for _, aside := range asides {
		text.WriteString(r.at(aside.Line, tell(aside.Fact)))
		m := aside.Message
		if m != nil && !m.Plain.IsZero() {
			text.WriteString(r.at(m.Line, tell(m.Fact())))
		}
		if m != nil && m.Excerpt != "" {
			fmt.Fprintln(&text, strings.TrimSuffix(m.Excerpt, "\n"))
		}
	}
	return text.String()
}
