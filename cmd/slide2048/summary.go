package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
)

// A row is what the summary keeps of a result.
type row struct {
	name, verdict string
	mistakes      string // any one of which would explain the outputs
}

func rowOf(r result) row {
	if r.err != nil {
		return row{name: r.name, verdict: "not checked"}
	}
	return row{r.name, tell(r.Verdict.Name()), strings.Join(r.Diagnosis.MistakeIDs(), " or ")}
}

// summary lists the programs, and tallies their verdicts and mistakes.
func summary(rows []row, noSource []mark.Student) string {
	verdicts, mistakes, width := tally{}, tally{}, 0
	for _, r := range rows {
		verdicts[r.verdict]++
		width = max(width, len(r.verdict))
	}
	var table, absent strings.Builder
	for _, r := range rows {
		// The name comes last, because only the terminal knows how wide Chinese is.
		fmt.Fprintf(&table, "%-*s  %s", width, r.verdict, charset.Printable(r.name))
		if r.mistakes != "" {
			mistakes[r.mistakes]++
			fmt.Fprintf(&table, " (%s)", r.mistakes)
		}
		table.WriteByte('\n')
	}
	for _, s := range noSource {
		fmt.Fprintln(&absent, charset.Printable(s.Place))
	}
	return fmt.Sprintf("Summary: %d of %d accepted\n", verdicts[tell(judge.Accepted.Name())], len(rows)) + table.String() +
		section("No C or C++ source in:", absent.String()) +
		section("Verdicts:", verdicts.String()) + section("Mistakes:", mistakes.String())
}

type tally map[string]int

// String lists the most frequent first.
func (t tally) String() string {
	var text strings.Builder
	byCount := func(a, b string) int { return cmp.Or(t[b]-t[a], strings.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(t), byCount) {
		fmt.Fprintf(&text, "%3d  %s\n", t[name], name)
	}
	return text.String()
}
