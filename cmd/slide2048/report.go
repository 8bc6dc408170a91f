package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"slide2048/internal/class"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/charset"
)

// A format prints the results of a check as they come.
type format interface {
	print(result) error
	finish(noSource []class.Submission) error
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

func (f *textFormat) finish(noSource []class.Submission) error {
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
	first, errs, later, warnings := report.Finding{Remarks: r.CrashAndRemarks(), Messages: r.Messages}.InOrder()
	fmt.Fprint(&text, r.remarkLines(first), r.messageLines(errs), r.remarkLines(later))
	if r.HasCase() {
		if r.Verdict != judge.RuntimeError { // Its advice is the crash.
			fmt.Fprintln(&text, tell(r.Advice...))
		}
		fmt.Fprint(&text,
			section("Smallest failing input:", r.Case.String()),
			section("Expected (· is a space, ↵ a newline):", judge.Reveal(judge.FormatAnswer(r.Case.Solve()))),
			section("Got:", cmp.Or(judge.Reveal(r.Outcome.Output), "(nothing)")),
			section("Standard error:", judge.Clip(r.Outcome.Stderr)))
	}
	if r.Diagnosed {
		fmt.Fprintf(&text, "\n%s\n", tell(mistakes.Lead(r.Mistakes)))
		for _, m := range r.Mistakes {
			fmt.Fprintf(&text, "    %s: %s\n    Hint: %s\n", m.ID, tell(m.Explanation()), tell(m.Hint()))
		}
	}
	text.WriteString(section("The compiler warns:", r.messageLines(warnings)))
	return text.String()
}

func (r result) remarkLines(remarks []source.Remark) string {
	var text strings.Builder
	for _, remark := range remarks {
		text.WriteString(r.at(remark.Line, tell(remark.Fact)))
	}
	return text.String()
}

func (r result) messageLines(messages []report.Message) string {
	var text strings.Builder
	for _, m := range messages {
		if !m.Plain.IsZero() {
			text.WriteString(r.at(m.Line, tell(m.Plain)))
		}
		text.WriteString(r.at(m.Line, tell(m.Fact())))
		if m.Excerpt != "" {
			fmt.Fprintln(&text, strings.TrimSuffix(m.Excerpt, "\n"))
		}
	}
	return text.String()
}
