package catalogue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

var wrongNumber = Mistake{"wrong-number", OneToken, func(s *search) {
	var alike groups[numberChange]
	for _, in := range s.Instructions() {
		for _, i := range numbersOf(in) {
			written, err := strconv.Atoi(in.Operands[i].Value)
			if err != nil {
				continue
			}
			on, irType := s.NewSwitch(), in.NumberType(i)
			in.SetOperand(i, in.Prepare("call %s %s(i32 %d, %[1]s %[4]s)", irType, hook("constant", irType), on.Point, in.Operand(i)))
			for _, other := range othersFor(in, written) {
				e := s.offer(variant(on, other), s.aboutNumber(in, i, written, other))
				e.Reach = s.reachOf(in)
				e.IsUsual = other == 0 && startsAVariable(in) // A later number can make up for a count that starts amiss.
				if isPlusPlus(in) && other == -written {
					e.MayEnd = ABadAccess
				}
				if change, isCommon := changeOf(in, written, other); isCommon {
					alike.add(change, *e)
				}
			}
		}
	}
	alike.offerEachTogether(s)
}}

func startsAVariable(in *edit.Instruction) bool {
	return in.Statement.Initialises != nil || in.Statement.Kind == edit.Plain && in.Op == "store" && in.Variable() != nil
}

func othersFor(in *edit.Instruction, written int) []int {
	if isPlusPlus(in) { // It may go the wrong way, or have to skip the other tile of a pair. Longer steps only make up for something.
		return []int{-written, 2 * written}
	}
	others := []int{written, written + 1, written - 1, -written, 0, 1, 2, 3, 4}
	if written == monitor.Cells || written == monitor.Cells-1 { // A loop over a flat board may have to stop a row sooner.
		others = append(others, written-engine.Size, written-engine.Size+1)
	}
	return distinct(others...)[1:]
}

// A numberChange is shared by the numbers that one wrong idea makes wrong together:
// each '0', each - 1 in the indices of a loop, or the index on both sides of a[3] = a[3] * 2.
type numberChange struct {
	within         *edit.Statement
	op             string
	written, other int
}

func changeOf(in *edit.Instruction, written, other int) (_ numberChange, isCommon bool) {
	_, _, isIndexing := in.Index()
	switch _, _, isInAnIndex := in.User().Index(); {
	case written == '0', written == ' ':
		return numberChange{written: written, other: other}, true
	case isIndexing && in.Statement.Kind == edit.Plain:
		return numberChange{in.Statement, in.Op, written, other}, true
	case isInAnIndex && operators[in.Op] != 0:
		return numberChange{in.Statement.Block.Loop(), in.Op, written, other}, true
	}
	return numberChange{}, false
}

// numbersOf returns the operands at which a student may have written a whole number.
func numbersOf(in *edit.Instruction) (operands []int) {
	_, index, isIndexing := in.Index()
	switch {
	case isIndexing:
		operands = []int{index}
	case movesAPointer(in):
		operands = []int{len(in.Operands) - 1}
	case in.Op == "icmp" && !isComparison(in):
	case in.Op == "icmp", operators[in.Op] != 0:
		operands = []int{0, 1}
	case in.Op == "store", in.Op == "ret", in.Op == "select", in.Op == "call" && in.Callee != "" && !strings.HasPrefix(in.Callee, "@llvm."):
		for i := range in.Operands {
			operands = append(operands, i)
		}
	}
	return slices.DeleteFunc(operands, func(i int) bool { return in.NumberType(i) == "" })
}

// movesAPointer reports whether an instruction is the + of p + 4, or the ++ of p++.
func movesAPointer(in *edit.Instruction) bool {
	return in.Op == "getelementptr" && (strings.HasPrefix(in.Result, "%add.ptr") || strings.HasPrefix(in.Result, "%incdec.ptr"))
}

func (s *search) aboutNumber(in *edit.Instruction, operand, written, other int) report.Fix {
	at := line(in.Line())
	h, isOfALoop := headWith(in)
	_, _, isIndexing := in.Index()
	_, _, isInAnIndex := in.User().Index()
	isASpace := written == ' ' && other == 0 && strings.Contains(s.textFrom(in), "' '")
	switch {
	case written == '0' && other == 0:
		return say("fix.character", at)
	case isASpace && in.Op == "add" && in.Statement.Prints():
		return say("fix.character.added", at)
	case isASpace:
		return say("fix.character.space", at)
	case isOfALoop && operand != h.side:
		return aboutRounds(in, (other-written)*h.by)
	case slices.Contains(in.Statement.Start, in):
		return say("fix.loop.start", at)
	case in.Op == "store" && in.Variable() != nil && in.Variable() == in.Statement.Initialises:
		return say(fact.WrongFirstValue, at, in.Variable().Name)
	case isPlusPlus(in) && other == -written:
		return say("fix.step-direction", at)
	case isPlusPlus(in):
		return say("fix.step-size", at)
	case isIndexing:
		return s.aboutIndex(in)
	case isInAnIndex && becomesAStepOfARow(in, written, other) && s.cellText(in.User()) != "":
		return say("fix.index.flat", at, s.cellText(in.User()))
	case isInAnIndex:
		return s.aboutIndex(in.User())
	}
	return say("fix.number", at)
}

// becomesAStepOfARow reports whether the + or - in an index into all 16 cells gets the length of a row, and has not had it.
func becomesAStepOfARow(in *edit.Instruction, written, other int) bool {
	isARow := func(number int) bool { return number == engine.Size || number == -engine.Size }
	isFlat := strings.HasPrefix(in.User().Operands[0].Type, fmt.Sprintf("[%d x i", monitor.Cells))
	return isFlat && (in.Op == "add" || in.Op == "sub") && isARow(other) && !isARow(written)
}
