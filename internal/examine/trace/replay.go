package trace

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// MaxFrames is how long a replay can be.
const MaxFrames = 2000

// A filmer makes the frames while the run is followed once more.
type filmer struct {
	*study
	report.Replay
	from, open int   // the times of the first frame, and of the one to open on
	times      []int // of the frames
	slideLoops []*pass
	isOpen     bool // the last frame may still grow
}

func (s *study) replay(found *claim) *report.Replay {
	m := &filmer{study: s, Replay: report.Replay{Case: s.Case, IsCut: s.isCut()}, slideLoops: s.slideLoops()}
	if s.board != nil {
		m.from = s.board.ready
	} else if len(s.inputs) == judge.CaseNumbers {
		m.from = s.inputs[judge.CaseNumbers-1].time
	}
	if found != nil {
		m.Column = found.column
	}
	if found != nil && found.time > 0 {
		m.from, m.open = min(m.from, found.time), found.time
	}
	follow(s.Map, s.Case, s.Result, m.observe)
	if s.End.Fault > monitor.OutputFull && !s.isCut() && len(m.Frames) > 0 && s.End.Site < len(s.Sites) { // A crash is no event.
		last := m.Frames[len(m.Frames)-1]
		if last.Cell = 0; last.Line != s.Sites[s.End.Site].Line {
			last.Line = s.Sites[s.End.Site].Line
			m.Frames, m.times = append(m.Frames, last), append(m.times, len(s.Events))
		}
	}
	if len(m.Frames) == 0 {
		return nil
	}
	m.Open, _ = slices.BinarySearch(m.times, m.open)
	m.Open = min(m.Open, len(m.Frames)-1)
	if found != nil && s.board != nil {
		for cell, address := range s.board.layout {
			if w := s.holder(address, m.times[m.Open]); w != nil && w.tile != nil && slices.Contains(found.about, w.tile) {
				m.Cells = append(m.Cells, cell)
			}
		}
	}
	if len(m.Frames) > MaxFrames {
		first := max(0, min(m.Open-MaxFrames/2, len(m.Frames)-MaxFrames))
		m.Frames, m.Open, m.IsCut = m.Frames[first:first+MaxFrames], m.Open-first, true
		m.Variables = m.Variables[:slices.MaxFunc(m.Frames, func(a, b report.Frame) int { return a.Variables - b.Variables }).Variables+1]
		clear(m.Variables[:m.Frames[0].Variables])
	}
	return &m.Replay
}

func (m *filmer) observe(f *follower, e monitor.Event) {
	if len(m.times) > MaxFrames && m.times[len(m.times)-MaxFrames/2] > m.open {
		return // These would be cut.
	}
	site := f.now.site
	// A jump back to a loop's start has the line of a closing brace, and shows nothing.
	if f.now.time < m.from || site == nil || site.Line == 0 || e.Kind == monitor.Declared || e.Kind == monitor.Left || e.Kind == monitor.Branched && len(site.Sources) == 0 && site.Repeats {
		m.isOpen = m.isOpen && e.Kind != monitor.Branched
		return
	}
	last := len(m.Frames) - 1
	frame := report.Frame{Line: site.Line, Function: intern(&m.Functions, site.Function), Slide: m.slideAt(f.now.time)}
	grows := m.isOpen && m.Frames[last].Line == frame.Line
	writes := e.Kind == monitor.Wrote || e.Kind == monitor.Changed || e.Kind == monitor.Copied
	if grows && !writes {
		m.times[last] = f.now.time
		return
	}
	if last >= 0 {
		frame.Board = m.Frames[last].Board
	}
	if m.board != nil && (writes || last < 0) {
		if values := m.board.values(min(f.now.time, m.finish())); last < 0 || values != m.Boards[frame.Board] {
			frame.Board, m.Boards = len(m.Boards), append(m.Boards, values)
			if row, column, ok := m.board.cell(e.Address); ok && last >= 0 {
				frame.Cell = 1 + row*engine.Size + column
			}
		}
	}
	if variables := m.variables(f); last < 0 || !slices.Equal(variables, m.Variables[len(m.Variables)-1]) {
		m.Variables = append(m.Variables, variables)
	}
	frame.Variables = len(m.Variables) - 1
	if grows {
		m.Frames, m.times = m.Frames[:last], m.times[:last]
	}
	// Each change of the board has a frame to itself.
	m.Frames, m.times, m.isOpen = append(m.Frames, frame), append(m.times, f.now.time), last < 0 || frame.Cell == 0
}

func intern(list *[]string, name string) int {
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
	return slices.Index(*list, name)
}

// slideAt returns the number of the slide at a time. If the slides cannot be
// told apart, all of them count as the last.
func (m *filmer) slideAt(time int) int {
	if len(m.slideLoops) != 1 {
		return m.N
	}
	loop := m.slideLoops[0]
	if loop.end > 0 && time >= loop.starts[len(loop.starts)-1] && loop.rounds() < len(loop.starts) || loop.end > 0 && time >= loop.end {
		return m.N
	}
	return min(loop.round(time), m.N)
}

// variables lists the numbers and small arrays that the running line can see.
func (m *filmer) variables(f *follower) (shown []string) {
	const longestArray, most = 8, 12
	for i, o := range f.objects {
		v := o.variable
		if v == nil || i < f.frame().objects && !v.IsGlobal || v.Scope != "" && !slices.Contains(f.now.site.Scopes, v.Scope) {
			continue
		}
		switch t := v.Type; {
		case t.IsInteger:
			shown = append(shown, v.Name+" = "+show(f.valueAt(o, o.start)))
		case t.Element != nil && t.Element.IsInteger && o.size <= longestArray*t.Element.Size:
			var values []string
			for address := o.start; address < o.start+o.size; address += t.Element.Size {
				values = append(values, show(f.valueAt(o, address)))
			}
			shown = append(shown, v.Name+" = {"+strings.Join(values, ", ")+"}")
		}
	}
	return shown[max(0, len(shown)-most):]
}
