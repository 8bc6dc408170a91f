package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// wrongElse is an else before a test that must be made in any case, or none before a statement that excludes the if above it.
var wrongElse = Mistake{"wrong-else", OneToken, func(s *search) {
	for _, test := range slices.Backward(s.Statements()) { // In a chain, an earlier else only holds up the test that is needed.
		if test.Kind != edit.If || test.Blocks[0].End() == nil {
			continue
		}
		if len(test.Blocks) == 1 {
			tryMissingElse(s, test)
			continue
		}
		chain := elsesFrom(test)
		if len(chain) > 0 {
			tryWithoutElse(s, chain[:1])
		}
		if len(chain) > 1 {
			tryWithoutElse(s, chain)
		}
	}
}}

// elsesFrom returns an if, and each that its else leads on to, as far as they have an else with code.
func elsesFrom(test *edit.Statement) (chain []*edit.Statement) {
	for test.Kind == edit.If && len(test.Blocks) == 2 && len(test.Blocks[1].Statements) > 0 && test.Blocks[0].End() != nil {
		chain, test = append(chain, test), test.Blocks[1].Statements[0]
	}
	return chain
}

func tryWithoutElse(s *search, tests []*edit.Statement) {
	on := s.NewSwitch()
	for _, test := range tests {
		test.Blocks[0].End().When(on).GoTo(test.Blocks[1].Top())
	}
	top := tests[0]
	for above := s.ifBeforeElse(top); above != nil; above = s.ifBeforeElse(top) { // Without its else, the code follows these too.
		if end := above.Blocks[0].End(); end != nil {
			end.When(on).GoTo(tests[0].Blocks[1].Top())
		}
		top = above
	}
	switch first := line(s.startOf(tests[0].Blocks[1])); {
	case len(tests) > 1:
		s.offer(on, say("fix.else.chain", first, line(top.Line))).Reach = Rearranges
	case top != tests[0]:
		s.offer(on, say("fix.else.last-of-a-chain", first, line(top.Line)))
	default:
		s.offer(on, say("fix.else.needless", first, line(top.Line)))
	}
}

// ifBeforeElse returns the if whose chain an else if goes on with, or nil for any other statement.
func (s *search) ifBeforeElse(test *edit.Statement) *edit.Statement {
	owner := test.Block.Owner
	if owner == nil || test.Block == owner.Blocks[0] || s.tokensOn(test.Line).Find("else", "if") < 0 {
		return nil
	}
	return owner
}

func tryMissingElse(s *search, test *edit.Statement) {
	if next := test.Next(); next.IsMovable() && next.After() != nil && len(test.Blocks[0].Statements) > 0 {
		on := s.NewSwitch()
		test.Blocks[0].End().When(on).GoTo(next.After())
		s.offer(on, say("fix.else.missing", line(next.Line), line(test.Line))).Reach = Rearranges
	}
}

// danglingElse is an else that is meant for the outer of two ifs without braces. C gives it to the inner one.
var danglingElse = textMistake{wrongElse.ID, func(s *textSearch) {
	for outer := range s.Tokens {
		if !s.Match(outer, "if", "(") {
			continue
		}
		if inner := s.closing(outer+1) + 1; s.Match(inner, "if", "(") {
			if after := s.endOfBody(s.closing(inner+1)+1) + 1; s.Match(after, "else") {
				fix := say("fix.else.of-the-inner-if", s.lineOf(outer), s.lineOf(after), s.lineOf(inner))
				s.offer(changes{inner: "{ if", after: "} else"}, fix)
			}
		}
	}
}}
