package review

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

// This file finds a program's answers in what was copied from its window:
// among prompts, the echo of its input, and what an IDE adds when it ends.

// A run is what one run of the program left in the window.
type run struct {
	Echo   *judge.Case // that was typed into it, or nil
	Output string      // may be empty
	Crash  string      // the line that tells of one, or ""
}

// A window is a pasted window.
type window struct {
	Runs     []run
	Strays   int  // lines of other text that were passed over
	IsSample bool // it has a heading of the exercise's page
}

var (
	prompt = regexp.MustCompile(`^(PS [A-Za-z]:\\.*>|[A-Za-z]:\\.*>|(\S+@\S+.*)?[$%#❯➜](\s|$))`)
	crash  = regexp.MustCompile(`(?i)(return value|process returned|exit code|exited with code=?) ?-?[1-9]|segmentation fault|floating point exception|core dumped|^aborted|bus error|記憶體區段錯誤`)
	ending = regexp.MustCompile(`^(Process (exited|returned|finished)|Press any key|請按任意鍵|请按任意键|-{8}|EOF\s*$)`)
	sample = regexp.MustCompile(`(?i)^\W*(sample output|範例輸出|輸出範例)`)
)

// readWindow splits a window into runs. Without an echo, each line of numbers is one.
func readWindow(text string) (s window) {
	var lines []string
	for _, line := range pieces(text) {
		lines = append(lines, unglue(line)...)
	}
	open := false // whether the last run can still print, or crash
	add := func(r run) { s.Runs, open = append(s.Runs, r), true }
	for i := 0; i < len(lines); i++ {
		line, last := lines[i], len(s.Runs)-1
		trimmed := strings.TrimSpace(line)
		switch echo, length := echoAt(lines[i:]); {
		case trimmed == "":
		case length > 0:
			add(run{Echo: &echo})
			i += length - 1
		case crash.MatchString(trimmed):
			if !open || s.Runs[last].Echo == nil && !ending.MatchString(trimmed) {
				add(run{})
			}
			s.Runs[len(s.Runs)-1].Crash, open = trimmed, false
		case sample.MatchString(trimmed):
			s.IsSample = true
		case prompt.MatchString(trimmed) || ending.MatchString(trimmed):
			open = open && strings.HasPrefix(trimmed, "-")
		case open && s.Runs[last].Echo != nil:
			s.Runs[last].Output += line
		case strings.ContainsFunc(trimmed, unicode.IsLetter) && input.CountNumbers(trimmed, engine.Size) < engine.Size:
			s.Strays++
		default:
			add(run{Output: line})
		}
	}
	return s
}

// unglue splits a line where a prompt follows an answer that lacks its newline.
func unglue(line string) []string {
	rest := strings.TrimLeft(line, "0123456789 ")
	answer := line[:len(line)-len(rest)]
	if trimmed := strings.TrimSpace(rest); len(strings.Fields(answer)) == engine.Size && (prompt.MatchString(trimmed) || ending.MatchString(trimmed)) {
		return []string{answer, rest}
	}
	return []string{line}
}

// echoAt returns the case that the first lines spell as a person types one, and
// how many lines that takes, or 0.
func echoAt(lines []string) (_ judge.Case, length int) {
	const most = judge.CaseNumbers + 1
	switch count := input.CountNumbers(lines[0], most); {
	case count == judge.CaseNumbers:
		length = 1
	case count == 1 && len(lines) > 1 && input.CountNumbers(lines[1], most) == judge.CaseNumbers-1:
		length = 2
	case count == 1 && len(lines) > engine.Size && input.CountNumbers(lines[1], most) == engine.Size:
		length = 1 + engine.Size
	default:
		return judge.Case{}, 0
	}
	text := strings.Join(lines[:length], "")
	c, err := input.NewReader(strings.NewReader(text)).Read()
	// "N=1" above four answers is no board.
	if err != nil || strings.ContainsFunc(text, unicode.IsLetter) && slices.Max(slices.Concat(c.Board[0][:], c.Board[1][:], c.Board[2][:], c.Board[3][:])) <= engine.Size {
		return judge.Case{}, 0
	}
	return *c, length
}

// pieces cuts a text into lines. A text that is nothing but counts, in equal
// lines that do not have four each, is cut after every four counts instead.
func pieces(text string) (all []string) {
	text = strings.TrimSuffix(text, "\n") + "\n"
	all = slices.Collect(strings.Lines(text))
	counts, perLine := len(strings.Fields(text)), len(strings.Fields(all[0]))
	if counts%engine.Size != 0 || perLine == engine.Size || strings.Trim(text, "01234 \t\r\n") != "" || len(strings.Join(strings.Fields(text), "")) != counts ||
		slices.ContainsFunc(all, func(line string) bool {
			return len(strings.Fields(line))%max(perLine, 1) != 0 || len(strings.Fields(line)) > perLine
		}) {
		return all
	}
	all, counts = nil, 0
	start := 0
	for i, r := range text {
		if !unicode.IsSpace(r) {
			if counts++; counts%engine.Size == 1 && counts > 1 {
				all, start = append(all, text[start:i]), i
			}
		}
	}
	return append(all, text[start:])
}
