package monitor

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file works out a function's loops, and where its values come from.

// findLoops relies on Clang's order of blocks: a loop is all that stands from a
// label to the last branch back to it.
func (f *function) findLoops() {
	for _, in := range f.body {
		label, ok := f.backTarget(in)
		if !ok {
			continue
		}
		if i := slices.IndexFunc(f.loops, func(e extent) bool { return e.first == label.At }); i >= 0 {
			f.loops[i].last = in.At
			continue
		}
		start := in.Location
		if places := in.Loop.List(); len(places) > 1 && places[1].Kind == ir.Location && in.Operands[0].Type != "i1" {
			start = places[1] // A do loop is best known by its test.
		}
		f.Loops = append(f.Loops, Loop{Line: start.Int("line")})
		f.loops = append(f.loops, extent{len(f.Loops) - 1, label.At, in.At})
	}
	slices.SortFunc(f.loops, func(a, b extent) int { return cmp.Compare(a.first, b.first) })
	for _, e := range f.loops {
		f.Loops[e.loop].Parent = f.loopAt(e.first)
	}
}

func (f *function) backTarget(in ir.Instruction) (label ir.Instruction, ok bool) {
	for _, o := range in.Operands {
		if label := f.defined[o.Value]; in.Op == "br" && o.Type == "label" && label.At < in.At && !isOfAnEdit(o) {
			return label, true
		}
	}
	return label, false
}

func isOfAnEdit(o ir.Operand) bool { return hasPrefix(o.Value, Unwatched, "%"+EditLabel) }

func (f *function) loopAt(line int) int {
	for _, e := range slices.Backward(f.loops) {
		if e.first < line && line <= e.last {
			return e.loop
		}
	}
	return None
}

// branch hooks the branches that decide something, repeat a loop or leave one.
func (f *function) branch(in ir.Instruction) {
	first := in.Operands[0]
	if isOfAnEdit(first) {
		return
	}
	_, repeats := f.backTarget(in)
	s, condition, cost := Site{}, "true", 0
	switch {
	case first.Type != "label":
		s = f.valued(Test, first.Value)
		if in.Op == "br" {
			condition = first.Value
			s.Constants, s.IsPlainTest = f.plainSides(f.defined[condition])
			s.IsLoopTest = repeats || strings.Contains(in.Operands[1].Value, ".body") &&
				f.loopAt(f.defined[in.Operands[2].Value].At+1) != f.loopAt(in.At)
		}
	case !repeats && !f.leavesLoop(in):
		return
	}
	s.Repeats = repeats
	if repeats {
		cost = 1
	}
	f.branches[in.At] = f.addSite(in, s)
	f.hookBefore(in, "branch(i32 %d, i1 zeroext %s, i32 %d)", f.branches[in.At], condition, cost)
}

// plainSides returns a comparison's constants, and reports whether its other sides are only read.
func (f *function) plainSides(test ir.Instruction) (constants []int, isPlain bool) {
	for _, side := range test.Operands {
		in := f.defined[side.Value]
		if in.Op == "sext" || in.Op == "zext" {
			in = f.defined[in.Operands[0].Value]
		}
		if constant, err := strconv.Atoi(side.Value); err == nil {
			constants = append(constants, constant)
		} else if in.Op != "load" {
			return nil, false
		}
	}
	return constants, test.Op == "icmp"
}

// isTail reports whether a function returns right after an instruction.
func (f *function) isTail(in ir.Instruction) bool {
	for range len(f.body) {
		in = f.body[slices.IndexFunc(f.body, func(next ir.Instruction) bool { return next.At > in.At })]
		switch {
		case in.Op == "br" && in.Operands[0].Type == "label":
			in = f.defined[in.Operands[0].Value]
		case in.Op != "store" && in.Op != "load" || in.Operands[1].Value != "%retval":
			return in.Op == "ret"
		}
	}
	return false
}

// leavesLoop reports whether a jump is a break, or a return from inside a loop.
func (f *function) leavesLoop(jump ir.Instruction) bool {
	loop, target := f.loopAt(jump.At), f.defined[jump.Operands[0].Value].At
	return slices.ContainsFunc(f.loops, func(e extent) bool { return e.loop == loop && target > e.last })
}

// valued returns a site that stores, tests or returns a value.
func (f *function) valued(kind SiteKind, value string) Site {
	return Site{Kind: kind, Sources: f.sourcesOf(value, Copy, 0)}
}

var (
	valueName = regexp.MustCompile(`%[\w.]+`)
	unchanged = []string{"sext", "zext", "trunc", "sitofp", "fptosi", "fpext", "fptrunc", "phi", "select"}
)

func (f *function) sourcesOf(value string, use Use, depth int) (sources []Source) {
	const deepest = 20
	in := f.defined[value]
	if site, ok := f.sites[value]; ok && (in.Op == "load" || in.Op == "call") {
		return []Source{{Site: site, Use: use}}
	}
	if i := slices.IndexFunc(f.Parameters, func(p ir.Operand) bool { return p.Value == value }); i >= 0 {
		return []Source{{Site: None, Parameter: i, Use: use}}
	}
	if !strings.HasPrefix(value, "%") || depth > deepest || in.Op == "alloca" || in.Op == "label" || in.Op == "getelementptr" {
		return nil
	}
	if in.Op == "icmp" || in.Op == "fcmp" || hasPrefix(in.Callee, "@__m_compare", "@__m_wide_compare") { // Those are edited ones.
		use = Comparison
	} else if !slices.Contains(unchanged, in.Op) {
		use = max(use, Computation)
	}
	for i, o := range in.Operands {
		for _, name := range valueName.FindAllString(o.Value, -1) {
			if in.Op != "select" || i > 0 {
				sources = append(sources, f.sourcesOf(name, use, depth+1)...)
			}
		}
	}
	return sources
}
