package review

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

// This file finds what we know in a pasted window: the echo of cases, lines
// shaped like answers, and crashes. There is no end to shells and IDEs, so all
// other text is passed over, and kept to be shown.

// A run is what one run of the program left in the window.
type run struct {
	Echo   *judge.Case // that was typed into it, or nil
	Output string      // its lines of numbers; may be empty
	Crash  string      // the line that tells of one, or ""
}

func (r run) isAnswer() bool {
	_, ok := judge.ParseCounts(r.Output)
	return ok
}

func (r run) isAwaited() bool { return r.Echo != nil && r.Output+r.Crash == "" }

// A window is a pasted window.
type window struct {
	Runs     []run
	Other    []string // the text that was passed over
	Own      string   // the first of it that stands where only the program is likely to print
	IsSample bool     // it has a heading of the exercise's page

	known  map[judge.Case]bool
	parted bool // words have come since the last run's last line
}

func readWindow(text string, cases []judge.Case) *window {
	w := &window{known: map[judge.Case]bool{}}
	for _, c := range cases {
		w.known[c] = true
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

// echoAt returns the case that was typed at the first lines, and how many they are, or 0.
func (w *window) echoAt(lines []line) (judge.Case, int) {
	c, length := caseAt(lines)
	if length == 0 {
		return c, 0
	}
	last, isBare := w.last(), !slices.ContainsFunc(lines[:length], func(l line) bool { return !l.isNumeric() && !l.isBlank() })
	isPrinted := last.isAwaited() && (*last.Echo == c && (!w.parted || !isBare) || !w.known[c] && !isBare)
	// Answers may be tiles too, and "N=1" or a shell's line may stand above them.
	isTyped := len(lines[0].values)%engine.Size == 1 && (isBare || lines[0].after == "" && slices.Max(slices.Concat(c.Board[0][:], c.Board[1][:], c.Board[2][:], c.Board[3][:])) > engine.Size)
	if isPrinted || !w.known[c] && !isTyped {
		return c, 0
	}
	return c, length
}

func (w *window) takeEcho(c judge.Case, lines []line) {
	for _, l := range lines {
		if w.passOver(l.before + l.after); l.after == "" {
			w.suspect(l.before)
		}
	}
	w.Runs, w.parted = append(w.Runs, run{Echo: &c}), false
}

func (w *window) takeNumbers(l line) {
	w.passOver(l.before)
	w.suspect(l.before)
	last := w.last()
	isCutShort := last.Output != "" && readLine(last.Output).isCounts() && l.isCounts() && len(strings.Fields(last.Output))+len(l.values) <= engine.Size
	switch {
	case last.Crash == "" && (last.Echo != nil && (!w.parted || !last.isAnswer()) || isCutShort && !w.parted):
		last.Output += l.numbers
	case l.isCounts() && len(l.values)%engine.Size == 0: // Runs that print no newline share a line.
		for rest := l.numbers; rest != ""; {
			answer := firstAnswer(rest)
			w.Runs, rest = append(w.Runs, run{Output: answer}), rest[len(answer):]
		}
	default:
		w.Runs = append(w.Runs, run{Output: l.numbers})
	}
	if w.parted = false; l.after != "" {
		w.takeText(line{before: l.after})
	}
}

// firstAnswer returns the first four of some one-digit numbers, with the white space around them.
func firstAnswer(counts string) string {
	seen := 0
	for i, r := range counts {
		if !unicode.IsSpace(r) {
			if seen++; seen > engine.Size {
				return counts[:i]
			}
		}
	}
	return counts
}

func (w *window) takeText(l line) {
	text, last := strings.TrimSpace(l.String()), w.last()
	switch isSignal := l.tellsOfSignal(); {
	case !isSignal && !l.tellsOfBadStatus():
		if w.passOver(text); last.isAwaited() && l.asksOrTells() {
			w.suspect(text)
		}
		w.IsSample = w.IsSample || input.IsSampleOutputTitle(text)
		w.parted = w.parted || strings.ContainsFunc(text, unicode.IsLetter)
	case last.Crash != "" && !w.parted: // It tells of the same crash.
	case last.isAwaited() || len(w.Runs) > 0 && !w.parted && (last.Echo != nil || !isSignal):
		last.Crash, w.parted = text, false
	default:
		w.Runs, w.parted = append(w.Runs, run{Crash: text}), false
	}
}

func (w *window) passOver(text string) {
	if text = strings.TrimSpace(text); text != "" {
		w.Other = append(w.Other, text)
	}
}

func (w *window) suspect(text string) { w.Own = cmp.Or(w.Own, strings.TrimSpace(text)) }
