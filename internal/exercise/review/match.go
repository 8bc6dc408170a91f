package review

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file decides which case each run of a window was for.

// match pairs runs with cases, or says why that cannot be done with confidence. Its notes tell of the runs that it has left out.
func match(w *window, cases []judge.Case, order []int) (answers []Difference, notes []fact.Fact, doubt fact.Fact) {
	runs, isClear := shareEchoes(w.Runs)
	runs, notes = worthComparing(runs, cases)
	var guessed []Difference // by their order alone
	for i, run := range runs {
		d := Difference{Index: i, Got: run.Output}
		if i < len(order) {
			d.Index = order[i]
		}
		if !run.Ending.IsZero() {
			d.Advice = []fact.Fact{run.Ending}
		}
		switch {
		case run.Echo != nil && i < len(cases) && cases[i] == *run.Echo: // of several that are alike
			d.Case, d.Index = *run.Echo, i
		case run.Echo != nil:
			d.Case, d.Index = *run.Echo, slices.Index(cases, *run.Echo)
		case d.Index >= len(cases):
			doubt = fact.Of("review.too-many", len(runs), len(cases))
			guessed = append(guessed, d)
		default:
			d.Case = cases[d.Index]
			guessed = append(guessed, d)
		}
		d.Expected = judge.FormatAnswer(d.Case.Solve())
		answers = append(answers, d)
	}
	switch {
	case len(answers) == 0 && len(notes) > 0:
		return nil, notes[1:], notes[0]
	case len(answers) == 0:
		return nil, nil, fact.Of("review.empty")
	case !isClear:
		return nil, nil, fact.Of("review.several-echoes")
	case len(guessed) == len(answers) && isBoard(answers, cases):
		return nil, notes, fact.Of("review.board")
	}
	isWhole := doubt.IsZero() && len(guessed) == len(cases)
	isPlain := len(guessed) == len(answers) && len(w.Other) == w.debugRows
	return answers, notes, fact.First(extraNumbers(guessed, len(answers), isWhole), doubt, unplaced(guessed, cases, isWhole || isPlain))
}

// worthComparing leaves out the runs whose case was mistyped, and all but the last run of each case.
func worthComparing(all []run, cases []judge.Case) (runs []run, notes []fact.Fact) {
	const mostNotes = 3
	later, listed := map[judge.Case]int{}, map[judge.Case]int{}
	for _, c := range cases {
		listed[c]++
	}
	isRepeated := false
	for _, r := range slices.Backward(all) {
		switch {
		case r.Echo == nil:
			runs = append(runs, r)
		case !r.Slip.IsZero():
			notes = append(notes, r.Slip)
		case later[*r.Echo] >= max(1, listed[*r.Echo]):
			isRepeated = true
		default:
			later[*r.Echo]++
			runs = append(runs, r)
		}
	}
	slices.Reverse(runs)
	notes = notes[:min(len(notes), mostNotes)]
	if isRepeated {
		notes = append(notes, fact.Of("review.last-run"))
	}
	return runs, notes
}

// shareEchoes drops the echoes that nothing answers. Where several cases were
// shown or typed before any output, each answer must fit one of them in turn.
func shareEchoes(all []run) (runs []run, isClear bool) {
	var waiting []run
	for _, r := range all {
		if r.IsAfterText && !r.IsParted && !r.isAwaited() { // A run of its own has been typed and answered, so any before it was given up.
			waiting = nil
		}
		if r.Echo != nil {
			waiting = append(waiting, r)
		}
		switch {
		case r.isAwaited():
		case len(waiting) == 1:
			r.Echo, r.Slip = waiting[0].Echo, waiting[0].Slip
			runs, waiting = append(runs, r), nil
		case len(waiting) == 0, !r.Ending.IsZero():
			runs, waiting = append(runs, r), nil
		default:
			for output := range strings.Lines(r.Output) {
				i := slices.IndexFunc(waiting, func(typed run) bool {
					return typed.Slip.IsZero() && !Difference{Case: *typed.Echo, Got: output}.isWrong()
				})
				if i < 0 && len(waiting) != 1 {
					return all, false
				}
				answered := waiting[max(i, 0)]
				runs, waiting = append(runs, run{Echo: answered.Echo, Slip: answered.Slip, Output: output}), waiting[max(i, 0)+1:]
			}
		}
	}
	return runs, true
}

// extraNumbers tells of a line of numbers that is no answer, among others that
// are. It stands for a run only if there is a line for each case, and the others are right.
func extraNumbers(guessed []Difference, answers int, isWhole bool) fact.Fact {
	isOdd := func(d Difference) bool { return d.Advice == nil && !run{Output: d.Got}.isAnswer() }
	odd := slices.DeleteFunc(slices.Clone(guessed), func(d Difference) bool { return !isOdd(d) })
	othersFit := !slices.ContainsFunc(guessed, func(d Difference) bool { return !isOdd(d) && d.Advice == nil && d.isWrong() })
	if len(odd) == 0 || len(odd) == answers && len(odd) <= 1 || isWhole && othersFit {
		return fact.Fact{}
	}
	return fact.Of("review.stray-numbers", judge.Clip(strings.TrimSpace(odd[0].Got)))
}

// unplaced tells of a wrong line whose case is not certain, since other text may stand for a run.
func unplaced(guessed []Difference, cases []judge.Case, isCertain bool) (doubt fact.Fact) {
	for _, d := range guessed {
		counts, isAnswer := judge.ParseCounts(d.Got)
		switch {
		case isCertain || !d.isWrong() || !isAnswer && d.Advice == nil:
		case isAnswer && !slices.ContainsFunc(cases, func(c judge.Case) bool { return c.Solve() == counts }):
			return fact.Of("review.fits-none", strings.TrimSpace(d.Got))
		default:
			doubt = fact.Of("review.strays", len(guessed), len(cases))
		}
	}
	return doubt
}

func (d Difference) isWrong() bool {
	counts, ok := judge.ParseCounts(d.Got)
	return !ok || counts != d.Case.Solve()
}

// isBoard reports whether the first four lines are the rows of a board.
func isBoard(answers []Difference, cases []judge.Case) bool {
	var b engine.Board
	highest := 0
	for row := range b {
		if row >= len(answers) {
			return false
		}
		counts, ok := judge.ParseCounts(answers[row].Got)
		if !ok || slices.ContainsFunc(counts[:], func(v int) bool { return !judge.IsTile(int64(v)) }) {
			return false
		}
		b[row], highest = counts, max(highest, slices.Max(counts[:]))
	}
	isKnown := slices.ContainsFunc(cases, func(c judge.Case) bool { return c.Board == b || c.Board.Slide(c.N) == b })
	return highest > engine.Size || isKnown && slices.ContainsFunc(answers, Difference.isWrong)
}
