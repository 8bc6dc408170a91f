package detect

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file finds what has led to an access outside an array.

// BadAccess adds to a remark on such an access the lines that decide its index.
func BadAccess(survey *record.Survey, run *record.Run, access source.Remark) diagnosis.Candidate {
	s := newStudy(survey, run)
	c := &claim{diagnosis.OfRemark(access)}
	for _, r := range s.outsides() {
		if s.Sites[r.Site].Line == access.Line {
			s.addIndex(c, r)
			break
		}
	}
	return c.Candidate
}

// addIndex adds the lines that have led to the index of an access, and shows its first try.
func (s study) addIndex(c *claim, access monitor.Report) {
	reads := where(s.Reads, func(r *record.Read) bool { return r.Line() == s.Sites[access.Site].Line && r.Time < access.Time })
	if len(reads) == 0 {
		return
	}
	slices.Reverse(reads)
	at := reads[0]
	// The index is a variable's value, or else one beside it.
	for _, offset := range []int{0, 1, -1} {
		i := slices.IndexFunc(reads, func(r *record.Read) bool { return !r.IsOfArray() && r.Value+offset == access.Index })
		if access.HasIndex && i >= 0 {
			c.on(settersOf(reads[i])...)
			break
		}
	}
	if loops := at.Loops(); len(loops) > 0 {
		c.on(loops[0].Line).on(s.meddlers(loops[0])...)
	}
	if c.Scene.Time == 0 {
		c.at(at.Time)
	}
}

// settersOf returns the line that has computed a read's value, and those of the calls that have passed it on.
func settersOf(r *record.Read) (lines []int) {
	for w := r.Source; w != nil; w = w.Copied.Source {
		if isParameter := w.Copied != nil && w.Copied.Call() != w.Call(); isParameter {
			lines = append(lines, w.Copied.Line())
		} else {
			lines = append(lines, w.Line())
		}
		if w.Copied == nil {
			break
		}
	}
	return lines
}

// SmallArray reports an array that is smaller than the board, if a run reaches outside it.
func SmallArray(survey *record.Survey, run *record.Run) []diagnosis.Candidate {
	s := newStudy(survey, run)
	for _, r := range s.outsides() {
		if found := s.smallArray(r); found != nil {
			return offer(found)
		}
	}
	return nil
}

// outsides returns the accesses outside a named array, with the one that has ended the run.
func (s study) outsides() []monitor.Report {
	return where(append(slices.Clone(s.BadAccesses), s.End), func(r monitor.Report) bool {
		isOutside := r.Fault == monitor.ReadOutside || r.Fault == monitor.WriteOutside || r.Fault == monitor.IndexOutside
		return isOutside && 0 <= r.Variable && r.Variable < len(s.Variables) && 0 <= r.Site && r.Site < len(s.Sites)
	})
}

// smallArray reports an index that the board has, and the array does not.
func (s study) smallArray(r monitor.Report) *claim {
	v, isKnown := s.Overrun(r)
	needed := engine.Size
	if isFlatBoard := r.Length > 2*engine.Size; isFlatBoard {
		needed = monitor.Cells
	}
	if !isKnown || r.Length == 0 || r.Index < r.Length || r.Index >= needed {
		return nil
	}
	used := s.Sites[r.Site].Line
	return say(fact.SmallArray, v.Name, line(v.Line), r.Length, needed, line(used), r.Index).tooSmall(&v).on(used)
}
