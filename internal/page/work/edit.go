package work

import (
	"strings"

	"slide2048/internal/page/history"
)

// over returns the edit as it applies to text. Until the app runs, the box
// does not follow the grid, so the two may differ in their numbers. If they
// differ in more, what the student saw counts.
func over(e history.Edit, text string) history.Edit {
	seen := e.Before()
	if seen == text {
		return e
	}
	start, end := len(e.Head), len(e.Head)+len(e.Removed)
	newStart, newEnd := len(text), len(text)
	for i, j := 0, 0; i < len(seen) || j < len(text); {
		a, b := pieceLength(seen[i:]), pieceLength(text[j:])
		if a == 0 || b == 0 || seen[i] != text[j] && (!isDigit(seen[i]) || !isDigit(text[j])) {
			return e
		}
		if i <= start && start < i+a {
			newStart = j + min(start-i, b)
		}
		if i <= end && end < i+a {
			newEnd = j + min(end-i, b)
		}
		i, j = i+a, j+b
	}
	e.Head, e.Removed, e.Tail = text[:newStart], text[newStart:newEnd], text[newEnd:]
	return e
}

// pieceLength measures the run of digits, or else the byte, that text starts with.
func pieceLength(text string) int {
	return max(len(text)-len(strings.TrimLeft(text, "0123456789")), min(1, len(text)))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
