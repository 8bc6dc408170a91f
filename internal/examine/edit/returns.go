package edit

import (
	"strings"

	"slide2048/internal/examine/monitor/ir"
	"slide2048/internal/examine/source"
)

// withReturnBlocks gives each function that returns early a block named return.
//
// Clang leaves that out if the function ends with an if or a loop, and lets a return jump to the end of that statement.
// All the code between the two would then look like one statement.
func withReturnBlocks(text string, file source.File) string {
	module, written := ir.Parse(text), strings.Split(file.Text, "\n")
	for _, f := range module.Functions {
		if f.Debug.IsStudents() {
			addReturnBlock(module.Lines, f.Instructions(), written)
		}
	}
	return strings.Join(module.Lines, "\n")
}

func addReturnBlock(lines []string, code []ir.Instruction, written []string) {
	var last ir.Instruction
	for _, in := range code {
		if in.Op == "label" {
			last = in
		}
	}
	const toReturn = "  br label %return"
	for _, in := range code {
		rest, jumpsToLast := strings.CutPrefix(lines[in.At], "  br label "+last.Result+",")
		if jumpsToLast && last.Result != "%return" && isAReturn(in.Location, written) {
			lines[in.At] = toReturn + "," + rest
			lines[last.At] = last.Result[1:] + ":\n" + toReturn + "\nreturn:"
		}
	}
}

func isAReturn(at ir.Node, written []string) bool {
	line, column := at.Int("line")-1, at.Int("column")-1
	isInTheFile := 0 <= line && line < len(written) && 0 <= column && column < len(written[line])
	return isInTheFile && source.Scan(written[line][column:]).Match(0, "return")
}
