package monitor

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file hooks the templates of C++'s library, which are compiled with the student's code. They get no sites of their own.

// countLibraryRounds makes the loops of C++'s templates take steps too. Given a bad
// iterator, one would otherwise go through the whole memory.
func (x *instrumenter) countLibraryRounds() {
	for _, f := range x.libraryFunctions() {
		for at := f.At; x.module.Lines[at] != "}"; at++ {
			if strings.Contains(x.module.Lines[at], ", !llvm.loop ") {
				x.before[at] = append(x.before[at], "  call void @__m_library_round()")
			}
		}
	}
}

// countLibrarySorts does the same for a sort of plain numbers. That is no template, but comes ready-built.
func (x *instrumenter) countLibrarySorts() {
	for _, in := range x.libraryCalls("__sort_dispatch", "6__sortI") {
		x.hookBefore(in, "library_sort(%s, %s)", in.Operands[0], in.Operands[1])
	}
}

// recordLibraryMoves shows how erase closes up a vector. Its effect alone would hide a tile that takes the place of its equal.
// The hook comes first, so that it can stop a wild move.
func (x *instrumenter) recordLibraryMoves() {
	for _, in := range x.libraryCalls("__constexpr_memmove", "@llvm.memmove") {
		x.hookBefore(in, "library_move(%s, %s, %s)", in.Operands[0], in.Operands[1], in.Operands[2])
	}
}

// watchVectorSizes tells the monitor where a vector's elements end, since an iterator can go past that unchecked.
// libc++ makes this call for its sanitizer at each change of size, even when there is none to hear it.
func (x *instrumenter) watchVectorSizes() {
	const annotate = "__annotate_contiguous_container"
	for _, in := range x.libraryCalls(annotate, annotate) {
		x.hookBefore(in, "library_resize(%s, %s)", in.Operands[0], in.Operands[3])
	}
}

// checkLibraryAccesses follows a template such as fill_n or copy_if to each number that it reads or writes.
func (x *instrumenter) checkLibraryAccesses() {
	for _, f := range x.libraryFunctions() {
		isLocal := map[string]bool{}
		for _, in := range f.Instructions() {
			switch in.Op {
			case "alloca":
				isLocal[in.Result] = true
			case "load", "store":
				if value, address := in.Operands[0], in.Operands[1]; value.Type != "ptr" && !isLocal[address.Value] {
					x.hookBefore(in, "library_access(%s, i32 %s)", address, sizeOf(value.Type))
				}
			}
		}
	}
}

// libraryCalls returns those from one function of the library's to another. Each is given by a part of its mangled name.
func (x *instrumenter) libraryCalls(caller, callee string) (calls []ir.Instruction) {
	for _, f := range x.libraryFunctions() {
		if !strings.Contains(f.Name, caller) {
			continue
		}
		for _, in := range f.Instructions() {
			if strings.Contains(in.Callee, callee) {
				calls = append(calls, in)
			}
		}
	}
	return calls
}

func (x *instrumenter) libraryFunctions() []ir.Function {
	return slices.DeleteFunc(slices.Clone(x.module.Functions), func(f ir.Function) bool { return x.own[f.Name] != "" })
}
