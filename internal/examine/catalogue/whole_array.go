package catalogue

import (
	"slices"
	"strconv"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// wholeArray is one statement that is meant to set or to copy every cell of an array, and does not. The edit makes it do so.
var wholeArray = Mistake{"whole-array", OneToken, func(s *search) {
	for _, statement := range s.Statements() {
		for _, v := range statement.Variables() {
			if statement.Kind == edit.Plain && v.IsArray() && statement.After() != nil {
				tryClearing(s, statement, v)
				tryCopying(s, statement, v)
				tryFilling(s, statement, v)
			}
		}
	}
}}

// instead offers to run some code in the place of a statement.
func (s *search) instead(of *edit.Statement, fix report.Fix, write func(*edit.Code)) {
	if on := s.NewSwitch(); edit.Skip(on, of) {
		write(of.After().When(on))
		s.offer(on, fix).IsInTheText = true
	}
}

// tryClearing is for a[4][4] = 0; with the sizes that the array is declared with.
func tryClearing(s *search, statement *edit.Statement, array *edit.Variable) {
	if s.tokensOn(statement.Line).Find(slices.Concat(s.withSizes(array), []string{"=", "0", ";"})...) >= 0 {
		s.instead(statement, say("fix.clears-one-cell", line(statement.Line), array.Name), func(c *edit.Code) { fillWithZeros(c, array) })
	}
}

// tryCopying is for a[4][4] = b[4][4]; and for a = b; where a is a parameter.
func tryCopying(s *search, statement *edit.Statement, from *edit.Variable) {
	at := line(statement.Line)
	isWritten := func(left, right []string) bool {
		return s.tokensOn(statement.Line).Find(slices.Concat(left, []string{"="}, right, []string{";"})...) >= 0
	}
	for _, to := range statement.Variables() {
		isAParameter := slices.Contains(statement.Block.Function.Parameters, to)
		switch {
		case to.Type == from.Type && isWritten(s.withSizes(to), s.withSizes(from)):
			s.instead(statement, say("fix.copies-one-cell", at, from.Name), func(c *edit.Code) {
				copyWhole(c, from.Type, from.Address, to.Address)
			})
		case isAParameter && isWritten([]string{to.Name}, []string{from.Name}):
			s.instead(statement, say("fix.copies-an-address", at, from.Name, to.Name), func(c *edit.Code) {
				copyWhole(c, from.Type, from.Address, c.Compute("load ptr, ptr %s", to.Address))
			})
		}
	}
}

// tryFilling is for int a[4] = {4}; and for memset(a, 4, …);
func tryFilling(s *search, statement *edit.Statement, array *edit.Variable) {
	at, tokens, full := line(statement.Line), s.tokensOn(statement.Line), strconv.Itoa(engine.Size)
	var fix report.Fix
	switch {
	case array.Type != fourInts || statement.Next() != nil && statement.Next().Initialises == array:
		return
	case tokens.Find(slices.Concat(s.withSizes(array), []string{"=", "{", full, "}"})...) >= 0:
		fix = say("fix.fills-one-cell", at, array.Name)
	case tokens.Find("memset", "(", array.Name, ",", full, ",") >= 0:
		fix = say("fix.fills-bytes", at, array.Name)
	default:
		return
	}
	on := s.NewSwitch()
	fillWithFours(statement.After().When(on), array)
	s.offer(on, fix).IsInTheText = true
}

// withSizes returns the tokens of an array's name and its sizes, as its declaration has them.
func (s *search) withSizes(array *edit.Variable) []string {
	tokens, texts := s.tokensOn(array.Line), []string{array.Name}
	for i := tokens.Find(array.Name, "[") + 1; tokens.Match(i, "[") && tokens.Match(i+2, "]"); i += 3 {
		texts = append(texts, "[", tokens[i+1].Text, "]")
	}
	return texts
}
