package detect

import (
	"cmp"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Reading tests the first stage, which only a record can: the program must get
// each number of the case, and keep it. The candidates are of the survey's busy run.
func Reading(survey *record.Survey) (stage.Result, []diagnosis.Candidate) {
	s := newStudy(survey, survey.Busy)
	if outside, readsOutside := s.inputOutside(); readsOutside { // The record may lack that number, and so miscount the later ones.
		return stage.Result{State: report.Fails, Case: s.Case}, offer(s.smallArray(outside))
	}
	if seen := len(s.Inputs); 0 < seen && seen < judge.CaseNumbers && !s.hasInputLeft() { // It misses a number that is read as a character.
		return stage.Result{State: report.Unknown}, nil
	}
	fault := cmp.Or(
		s.wrongRowLength(), s.wrongNumber(), s.cutInReading(),
		s.overwrittenInput(), s.shortInput(), s.readsNLast(), s.readsTurned(),
	)
	switch {
	case fault != nil:
		return stage.Result{State: report.Fails, Case: s.Case}, offer(fault)
	case len(s.Inputs) == judge.CaseNumbers:
		return stage.Result{State: report.Works}, nil
	case s.IsWhole() && s.InputTaken == 0:
		return stage.Result{State: report.Fails, Case: s.Case}, nil
	case !s.IsWhole() && s.hasInputLeft():
		return stage.Result{State: report.Unknown, Case: s.Case, Stopped: true}, nil
	}
	return stage.Result{}, nil
}

func (s study) hasInputLeft() bool { return s.InputTaken < len(strings.TrimSpace(s.String())) }

// inputOutside returns the first place outside an array that a number is read into.
func (s study) inputOutside() (_ monitor.Report, exists bool) {
	for _, r := range s.outsides() {
		if s.Sites[r.Site].Kind == monitor.InputCall {
			return r, true
		}
	}
	return monitor.Report{}, false
}

// wrongNumber reports a variable that does not get the number which is read into it.
func (s study) wrongNumber() *claim {
	for i, w := range s.Inputs {
		want, v := *s.Number(i), w.Object.Variable
		switch {
		case w.Value == want:
		case v == nil:
			return say("cause.input.wrong", line(w.Line()), i+1, want).on(w.Line()).at(w.Time)
		case isCutFrom(w, want):
			return say(fact.CutValue, line(w.Line()), want, w.Value, v.Name, line(v.Line)).tooSmall(v).on(w.Line()).at(w.Time)
		default:
			return say("cause.input.wrong", line(w.Line()), i+1, want).on(w.Line(), v.Line).at(w.Time)
		}
	}
	return nil
}

// isCutFrom reports whether a write has kept only the low bytes of a value.
func isCutFrom(w *record.Write, value int) bool {
	const widest = 2 // bytes that are too few for some number
	width := w.Object.Width()
	return width <= widest && value != w.Value && (value-w.Value)%(1<<(8*width)) == 0
}

// cutInReading is cutShort for a program that reads into one variable, and stores from there.
func (s study) cutInReading() *claim {
	if len(s.Inputs) < 2 {
		return nil
	}
	reading := s.Inputs[1].In
	return cutShort(where(s.Writes, func(w *record.Write) bool { return w.In.IsLoop() && w.In.Loop == reading.Loop }))
}

// cutShort reports a tile that is copied into a type too small for it.
func cutShort(writes []*record.Write) *claim {
	for _, w := range writes {
		if w.Name() == "" || len(w.Operands) != 1 {
			continue
		}
		from, v := w.Operands[0], w.Object.Variable
		if from.Use == monitor.Copy && from.Tile != nil && isCutFrom(w, from.Value) {
			return say(fact.CutValue, line(w.Line()), from.Value, w.Value, v.Name, line(v.Line)).tooSmall(v).on(w.Line()).at(w.Time)
		}
	}
	return nil
}

// wrongRowLength reports an inner loop that reads another number of tiles than a row has.
func (s study) wrongRowLength() *claim {
	if len(s.Inputs) < 2 {
		return nil
	}
	first, last := s.Inputs[1], s.Inputs[len(s.Inputs)-1]
	loops := first.Loops()
	if len(loops) < 2 || s.Inputs[0].IsIn(loops[1]) || last.IsIn(loops[0]) {
		return nil
	}
	row := where(s.Inputs, func(w *record.Write) bool { return w.IsIn(loops[0]) })
	if len(row) == engine.Size || !first.IsOfArray() || s.board != nil && s.isFlat(first.Object) {
		return nil
	}
	found := say("cause.input.row", line(loops[0].Line), len(row))
	return found.on(loops[0].Line).on(s.meddlers(loops[0])...).on(first.Line()).at(row[len(row)-1].Time)
}

func (s study) isFlat(o *record.Object) bool {
	return o.Variable == nil || o.Variable.Type.Element == nil || o.Variable.Type.Element.Element == nil
}

// overwrittenInput reports a number that a later one replaces before anything has used it.
func (s study) overwrittenInput() *claim {
	for i, w := range s.Inputs {
		earlier := slices.IndexFunc(s.Inputs[:i], func(old *record.Write) bool {
			return old.Address == w.Address && !s.isUsed(old, w.Time)
		})
		if earlier >= 0 && w.Name() != "" {
			found := say("cause.input.overwritten", line(w.Line()), i+1, w.Name(), earlier+1)
			return found.on(w.Line()).on(loopLines(w.Moment)...).at(w.Time)
		}
	}
	return nil
}

// isUsed reports whether what a write has stored may have been read before a time.
func (s study) isUsed(w *record.Write, before int) bool {
	isRead := slices.ContainsFunc(s.Reads, func(r *record.Read) bool {
		return r.Address == w.Address && w.Time < r.Time && r.Time < before
	})
	// The library takes a variable by its address, and its reads are not recorded.
	isPassedOn := !w.IsOfArray() && slices.ContainsFunc(s.Moments[w.Time:before], func(m record.Moment) bool {
		return m.Site.Kind == monitor.Call && m.Site.IsLibrary
	})
	return isRead || isPassedOn
}

// shortInput reports a program that goes on with a part of the case.
func (s study) shortInput() *claim {
	if len(s.Inputs) == 0 || len(s.Inputs) == judge.CaseNumbers || !s.hasInputLeft() {
		return nil
	}
	last := s.Inputs[len(s.Inputs)-1]
	loops := last.Loops()
	hasGoneOn := s.IsWhole() || len(loops) > 0 && loops[len(loops)-1].End > 0
	// It may have taken more in some way that is not followed, such as with getchar.
	if taken := judge.Numbers(s.String()[:s.InputTaken]); !hasGoneOn || len(taken) != len(s.Inputs) {
		return nil
	}
	lines := loopLines(last.Moment)
	if tiles := len(s.Inputs) - 1; tiles%engine.Size == 0 { // Each row is whole.
		slices.Reverse(lines)
	}
	c := say("cause.input.short", len(s.Inputs)).at(last.Time)
	if len(s.Inputs) == judge.CaseNumbers-1 && len(loops) > 0 && s.Inputs[0].IsIn(loops[len(loops)-1]) {
		return c.on(loops[len(loops)-1].Line, last.Line()) // N belongs before that loop.
	}
	if len(loops) == 0 {
		c.on(s.skippedReading()...)
	}
	return c.on(lines...).on(last.Line())
}

// skippedReading returns the loops around a call that reads, and has not run.
func (s study) skippedReading() (lines []int) {
	for i := range s.Sites {
		site := &s.Sites[i]
		hasRun := slices.ContainsFunc(s.Inputs, func(w *record.Write) bool { return w.Site == site })
		for loop := site.Loop; site.Kind == monitor.InputCall && !hasRun && loop != monitor.None; loop = s.Loops[loop].Parent {
			lines = append(lines, s.Loops[loop].Line)
		}
	}
	return lines
}

// readsNLast reports an array that takes the first 16 numbers, and a variable that takes the last.
func (s study) readsNLast() *claim {
	if len(s.Inputs) < judge.CaseNumbers {
		return nil
	}
	first, last := s.Inputs[0], s.Inputs[judge.CaseNumbers-1]
	if !first.IsOfArray() || first.Site != s.Inputs[engine.Size].Site || last.IsOfArray() {
		return nil
	}
	return say("cause.input.n-last", line(first.Line()), line(last.Line())).on(last.Line(), first.Line()).at(first.Time)
}

// readsTurned reports a reading that both the sliding and the counting disagree with.
func (s study) readsTurned() *claim {
	pairTests := where(s.survey.Probe.Branches, func(b *record.Branch) bool { return len(b.Tiles) == 2 })
	isWithinAColumn := func(b *record.Branch) bool { return b.Tiles[0].Column == b.Tiles[1].Column }
	if !s.IsWhole() || len(pairTests) == 0 || slices.ContainsFunc(pairTests, isWithinAColumn) {
		return nil
	}
	found := s.miscount()
	if found == nil || !found.Is(fact.CountedAcross) {
		return nil
	}
	found.Lines = nil
	return found.on(s.Inputs[1].Line())
}

// loopLines returns those of the loops that a moment is in, from the innermost.
func loopLines(m record.Moment) (lines []int) {
	for _, loop := range m.Loops() {
		lines = append(lines, loop.Line)
	}
	return lines
}
