package review

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// A line is one of a window, cut at its longest run of numbers.
type line struct {
	before, numbers, after string // numbers has the white space around it
	values                 []int
}

func (l line) String() string { return strings.TrimRight(l.before+l.numbers+l.after, "\r\n") }

func (l line) isBlank() bool { return strings.TrimSpace(l.String()) == "" }

// isNumeric reports whether the line holds numbers and nothing else.
func (l line) isNumeric() bool { return l.numbers != "" && l.before+l.after == "" }

// holdsAnswer reports whether four numbers stand at one end of it, as they do
// behind a prompt of the program's, or before the shell's next one.
func (l line) holdsAnswer() bool {
	return len(l.values) == engine.Size && (l.before == "" || l.after == "")
}

func readLine(text string) line {
	longest := line{before: text}
	for start := 0; start < len(text); start++ {
		if start > 0 && !strings.ContainsRune(" \t:=>?\"'", rune(text[start-1])) && text[start-1] <= unicode.MaxASCII {
			continue
		}
		values, length := numbersAt(text[start:])
		if len(values) > len(longest.values) {
			longest = line{text[:start], text[start : start+length], text[start+length:], values}
		}
		start += max(0, length-1)
	}
	if numbers := strings.TrimLeft(longest.numbers, " "); longest.before != "" { // The space ends a prompt.
		longest.before, longest.numbers = text[:len(text)-len(numbers+longest.after)], numbers
	}
	// Commas and "/n" are a program's slips, which no shell makes between bare numbers.
	if rest := strings.ReplaceAll(text, "/n", ""); longest.values != nil && strings.Trim(rest, "0123456789,.- \t\r\n") == "" {
		longest.before, longest.numbers, longest.after = "", text, ""
	}
	return longest
}

// numbersAt reads the whole numbers that a text starts with, and the white space around them.
func numbersAt(text string) (values []int, length int) {
	for rest := text; ; {
		word := strings.TrimLeftFunc(rest, unicode.IsSpace)
		after := strings.TrimLeft(strings.TrimPrefix(word, "-"), "0123456789")
		value, err := strconv.Atoi(word[:len(word)-len(after)])
		if err != nil || values != nil && word == rest {
			return values, len(text) - len(word)
		}
		values, rest = append(values, value), after
	}
}

// isCounts reports whether the line holds only numbers that a column could have.
func (l line) isCounts() bool {
	return l.isNumeric() && !slices.ContainsFunc(strings.Fields(l.numbers), func(f string) bool { return len(f) > 1 || f > "4" || f < "0" })
}

// signsOfCrash are what shells and C libraries say of one.
var signsOfCrash = []string{
	"segmentation fault", "floating point exception", "core dumped", "bus error", "illegal instruction", "stack smashing",
	"terminate called", "abort trap", "zsh: abort", "記憶體區段錯誤", "段错误",
}

// leadsToStatus are what IDEs put before an exit status.
var leadsToStatus = []string{"return value", "process returned", "exit code", "exit status", "with code", "with status"}

func (l line) tellsOfSignal() bool {
	text := strings.ToLower(strings.TrimSpace(l.String()))
	return text == "aborted" || text == "killed" || slices.ContainsFunc(signsOfCrash, func(sign string) bool { return strings.Contains(text, sign) })
}

func (l line) tellsOfBadStatus() bool {
	return slices.ContainsFunc(leadsToStatus, func(lead string) bool {
		_, status, _ := strings.Cut(strings.ToLower(l.String()), lead)
		status = strings.TrimLeft(status, " :=-")
		return status != "" && '1' <= status[0] && status[0] <= '9'
	})
}

// asksOrTells reports whether the line reads as a program's prompt or debug print does.
func (l line) asksOrTells() bool {
	text := strings.TrimRight(l.String(), " \t")
	last := strings.TrimRight(text, "0123456789- ")
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || strings.HasSuffix(text, "?") ||
		last != text && strings.HasSuffix(last, "=") && !strings.Contains(text, "code")
}

// caseAt returns the case that the numbers of the first lines spell, and how many
// lines that takes, or 0. A line without numbers, such as a prompt, may stand among them.
func caseAt(lines []line) (c judge.Case, length int) {
	const longest = 3 * judge.CaseNumbers
	count := 0
	for i, l := range lines[:min(len(lines), longest)] {
		if count+len(l.values) > judge.CaseNumbers || i == 0 && l.values == nil {
			break
		}
		for _, value := range l.values {
			if count > 0 && !judge.IsTile(int64(value)) || value < 0 {
				return judge.Case{}, 0
			}
			*c.Number(count) = value
			count++
		}
		if count == judge.CaseNumbers {
			return c, i + 1
		}
	}
	return judge.Case{}, 0
}
