package work

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file decides where a paste into Judge input goes. Cases and boards go
// between cases; only a fragment is taken as characters.
//
// A number that was not selected goes only with its whole case, and then a notice says so.

func (c *Cases) paste(e history.Edit) {
	pasted, isWhole := c.read(e.Inserted), !isFragment(e.Inserted)
	switch {
	case isBlank(e.Head+e.Tail) && !c.doc.Large():
		isSeen := e.Before() == c.doc.Text
		c.load(history.Pasting, c.read(e.After()), "")
		if isSeen { // The student has selected all that it replaced.
			c.ledger.Notice.Drop()
		}
	case c.doc.Large(), isWhole && (pasted.Page || c.isPlaceholder()):
		c.load(history.Pasting, pasted, "")
	default:
		seen := c.doc
		if seen.Text != e.Before() { // Another tab has changed it since.
			seen = c.read(e.Before())
		}
		selection := input.Span{Start: len(e.Head), End: len(e.Before()) - len(e.Tail)}
		if pasted.Err == nil && e.Removed == "" && endsInDigit(e.Head) { // Cases never split a number.
			selection.End += digitsAtStart(e.Tail)
			selection.Start = selection.End
		}
		at := seen.spotOf(selection, c.Slid())
		d := c.read(at.withCharacters(e.Inserted))
		var notice history.Notice
		if isWhole && !at.isMendedIn(d, pasted) {
			d = at.withCases(pasted, c.N())
			if first, last := at.replaced(); first < last && !at.covers(first, last) {
				notice = replacement(first, last)
			}
		}
		c.ledger.Replace(history.Pasting, c.rewrite(d, false), notice)
	}
}

// replacement tells that a paste has taken the place of the cases from first up to last.
func replacement(first, last int) history.Notice {
	if last-first > 1 {
		return history.Notice{Fact: fact.Of("notice.replaced.cases", first+1, last), Back: fact.Of("back.cases")}
	}
	return history.Notice{Fact: fact.Of("notice.replaced.case", first+1), Back: fact.Of("back.cases")}
}

// A spot is a selection, seen among the cases of its text.
type spot struct {
	*Document
	selection input.Span
	parts     []input.Span
	// The cases from first up to last are those that the selection, or the caret, is in.
	first, last int
	// onSlip tells that the student has been shown a slip, and has selected it.
	onSlip bool
}

func (d *Document) spotOf(selection input.Span, isSlipShown bool) spot {
	s := spot{Document: d, selection: selection, parts: d.parts()}
	for _, part := range s.parts {
		if part.End <= selection.Start {
			s.first++
		}
		if part.Start < selection.End {
			s.last++
		}
	}
	if d.Err != nil && len(s.parts) > len(d.Cases) {
		s.onSlip = isSlipShown && selection == d.Err.Place ||
			selection.Start < selection.End && selection.Start < d.Err.Span.End && d.Err.Span.Start < selection.End
	}
	return s
}

// withCharacters returns the text with a fragment in the selection's place. It is
// kept off the lines of the sound cases around it, whose numbers it would join.
func (s spot) withCharacters(fragment string) string {
	head, tail := s.Text[:s.selection.Start], s.Text[s.selection.End:]
	isSound := func(i int) bool { return 0 <= i && i < len(s.parts) && (i != len(s.Cases) || s.Err == nil) }
	if isSound(s.first-1) && s.parts[s.first-1].End == s.selection.Start && strings.TrimLeft(fragment, " \t\n") == fragment {
		head += "\n"
	}
	if isSound(s.last) && !strings.Contains(s.Text[s.selection.End:s.parts[s.last].Start], "\n") && !strings.HasSuffix(fragment, "\n") {
		tail = "\n" + tail
	}
	if isBoard(fragment) && endsInDigit(fragment) && digitsAtStart(tail) > 0 {
		tail = "\n" + tail
	}
	if isBoard(fragment) && endsInDigit(head) { // It may be the board for that N.
		return joinLines(head, fragment) + tail
	}
	return head + fragment + tail
}

// isMendedIn reports whether a board or a piece of a case has, as characters,
// made a whole case of what it was put into, and has left the others alone.
func (s spot) isMendedIn(d, pasted *Document) bool {
	if d.Bare || len(d.Cases) <= min(s.first, len(s.Cases)) || !s.keepsOthers(d, s.first, s.last) {
		return false
	}
	mended := min(s.first, len(s.Cases))
	if d.Large() || d.spans[mended][lastCell].End <= s.selection.Start {
		return false
	}
	if pasted.Err == nil && (!pasted.Bare || d.Cases[mended].Board != pasted.Cases[0].Board) {
		return false
	}
	return s.first < s.last && s.selection.Start < s.selection.End || s.Err != nil && len(d.Cases) > len(s.Cases)
}

// keepsOthers reports whether d starts with the cases before first, and goes on
// as the text did from last on.
func (s spot) keepsOthers(d *Document, first, last int) bool {
	before, after := s.Cases[:min(first, len(s.Cases))], s.Cases[min(last, len(s.Cases)):]
	return len(d.Cases) >= len(before)+len(after) && slices.Equal(d.Cases[:len(before)], before) &&
		(s.Err != nil || d.Err == nil && slices.Equal(d.Cases[len(d.Cases)-len(after):], after))
}

// replaced returns the range of the cases that give way to pasted ones: those
// that are more than half selected, and the one whose slip is.
func (s spot) replaced() (first, last int) {
	isMeant := func(i int) bool {
		part := s.parts[i]
		return 2*(min(part.End, s.selection.End)-max(part.Start, s.selection.Start)) > part.End-part.Start
	}
	if first, last = s.first, s.last; first < last && !isMeant(first) {
		first++
	}
	if first < last && !isMeant(last-1) {
		last--
	}
	if faulty := len(s.Cases); s.onSlip && first == last {
		return faulty, faulty + 1
	} else if s.onSlip {
		return min(first, faulty), max(last, faulty+1)
	}
	return first, last
}

// covers reports whether a range of cases is wholly selected.
func (s spot) covers(first, last int) bool {
	return s.selection.Start <= s.parts[first].Start && s.parts[last-1].End <= s.selection.End
}

// withCases returns the text with pasted cases on lines of their own. A board
// gets the N of the case that it replaces, or else n.
func (s spot) withCases(pasted *Document, n int) *Document {
	first, last := s.replaced()
	text := pasted.Text
	if pasted.Bare {
		written := strconv.Itoa(n)
		if first < last {
			written = cmp.Or(s.writtenN(first), written)
		}
		text = written + "\n" + strings.TrimLeft(text, "\n")
	}
	head, tail := s.around(first, last)
	if s.Bare && first == last { // Beside other cases, its board needs an N.
		own := strconv.Itoa(n) + "\n"
		at := strings.LastIndexByte(s.Text[:s.parts[0].Start], '\n') + 1
		if first == 0 {
			tail = s.Text[len(head):at] + own + s.Text[at:]
		} else {
			head = head[:at] + own + head[at:]
		}
	}
	return Read(joinLines(head, text, tail), n, nil)
}

// writtenN returns a case's N as the text has it, right or wrong; or "".
func (s spot) writtenN(index int) string {
	switch {
	case index < len(s.Cases):
		return strconv.Itoa(s.Cases[index].N)
	case index == len(s.Cases):
		return s.faultyN()
	}
	firstLine, _, _ := strings.Cut(s.Text[s.parts[index].Start:s.parts[index].End], "\n")
	if numbers := numbersIn(firstLine); len(numbers) == 1 || len(numbers) >= judge.CaseNumbers {
		return numbers[0]
	}
	return ""
}

// around returns the text on each side of a range of cases. If that is empty, it
// cuts between two cases, as near to the selection as it can.
func (s spot) around(first, last int) (head, tail string) {
	if first < last {
		return s.Text[:s.parts[first].Start], s.Text[s.parts[last-1].End:]
	}
	end, latest := 0, len(s.Text) // of the case before; the start of the next one's line
	if first > 0 {
		end = s.parts[first-1].End
	}
	if first < len(s.parts) {
		latest = strings.LastIndexByte(s.Text[:s.parts[first].Start], '\n') + 1
	}
	wanted := max(end, s.selection.End)
	switch { // Above and below its samples, a page is not read.
	case s.Page && first == 0:
		wanted = latest
	case s.Page:
		wanted = end
	}
	cut := max(end, min(nextLineStart(s.Text, wanted), latest))
	return s.Text[:cut], s.Text[cut:]
}
