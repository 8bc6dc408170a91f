package catalogue

import (
	"fmt"
	"strings"
)

// lostSwap is a = b; b = a; or Python's a, b = b, a.
var lostSwap = textMistake{"lost-swap", func(s *textSearch) {
	for first := range s.Tokens {
		if !s.startsAStatement(first) {
			continue
		}
		afterA := s.next(first, "=", ",", ";", "{")
		afterB := s.next(afterA+1, "=", ",", ";", "{")
		if !s.isAnyOf(afterA, "=", ",") || !s.isAnyOf(afterB, "=", ";") {
			continue
		}
		a, b := s.written(first, afterA), s.written(afterA+1, afterB)
		end := s.next(afterB+1, ";", "{")
		switch written := squeezed(s.written(first, end)); {
		case a == "" || b == "":
		case written == squeezed(a+"="+b+";"+b+"="+a) && s.lineOf(first) == s.lineOf(end):
			s.offer(swapping(first, end, a, b), say("fix.swap.on-a-line", s.lineOf(first)))
		case written == squeezed(a+"="+b+";"+b+"="+a):
			s.offer(swapping(first, end, a, b), say("fix.swap.overwrites", s.lineOf(afterB+1), s.lineOf(first)))
		case written == squeezed(a+","+b+"="+b+","+a):
			s.offer(swapping(first, end, a, b), say("fix.swap.commas", s.lineOf(first)))
		}
	}
}}

func squeezed(code string) string { return strings.Join(strings.Fields(code), "") }

// swapping puts a swap in the place of the tokens from one to another.
func swapping(first, last int, a, b string) changes {
	made := changes{first: fmt.Sprintf("{ int held_ = %[1]s; %[1]s = %[2]s; %[2]s = held_; }", a, b)}
	for i := first + 1; i <= last; i++ {
		made[i] = ""
	}
	return made
}
