package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// clearsOneCell is a[4][4] = 0; for the whole of an array that is declared as a[4][4].
var clearsOneCell = Mistake{notAfresh.ID, OneToken, func(s *search) {
	for _, statement := range s.Statements() {
		if statement.Kind != edit.Plain || statement.Initialises != nil {
			continue
		}
		for _, v := range statement.Variables() {
			if !v.IsArray() || v.Line == statement.Line {
				continue
			}
			isNamedWhole := s.tokensOn(statement.Line).Find(slices.Concat(s.withSizes(v), []string{"=", "0", ";"})...) >= 0
			if on := s.NewSwitch(); isNamedWhole && edit.Skip(on, statement) {
				fillWithZeros(statement.After().When(on), v)
				s.offer(on, say("fix.clears-one-cell", line(statement.Line), v.Name)).IsInTheText = true
			}
		}
	}
}}

// withSizes returns the tokens of an array's name and its sizes, as its declaration has them.
func (s *search) withSizes(array *edit.Variable) []string {
	tokens, texts := s.tokensOn(array.Line), []string{array.Name}
	for i := tokens.Find(array.Name, "[") + 1; tokens.Match(i, "[") && tokens.Match(i+2, "]"); i += 3 {
		texts = append(texts, "[", tokens[i+1].Text, "]")
	}
	return texts
}
