package edit

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
	"slide2048/internal/examine/source"
)

// addReturnBlock gives a function that returns early a block named return, and tells how many lines that has added.
//
// Clang leaves that out if the function ends with an if or a loop, and lets a return jump to the end of that statement.
// All the code between the two would then look like one statement.
func addReturnBlock(m *ir.Module, code []ir.Instruction, written []string) (added int) {
	var last ir.Instruction
	for _, in := range code {
		if in.Op == "label" {
			last = in
		}
	}
	const toReturn = "  br label %return"
	returnsEarly := false
	for _, in := range code {
		rest, jumpsToLast := strings.CutPrefix(m.Lines[in.At], "  br label "+last.Result+",")
		if jumpsToLast && last.Result != "%return" && source.Scan(in.Location.TextIn(written)).Match(0, "return") {
			m.Lines[in.At], returnsEarly = toReturn+","+rest, true
		}
	}
	if !returnsEarly {
		return 0
	}
	block := []string{toReturn, "return:"}
	m.Lines = slices.Insert(m.Lines, last.At+1, block...)
	return len(block)
}
