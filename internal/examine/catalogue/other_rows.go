package catalogue

import "slices"

// otherRows hands a board to a function whose parameter has rows of another length, so the two find different cells.
// The edit lets one of them have the other's length.
var otherRows = textMistake{"other-rows", func(s *textSearch) {
	boards, parameters := s.grids()
	for _, board := range boards {
		differing := slices.DeleteFunc(slices.Clone(parameters), func(p grid) bool { return s.rowLength(p) == s.rowLength(board) })
		if len(differing) == 0 || s.Find("(", s.At(board.name).Text) < 0 {
			continue
		}
		if s.rowLength(board) != theSize {
			tryRowsLike(s, differing[0], board)
		}
		tryRowsLike(s, board, differing...)
	}
}}

// A grid is the declaration of an array with rows, by the indices of two of its tokens.
type grid struct{ name, length int }

// grids returns those of ints whose rows' length is written as a number.
func (s *textSearch) grids() (variables, parameters []grid) {
	for i := range s.Tokens {
		if !s.Match(i-1, "int") || !s.Match(i+1, "[") {
			continue
		}
		switch g := (grid{name: i, length: s.closing(i+1) + 2}); {
		case !s.Match(g.length-1, "[") || !s.Match(g.length+1, "]") || s.At(g.length).IsName():
		case s.startsAParameter(i - 1):
			parameters = append(parameters, g)
		default:
			variables = append(variables, g)
		}
	}
	return variables, parameters
}

func (s *textSearch) rowLength(g grid) string { return s.At(g.length).Text }

func tryRowsLike(s *textSearch, model grid, changed ...grid) {
	made := changes{}
	for _, g := range changed {
		made[g.length] = s.rowLength(model)
	}
	first := changed[0].name
	s.offer(made, say("fix.other-rows", s.lineOf(first), s.At(first).Text, s.lineOf(model.name), s.At(model.name).Text))
}
