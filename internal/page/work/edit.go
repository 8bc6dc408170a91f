package work

import (
	"strings"

	"slide2048/internal/page/history"
)

// Until the app runs, the box shows only its own edits: not those of the grid,
// nor what a button or a paste did to the text. This file carries such an edit over.

// over returns the edit as it applies to text. If it has no place there, what
// the student saw counts.
func over(e history.Edit, text string) history.Edit {
	seen, start, end := e.Before(), len(e.Head), len(e.Head)+len(e.Removed)
	if isBlank(e.Head + e.Tail) {
		return e
	}
	newStart, newEnd, isAlike := amongOtherNumbers(seen, text, start, end)
	switch {
	case isAlike:
	case strings.HasSuffix(text, seen[start:]):
		newStart, newEnd = start+len(text)-len(seen), end+len(text)-len(seen)
	case strings.HasPrefix(text, seen[:end]), e.Pasted && start == end:
		newStart, newEnd = min(start, len(text)), min(end, len(text))
	default:
		return e
	}
	e.Head, e.Removed, e.Tail = text[:newStart], text[newStart:newEnd], text[newEnd:]
	return e
}

// amongOtherNumbers finds a range of seen in a text that differs only in its numbers.
func amongOtherNumbers(seen, text string, start, end int) (newStart, newEnd int, ok bool) {
	newStart, newEnd = len(text), len(text)
	for i, j := 0, 0; i < len(seen) || j < len(text); {
		a, b := pieceLength(seen[i:]), pieceLength(text[j:])
		if a == 0 || b == 0 || seen[i] != text[j] && (!isDigit(seen[i]) || !isDigit(text[j])) {
			return 0, 0, false
		}
		if i <= start && start < i+a {
			newStart = j + min(start-i, b)
		}
		if i <= end && end < i+a {
			newEnd = j + min(end-i, b)
		}
		i, j = i+a, j+b
	}
	return newStart, newEnd, true
}

// pieceLength measures the run of digits, or else the byte, that text starts with.
func pieceLength(text string) int {
	return max(digitsAtStart(text), min(1, len(text)))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
