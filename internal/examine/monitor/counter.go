package monitor

import "slices"

// A SharedCounter is a global that a loop counts with, while a function that
// the loop calls counts with it too.
type SharedCounter struct {
	Line               int // where the loop starts
	Variable, Function string
}

// SharedCounters finds the loops that share their counter.
func (m *Map) SharedCounters() (found []SharedCounter) {
	for _, call := range m.Sites {
		if call.Callee == "" || call.IsLibrary {
			continue
		}
		for loop := call.Loop; loop != None; loop = m.Loops[loop].Parent {
			for _, v := range m.globalCounters(loop) {
				if m.countsWith(call.Callee, v, map[string]bool{}) {
					found = append(found, SharedCounter{m.Loops[loop].Line, m.Variables[v].Name, call.Callee})
				}
			}
		}
	}
	return found
}

// IsStepped reports whether a variable, or a cell of it, is somewhere given a value that is calculated from its own.
func (m *Map) IsStepped(variable int) bool {
	return slices.ContainsFunc(m.Sites, func(s Site) bool {
		return s.Kind == Store && s.Named() == variable && slices.ContainsFunc(s.Sources, func(from Source) bool {
			return from.Site != None && from.Use == Computation && m.Sites[from.Site].Named() == variable
		})
	})
}

// globalCounters returns the globals that a loop both tests and steps.
func (m *Map) globalCounters(loop int) (variables []int) {
	reads := func(s Site, v int) bool {
		return slices.ContainsFunc(s.Sources, func(from Source) bool { return from.Site != None && m.Sites[from.Site].Variable == v })
	}
	for _, step := range m.Sites {
		if v := step.Variable; step.Loop == loop && v != None && m.Variables[v].IsGlobal && reads(step, v) &&
			slices.ContainsFunc(m.Sites, func(test Site) bool { return test.Loop == loop && test.IsLoopTest && reads(test, v) }) {
			variables = append(variables, v)
		}
	}
	return variables
}

func (m *Map) countsWith(function string, variable int, seen map[string]bool) bool {
	seen[function] = true
	return slices.ContainsFunc(m.Sites, func(s Site) bool {
		return s.Function == function && (s.IsLoopTest && slices.Contains(m.globalCounters(s.Loop), variable) ||
			s.Callee != "" && !s.IsLibrary && !seen[s.Callee] && m.countsWith(s.Callee, variable, seen))
	})
}
