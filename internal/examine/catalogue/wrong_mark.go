package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
)

// wrongMark marks another cell than the one of the merged tile, which its if rightly tests. To test the other may work too.
var wrongMark = Mistake{offByOne.ID, OneToken, func(s *search) {
	for _, test := range s.Statements() {
		if test.Kind != edit.If {
			continue
		}
		for _, marking := range test.Blocks[0].Statements {
			mark, isSet := cellSetTo("1", marking)
			for _, tested := range edit.Cells(test.Test) {
				if isSet && tested.Array == mark.Array && !tested.Is(mark) && s.hasTheIndicesOfASum(tested, test.Blocks[0]) {
					on := s.NewSwitch()
					code := marking.Before().When(on)
					code.Store("1", tested)
					code.GoTo(marking.After())
					s.offer(on, s.aboutIndex(marking.Last().Source(1))).IsInTheText = true
				}
			}
		}
	}
}}

// hasTheIndicesOfASum reports whether a block stores a calculated value in a cell that is written with the same indices as another.
func (s *search) hasTheIndicesOfASum(cell edit.Place, b *edit.Block) bool {
	indicesOf := func(p edit.Place) string {
		_, indices, _ := strings.Cut(s.placeText(p), "[")
		return strings.ReplaceAll(indices, " ", "")
	}
	return indicesOf(cell) != "" && slices.ContainsFunc(b.Statements, func(statement *edit.Statement) bool {
		sum, isACell := statement.Last().Cell()
		return isACell && isAssignment(statement) && statement.Last().Source(0) != nil && indicesOf(sum) == indicesOf(cell)
	})
}
