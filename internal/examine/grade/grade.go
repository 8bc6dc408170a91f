// Package grade tells which groups of cases a program passes. It goes by what the
// program prints and by nothing else, so every toolchain gives the same grade.
package grade

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// Of grades a program on the suite, and on the groups' own cases. It runs no case twice.
func Of(suite []judge.Case, run func(judge.Case) report.Trial) report.Grade {
	g := &grader{run: run, known: map[judge.Case]*report.Trial{}}
	failures := map[report.Group]*report.Trial{report.OtherCases: g.wrongNumbers(suite)}
	if failures[report.OtherCases] != nil { // Or else the suite has shown all that the groups would.
		for _, group := range report.Groups {
			if cases, hasOwn := casesOf[group]; hasOwn {
				failures[group] = g.wrongNumbers(cases)
			}
		}
	}
	failures[report.ExactForm] = g.wrongForm(suite)

	var grade report.Grade
	for _, group := range report.Groups {
		if t := failures[group]; t != nil {
			example := report.Example{Case: t.Case, Output: judge.Clip(t.Output), Fault: t.Fault}
			grade.Losses = append(grade.Losses, report.Loss{Group: group, Example: example})
		}
	}
	return grade
}

type grader struct {
	run   func(judge.Case) report.Trial
	known map[judge.Case]*report.Trial
	made  []*report.Trial // the same, in order
}

func (g *grader) try(c judge.Case) *report.Trial {
	if g.known[c] == nil {
		g.known[c] = new(g.run(c))
		g.made = append(g.made, g.known[c])
	}
	return g.known[c]
}

// answerOf returns what a run has printed, if it has come to an end. A crash after the counts costs only the form.
func answerOf(t *report.Trial) string {
	if t.Fault == judge.TimeLimit || t.Fault == judge.OutputLimit {
		return ""
	}
	return t.Output
}

// wrongNumbers returns a trial that shows them, or nil if one way to read the outputs finds every answer.
func (g *grader) wrongNumbers(cases []judge.Case) *report.Trial {
	places := allPlaces()
	var firstMiss *report.Trial // of FindCounts, which needs no fixed place
	for _, c := range cases {
		t, want := g.try(c), c.Solve()
		numbers := judge.Numbers(answerOf(t))
		places = slices.DeleteFunc(places, func(p place) bool { return !p.holds(numbers, want) })
		found, isFound := judge.FindCounts(answerOf(t))
		isRight := isFound && found == want
		if !isRight {
			firstMiss = cmp.Or(firstMiss, t)
		}
		switch {
		case len(places) > 0 || firstMiss == nil:
		case isRight: // A place has held by chance until now.
			return firstMiss
		default:
			return t
		}
	}
	return nil
}

// wrongForm returns an answer that is not exact, or any trial if there is no answer at all.
// A run that fails before it answers has cost its own group, and is not held against the form too.
func (g *grader) wrongForm(suite []judge.Case) *report.Trial {
	for _, c := range suite {
		if t := g.try(c); t.Fault != "" { // More such runs would be slow.
			break
		}
	}
	answers := slices.DeleteFunc(slices.Clone(g.made), func(t *report.Trial) bool { return !hasAnswer(t) })
	if len(answers) == 0 {
		return g.made[0]
	}
	for _, t := range answers {
		if t.Fault != "" || !judge.IsExact(t.Output) || len(judge.Numbers(t.Output)) != engine.Size {
			return t
		}
	}
	return nil
}

func hasAnswer(t *report.Trial) bool {
	_, hasCounts := judge.FindCounts(answerOf(t))
	return hasCounts || len(judge.Numbers(answerOf(t))) >= engine.Size
}
