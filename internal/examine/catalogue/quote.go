package catalogue

import (
	"regexp"

	"slide2048/internal/examine/edit"
)

// This file quotes the part of a line that is wrong. A line such as a[i][j] = a[i - 1][j] leaves a beginner too much to guess.

var (
	cellAtTheStart       = regexp.MustCompile(`^((\w+)(?:\s*\[[^][]{1,20}\])+)\s*[^\s[]`) // but not a part of a longer one
	memberAtTheStart     = regexp.MustCompile(`^([A-Za-z_]\w*)\s*([^\w\s[]|$)`)
	comparisonAtTheStart = regexp.MustCompile(`^([<>]=?|[=!]=)`)
	operatorAtTheStart   = regexp.MustCompile(`^([-+*/%]|<<|>>)=?`)
)

// textFrom returns the rest of the line on which Clang places an instruction: at its sign, or at the start of a cell.
func (s *search) textFrom(in *edit.Instruction) string { return in.Location.TextIn(s.lines) }

// cellText returns the cell that an instruction is about, as it is written; or "".
func (s *search) cellText(in *edit.Instruction) string {
	match, array := cellAtTheStart.FindStringSubmatch(s.textFrom(in)), in.Array()
	if match == nil || array == nil || match[2] != array.Name { // A macro has hidden it.
		return ""
	}
	return match[1]
}

// memberText returns the name of the member that a load reads, or "". A reference counts as one.
func (s *search) memberText(in *edit.Instruction) string {
	match := memberAtTheStart.FindStringSubmatch(s.textFrom(in))
	if match == nil || in.Op != "load" || in.Variable() != nil || match[2] == "(" { // A macro has hidden it.
		return ""
	}
	return match[1]
}

// placeText is cellText for a place.
func (s *search) placeText(p edit.Place) string {
	if code := p.Address.Code; len(code) > 0 {
		return s.cellText(code[len(code)-1])
	}
	return ""
}
