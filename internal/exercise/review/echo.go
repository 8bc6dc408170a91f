package review

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds the cases that were typed into a window.

// caseAt returns the 17 numbers of the first lines, and how many lines that takes, or 0. They
// need not be a valid case. A line without numbers, such as a prompt, may stand among them.
func caseAt(lines []line) (c judge.Case, length int) {
	const longest = 3 * judge.CaseNumbers
	count := 0
	for i, l := range lines[:min(len(lines), longest)] {
		if count+len(l.values) > judge.CaseNumbers || i == 0 && l.values == nil {
			break
		}
		for _, value := range l.values {
			*c.Number(count) = value
			count++
		}
		if count == judge.CaseNumbers {
			return c, i + 1
		}
	}
	return judge.Case{}, 0
}

func tilesOf(c judge.Case) []int {
	return slices.Concat(c.Board[0][:], c.Board[1][:], c.Board[2][:], c.Board[3][:])
}

func isValid(c judge.Case) bool {
	return c.N >= 0 && !slices.ContainsFunc(tilesOf(c), func(tile int) bool { return !judge.IsTile(int64(tile)) })
}

func areBare(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool { return !l.isNumeric() && !l.isBlank() })
}

// looksTyped reports whether the lines of a case that we do not know are laid out as a person would type one.
func looksTyped(c judge.Case, lines []line) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.values == nil })
	isUneven := slices.ContainsFunc(lines[1:], func(l line) bool { return len(l.values) != len(lines[1].values) || l.after != "" })
	// Answers may be tiles too, and "N=1" or a shell's line may stand above them.
	isNoAnswers := areBare(lines) || lines[0].after == "" && slices.Max(tilesOf(c)) > engine.Size
	return len(lines[0].values)%engine.Size == 1 && !isUneven && isNoAnswers
}

// mistyped tells of numbers that are no case, but would be one of these with one tile changed.
func mistyped(typed judge.Case, cases []judge.Case) fact.Fact {
	for i, c := range cases {
		var differing []int
		for place := range judge.CaseNumbers {
			if *c.Number(place) != *typed.Number(place) {
				differing = append(differing, place)
			}
		}
		if len(differing) == 1 && differing[0] > 0 {
			place := differing[0]
			return fact.Of("review.mistyped", i+1, (place-1)/engine.Size+1, (place-1)%engine.Size+1, *c.Number(place), *typed.Number(place))
		}
	}
	return fact.Fact{}
}

// echoAt returns the run for a case that was typed at the first lines, and how many they are, or 0.
func (w *window) echoAt(lines []line) (run, int) {
	c, length := caseAt(lines)
	if length == 0 {
		return run{}, 0
	}
	last, isBare := w.last(), areBare(lines[:length])
	isPrinted := last.isAwaited() && (*last.Echo == c && (!w.parted || !isBare) || !w.known[c] && !isBare)
	found := run{Echo: &c}
	switch {
	case isPrinted, !w.known[c] && !looksTyped(c, lines[:length]):
		return run{}, 0
	case !isValid(c):
		found.Slip = mistyped(c, w.cases)
		if found.Slip.IsZero() {
			return run{}, 0
		}
	}
	return found, length
}

// isQuotedRow reports whether a line is a row of a case behind other text, as where a shell was given one, or quotes it.
func (w *window) isQuotedRow(l line) bool {
	return l.before != "" && len(l.values) == engine.Size && w.rows[[engine.Size]int(l.values)]
}
