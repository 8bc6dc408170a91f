package review

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds what we know in a pasted window: the echo of cases, lines
// shaped like answers, and crashes. There is no end to shells and IDEs, so all
// other text is passed over, and kept to be shown.

// A run is what one run of the program left in the window.
type run struct {
	Echo   *judge.Case // that was typed into it, or nil
	Output string      // its lines of numbers; may be empty
	Ending fact.Fact   // set if the run ended badly
	Slip   fact.Fact   // by which Echo is no valid case

	// Other text, such as a command, has come between the run before and the echo; and between that and the output.
	IsAfterText, IsParted bool
}

func (r run) isAnswer() bool {
	_, ok := judge.ParseCounts(r.Output)
	return ok
}

func (r run) isAwaited() bool { return r.Echo != nil && r.Output == "" && r.Ending.IsZero() }

// A window is a pasted window.
type window struct {
	Runs        []run
	Other       []string // the text that was passed over
	Own         string   // the first of it that stands where only the program is likely to print
	IsSample    bool     // it has a heading of the exercise's page
	WentToShell bool     // a row of a case stands behind a shell's prompt

	debugRows int // among the Other, which are known to be no run
	cases     []judge.Case
	known     map[judge.Case]bool
	rows      map[[engine.Size]int]bool // of the cases, but for those that are answers too
	parted    bool                      // words have come since the last run's last line
}

func readWindow(text string, cases []judge.Case) *window {
	w := &window{cases: cases, known: map[judge.Case]bool{}, rows: map[[engine.Size]int]bool{}}
	for _, c := range cases {
		w.known[c] = true
		for _, row := range c.Board {
			w.rows[row] = true
		}
	}
	for _, c := range cases {
		delete(w.rows, c.Solve())
	}
	var lines []line
	for text := range strings.Lines(strings.TrimSuffix(text, "\n") + "\n") {
		lines = append(lines, readLine(text))
	}
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		echo, length := w.echoAt(lines[i:])
		if i > 0 && (length > 0 || l.holdsAnswer()) && lines[i-1].asksOrTells() {
			w.suspect(lines[i-1].String())
		}
		switch {
		case l.isBlank():
		case length > 0:
			w.takeEcho(echo, lines[i:i+length])
			i += length - 1
		case w.isDebugBoard(lines[i:]):
			w.takeDebugBoard(lines[i : i+engine.Size])
			i += engine.Size - 1
		case w.isQuotedRow(l):
			w.WentToShell = w.WentToShell || l.followsPrompt() && !w.last().isAwaited()
			w.takeText(l)
		case l.isNumeric() || l.holdsAnswer():
			w.takeNumbers(l)
		default:
			w.takeText(l)
		}
	}
	return w
}

// last returns the latest run, or an empty one that is not kept.
func (w *window) last() *run {
	if len(w.Runs) == 0 {
		return &run{}
	}
	return &w.Runs[len(w.Runs)-1]
}

func (w *window) takeEcho(echo run, lines []line) {
	for _, l := range lines {
		w.passOver(l.before + l.after)
		if l.after == "" {
			w.suspect(l.before)
		}
	}
	echo.IsAfterText = w.parted
	w.Runs, w.parted = append(w.Runs, echo), false
}

// isDebugBoard reports whether lines start with a board that the program has printed before its counts.
// Small tiles can be taken for counts, unless there are too few cases for so many answers.
func (w *window) isDebugBoard(lines []line) bool {
	if len(lines) <= engine.Size || !slices.ContainsFunc(lines[engine.Size:], line.holdsAnswer) {
		return false
	}
	var tiles []int
	for _, row := range lines[:engine.Size] {
		if !row.isNumeric() || len(row.values) != engine.Size {
			return false
		}
		tiles = append(tiles, row.values...)
	}
	hasOddTile := slices.ContainsFunc(tiles, func(tile int) bool { return tile%2 != 0 })
	return !hasOddTile && (slices.Max(tiles) > engine.Size || len(w.cases) <= engine.Size)
}

func (w *window) takeDebugBoard(rows []line) {
	for _, row := range rows {
		w.passOver(row.String())
		w.suspect(row.String())
	}
	w.debugRows += len(rows)
}

func (w *window) takeNumbers(l line) {
	w.passOver(l.before)
	w.suspect(l.before)
	last := w.last()
	isCutShort := last.Output != "" && readLine(last.Output).isCounts() && l.isCounts() &&
		len(strings.Fields(last.Output))+len(l.values) <= engine.Size
	switch {
	case last.Ending.IsZero() && (last.Echo != nil && (!w.parted || !last.isAnswer()) || isCutShort && !w.parted):
		last.IsParted = last.IsParted || w.parted
		last.Output += l.numbers
	case l.isCounts() && len(l.values)%engine.Size == 0: // Runs that print no newline share a line.
		for rest := l.numbers; rest != ""; {
			answer := firstAnswer(rest)
			w.Runs, rest = append(w.Runs, run{Output: answer}), rest[len(answer):]
		}
	default:
		w.Runs = append(w.Runs, run{Output: l.numbers})
	}
	w.parted = false
	if l.after != "" {
		w.takeText(line{before: l.after})
	}
}

// firstAnswer returns the first four of some one-digit numbers, with the white space around them.
func firstAnswer(counts string) string {
	seen := 0
	for i, r := range counts {
		if !unicode.IsSpace(r) {
			seen++
			if seen > engine.Size {
				return counts[:i]
			}
		}
	}
	return counts
}

func (w *window) takeText(l line) {
	text, last := strings.TrimSpace(l.String()), w.last()
	switch ending := l.badEnding(); {
	case ending.IsZero():
		w.passOver(text)
		if last.isAwaited() && l.asksOrTells() {
			w.suspect(text)
		}
		w.IsSample = w.IsSample || input.IsSampleOutputTitle(text)
		w.parted = w.parted || strings.ContainsFunc(text, unicode.IsLetter)
	case !last.Ending.IsZero() && !w.parted: // It tells of the same crash.
	case last.isAwaited() || len(w.Runs) > 0 && !w.parted && (last.Echo != nil || !l.tellsOfSignal()):
		last.Ending, w.parted = ending, false
	default:
		w.Runs, w.parted = append(w.Runs, run{Ending: ending}), false
	}
}

func (w *window) passOver(text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		w.Other = append(w.Other, text)
	}
}

func (w *window) suspect(text string) { w.Own = cmp.Or(w.Own, strings.TrimSpace(text)) }
