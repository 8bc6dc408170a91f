package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
)

func printResult(r result, asJSON, follows bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(r.object())
	}
	if follows {
		fmt.Println()
	}
	_, err := fmt.Print(r.text())
	return err
}

// object is a line of "check -json". Its fields are a promise to scripts.
type object struct {
	Program  string        `json:"program"`
	Verdict  judge.Verdict `json:"verdict"`
	Input    string        `json:"input,omitzero"`
	Expected string        `json:"expected,omitzero"`
	Got      *string       `json:"got,omitzero"` // may point at ""
	Mistakes []string      `json:"mistakes,omitzero"`
}

func (r result) object() object {
	o := object{Program: r.name, Verdict: r.Verdict}
	if r.HasCase() {
		o.Input, o.Expected, o.Got = r.Case.String(), judge.FormatAnswer(r.Case.Solve()), &r.Outcome.Output
	}
	if r.Verdict == judge.WrongAnswer {
		o.Mistakes = r.mistakeIDs()
	}
	return o
}

func (r result) mistakeIDs() []string {
	ids := []string{}
	for _, m := range r.Mistakes {
		ids = append(ids, m.ID)
	}
	return ids
}

func (r result) text() string {
	var text strings.Builder
	section := func(title, body string) {
		if body == "" {
			return
		}
		fmt.Fprintf(&text, "\n%s\n", title)
		for line := range strings.Lines(strings.TrimSuffix(body, "\n") + "\n") {
			text.WriteString("    " + line)
		}
	}
	fmt.Fprintf(&text, "%s: %s\n", r.name, tell(r.Verdict.Name()))
	for _, remark := range r.remarks {
		fmt.Fprintf(&text, "%s:%d: %s\n", r.name, remark.Line, tell(remark.Fact))
	}
	if r.HasCase() {
		fmt.Fprintln(&text, tell(r.Advice...))
		section("Smallest failing input:", r.Case.String())
		section("Expected (· is a space, ↵ a newline):", judge.Reveal(judge.FormatAnswer(r.Case.Solve())))
		section("Got:", cmp.Or(judge.Reveal(r.Outcome.Output), "(nothing)"))
		section("Standard error:", judge.Clip(r.Outcome.Stderr))
	}
	if r.Diagnose {
		fmt.Fprintf(&text, "\n%s\n", tell(coach.Lead(r.Mistakes)))
		for _, m := range r.Mistakes {
			fmt.Fprintf(&text, "    %s: %s\n    Hint: %s\n", m.ID, tell(m.Explanation()), tell(m.Hint()))
		}
	}
	section("The compiler says:", judge.Clip(r.messages))
	return text.String()
}

// summary returns a table with one row for each program.
func summary(results []result) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	accepted := 0
	for _, r := range results {
		row := r.name + "\t" + tell(r.Verdict.Name())
		switch {
		case r.Verdict == "":
			row = r.name + "\tnot checked"
		case r.Verdict == judge.Accepted:
			accepted++
		case len(r.Mistakes) > 0:
			row += " (" + strings.Join(r.mistakeIDs(), " or ") + ")"
		}
		fmt.Fprintln(table, row)
	}
	_ = table.Flush() // Writing to memory cannot fail.
	return fmt.Sprintf("Summary: %d of %d accepted\n%s", accepted, len(results), &text)
}
