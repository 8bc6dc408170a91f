package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
)

// andForOr is the wrongOperator that joins two conditions. Another comparison can often make up for it, so it comes before those.
var andForOr = Mistake{wrongOperator.ID, OneToken, func(s *search) {
	for _, in := range s.Instructions() {
		if isConditionalBranch(in) {
			tryAndForOr(s, in)
		}
	}
}}

// tryAndForOr exchanges && and ||. They differ in when the right side is skipped, and in where that leads.
func tryAndForOr(s *search, branch *edit.Instruction) {
	right := branch.Following()
	if right == nil || !strings.HasPrefix(right.Result, "%land.") && !strings.HasPrefix(right.Result, "%lor.") {
		return
	}
	ways := branch.Targets()
	skip := slices.IndexFunc(ways, func(way string) bool { return way != right.Result })
	ends := endsOfTheRightSide(right, ways[skip])
	if slices.ContainsFunc(ends, func(label string) bool { return strings.HasPrefix(label, "%cond.") }) { // That is the branch of a ?:.
		return
	}
	if makesAValue(ways[skip]) {
		ends = waysOfAValue(branch.Statement)
		if ends == nil {
			tryAndForOrInAValue(s, branch)
			return
		}
		shortCut := ends[0]
		if strings.HasPrefix(ways[skip], "%land.") {
			shortCut = ends[1]
		}
		ways[skip] = shortCut
	}
	if len(ends) != 2 || slices.ContainsFunc(ends, makesAValue) {
		return
	}
	elsewhere := ends[0]
	if elsewhere == ways[skip] {
		elsewhere = ends[1]
	}
	ways[skip], ways[1-skip] = right.Result, elsewhere
	on := s.NewSwitch()
	branch.SpotBefore().When(on).Branch("br i1 %s, label %s, label %s", branch.Operands[0].Value, ways[0], ways[1])
	for _, earlier := range branch.Statement.Test { // In a && b || c, the a can lead to the right side too.
		others := earlier.Targets()
		goesRight := slices.Index(others, right.Result)
		if earlier != branch && isConditionalBranch(earlier) && goesRight >= 0 && !slices.ContainsFunc(others, makesAValue) {
			others[goesRight] = elsewhere
			earlier.SpotBefore().When(on).Branch("br i1 %s, label %s, label %s", earlier.Operands[0].Value, others[0], others[1])
		}
	}
	s.offer(on, say("fix.and-or", line(branch.Line())))
}

// endsOfTheRightSide returns where its last branch leads. In a || b && c, that is the branch of c.
func endsOfTheRightSide(start *edit.Instruction, shortCut string) (ends []string) {
	for in := start; in != nil; in = in.Following() {
		if ends = in.Targets(); ends == nil {
			continue
		}
		next := in.Following()
		goesOn := next != nil && (strings.HasPrefix(next.Result, "%land.lhs.") || strings.HasPrefix(next.Result, "%lor.lhs."))
		if slices.Contains(ends, shortCut) || !goesOn {
			break
		}
	}
	return ends
}

// makesAValue reports whether a block turns a condition into a value, as those of a loop's test do.
func makesAValue(label string) bool {
	return strings.HasPrefix(label, "%land.end") || strings.HasPrefix(label, "%lor.end")
}

// waysOfAValue returns where a loop goes on when its test holds, and when not. It is nil for any other statement.
func waysOfAValue(loop *edit.Statement) []string {
	if loop.Kind != edit.Loop || len(loop.Test) == 0 {
		return nil
	}
	branch := slices.IndexFunc(loop.Test, func(in *edit.Instruction) bool {
		return isConditionalBranch(in) && in.Source(0) != nil && in.Source(0).Op == "phi" && !slices.ContainsFunc(in.Targets(), makesAValue)
	})
	if branch < 0 {
		return nil
	}
	return loop.Test[branch].Targets()
}

// tryAndForOrInAValue is for two conditions whose result is returned or stored.
// It makes a || b of a && b as a || (!a && b), and a && b of a || b as a && (!a || b).
func tryAndForOrInAValue(s *search, branch *edit.Instruction) {
	code := branch.Statement.Code
	phi := slices.IndexFunc(code, func(in *edit.Instruction) bool { return in.Op == "phi" })
	isAnotherBranch := func(in *edit.Instruction) bool { return in != branch && isConditionalBranch(in) }
	if phi < 0 || slices.ContainsFunc(code, isAnotherBranch) {
		return
	}
	operator, neutral := "and", "true"
	if strings.HasPrefix(branch.Following().Result, "%land.") {
		operator, neutral = "or", "false"
	}
	on, left := s.NewSwitch(), branch.Operands[0].Value
	leftIfOn := branch.Prepare("select i1 %s, i1 %s, i1 %s", branch.IsOn(on), left, neutral)
	branch.ReplaceCondition(on, branch.Prepare("xor i1 %s, true", left))
	code[phi].Override(func(result string) string { return fmt.Sprintf("%s i1 %s, %s", operator, leftIfOn, result) })
	s.offer(on, say("fix.and-or", line(branch.Line())))
}
