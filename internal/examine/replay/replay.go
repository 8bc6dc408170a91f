// Package replay turns a record into frames that a student can step through.
package replay

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// MaxFrames is how long a replay can be.
const MaxFrames = 2000

// A filmer makes the frames, event by event.
type filmer struct {
	report.Replay
	run        *record.Run
	board      *record.Board // may be nil
	slideLoops []*record.Pass
	finish     int

	times    []int // the time in the record of each frame
	mayGrow  bool  // the last frame
	alive    []*record.Object
	declared int // how many of the run's objects have been alive
}

// Film returns a replay that opens on a scene, or nil if the run shows nothing. The board may be nil.
func Film(run *record.Run, board *record.Board, scene diagnosis.Scene) *report.Replay {
	f := &filmer{run: run, board: board, slideLoops: run.SlideLoops(), finish: run.Finish()}
	f.Replay = report.Replay{Case: run.Case, IsCut: run.IsCut(), Column: scene.Column, Cells: scene.Cells}
	if names, areKnown := cellNames(board); areKnown {
		f.Indices = indicesOf(names)
	}
	for _, m := range run.Moments[min(f.start(scene), len(run.Moments)):] {
		if len(f.times) > MaxFrames && f.times[len(f.times)-MaxFrames/2] > scene.Time {
			break // The rest would be cut.
		}
		f.observe(m, run.Events[m.Time])
	}
	if len(f.Frames) == 0 {
		return nil
	}
	f.addCrash()
	f.Open, _ = slices.BinarySearch(f.times, scene.Time)
	f.Open = min(f.Open, len(f.Frames)-1)
	f.cut()
	return &f.Replay
}

// start leaves out the reading, unless the scene is in it.
func (f *filmer) start(scene diagnosis.Scene) (time int) {
	if f.board != nil {
		time = f.board.Ready
	} else if len(f.run.Inputs) == judge.CaseNumbers {
		time = f.run.Inputs[judge.CaseNumbers-1].Time
	}
	if scene.Time > 0 {
		return min(time, scene.Time)
	}
	return time
}

// addCrash adds a frame for a crash, which is no event.
func (f *filmer) addCrash() {
	end := f.run.End
	if end.Fault <= monitor.OutputFull || f.run.IsCut() || end.Site < 0 || end.Site >= len(f.run.Sites) {
		return
	}
	last := f.Frames[len(f.Frames)-1]
	if line := f.run.Sites[end.Site].Line; line != last.Line {
		last.Line, last.Cell = line, 0
		f.Frames = append(f.Frames, last)
		f.times = append(f.times, len(f.run.Events))
	}
}

// cut keeps the frames around the one that the replay opens on.
func (f *filmer) cut() {
	if len(f.Frames) <= MaxFrames {
		return
	}
	first := max(0, min(f.Open-MaxFrames/2, len(f.Frames)-MaxFrames))
	f.Frames = f.Frames[first : first+MaxFrames]
	f.Open -= first
	f.IsCut = true
	f.Variables = f.Variables[:f.Frames[MaxFrames-1].Variables+1]
	clear(f.Variables[:f.Frames[0].Variables])
}

func (f *filmer) observe(m record.Moment, e monitor.Event) {
	// A jump back to a loop's start has the line of a closing brace, and shows nothing.
	isJumpBack := e.Kind == monitor.Branched && len(m.Site.Sources) == 0 && m.Site.Repeats
	if m.Line() == 0 || e.Kind == monitor.Declared || e.Kind == monitor.Left || isJumpBack {
		f.mayGrow = f.mayGrow && e.Kind != monitor.Branched
		return
	}
	last := len(f.Frames) - 1
	grows := f.mayGrow && f.Frames[last].Line == m.Line()
	writes := e.Kind == monitor.Wrote || e.Kind == monitor.Changed || e.Kind == monitor.Copied
	if grows && !writes {
		f.times[last] = m.Time
		return
	}
	frame := report.Frame{Line: m.Line(), Function: intern(&f.Functions, m.Site.Function), Slide: f.slideAt(m.Time)}
	if f.board != nil && (writes || last < 0) {
		frame.Cell = f.noteBoard(m.Time, e.Address)
	}
	if variables := f.variables(m); last < 0 || !slices.Equal(variables, f.Variables[len(f.Variables)-1]) {
		f.Variables = append(f.Variables, variables)
	}
	frame.Board, frame.Variables = max(0, len(f.Boards)-1), len(f.Variables)-1
	if grows {
		f.Frames, f.times = f.Frames[:last], f.times[:last]
	}
	f.Frames = append(f.Frames, frame)
	f.times = append(f.times, m.Time)
	f.mayGrow = frame.Cell == 0 // Each change of the board has a frame to itself.
}

// noteBoard adds the board if it has changed, and returns the Cell of a write that has changed it.
func (f *filmer) noteBoard(time, address int) (cell int) {
	values, isFirst := f.board.Values(min(time, f.finish)), len(f.Boards) == 0
	if !isFirst && values == f.Boards[len(f.Boards)-1] {
		return 0
	}
	f.Boards = append(f.Boards, values)
	if row, column, isCell := f.board.Cell(address); isCell && !isFirst {
		return 1 + row*engine.Size + column
	}
	return 0
}

func intern(list *[]string, name string) int {
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
	return slices.Index(*list, name)
}

// slideAt returns the number of the slide at a time. If the slides cannot be
// told apart, all of them count as the last.
func (f *filmer) slideAt(time int) int {
	if len(f.slideLoops) != 1 {
		return f.run.N
	}
	loop := f.slideLoops[0]
	round := loop.Round(time)
	if loop.End > 0 && (time >= loop.End || round > loop.Rounds()) {
		return f.run.N
	}
	return min(round, f.run.N)
}

// variables lists the numbers and small arrays that the running line can see.
func (f *filmer) variables(m record.Moment) (shown []string) {
	const longestArray, most = 8, 12
	for _, o := range f.aliveAt(m.Time) {
		v := o.Variable
		if v == nil || !v.IsGlobal && o.Call != m.Call() || v.Scope != "" && !slices.Contains(m.Site.Scopes, v.Scope) {
			continue
		}
		switch element := v.Type.Element; {
		case v.Type.IsInteger:
			shown = append(shown, v.Name+" = "+record.Show(f.run.ValueIn(o, o.Start, m.Time)))
		case element != nil && element.IsInteger && o.Size <= longestArray*element.Size:
			var values []string
			for address := o.Start; address < o.Start+o.Size; address += element.Size {
				values = append(values, record.Show(f.run.ValueIn(o, address, m.Time)))
			}
			shown = append(shown, v.Name+" = {"+strings.Join(values, ", ")+"}")
		}
	}
	return shown[max(0, len(shown)-most):]
}

// aliveAt must be called in the order of time.
func (f *filmer) aliveAt(time int) []*record.Object {
	for f.declared < len(f.run.Objects) && f.run.Objects[f.declared].Life.Start <= time {
		f.alive = append(f.alive, f.run.Objects[f.declared])
		f.declared++
	}
	f.alive = slices.DeleteFunc(f.alive, func(o *record.Object) bool { return !o.Life.Has(time) })
	return f.alive
}

// FirstWrongFrame returns the one that last changes a wrong cell, in the first slide that ends with another
// board than the right one; or else the last.
func FirstWrongFrame(r *report.Replay) int {
	for end, frame := range r.Frames {
		isLastOfSlide := end == len(r.Frames)-1 || r.Frames[end+1].Slide != frame.Slide
		if r.Boards == nil || !isLastOfSlide || frame.Slide == 0 {
			continue
		}
		own, right := r.Boards[frame.Board], r.Case.Board.Slide(frame.Slide)
		if own == right {
			continue
		}
		for i := end; i >= 0 && r.Frames[i].Slide == frame.Slide; i-- {
			if row, column, isWritten := r.Frames[i].Written(); isWritten && own[row][column] != right[row][column] {
				return i
			}
		}
		return end
	}
	return len(r.Frames) - 1
}
