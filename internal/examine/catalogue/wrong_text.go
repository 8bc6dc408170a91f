package catalogue

import (
	"cmp"
	"regexp"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// wrongText is a slip between the quotes of a printf, a scanf or a cout, or an endl after each count.
var wrongText = Mistake{"wrong-text", OneToken, func(s *search) {
	for _, call := range s.Instructions() {
		for i, argument := range call.Operands {
			if text, isLiteral := s.Text(argument.Value); isLiteral && call.Op == "call" {
				tryOtherTexts(s, call, i, text)
			} else if endl.MatchString(argument.Value) && call.Statement.Block.Loop() != nil {
				s.offer(switchOperand(s, call, i, "@__m_same"), say("fix.text.endl", line(call.Line())))
			}
		}
	}
}}

var (
	conversion = regexp.MustCompile(`%[-\d]*(l*[diuc])`)
	endl       = regexp.MustCompile(`^@_ZNSt\w*4endl`)
)

func tryOtherTexts(s *search, call *edit.Instruction, operand int, text string) {
	at := line(call.Line())
	isTried := map[string]bool{text: true}
	try := func(other string, fix report.Fix) {
		if !isTried[other] {
			s.offer(switchOperand(s, call, operand, s.NewText(other)), fix)
			isTried[other] = true
		}
	}
	var bare string // has only the conversions, with a space after each
	for _, m := range conversion.FindAllStringSubmatch(text, -1) {
		bare += "%" + strings.Replace(m[1], "c", "d", 1) + " "
	}
	switch monitor.KindOfCall(call.Callee) {
	case monitor.InputCall:
		if strings.ReplaceAll(bare, " ", "") != strings.ReplaceAll(text, " ", "") {
			try(strings.TrimSpace(bare), say("fix.text.scanf", at))
		}
		if bare == "%d %d " && call.Statement.Block.Loop() == nil {
			try("%d", say("fix.text.two-numbers", at))
		}
	case monitor.PrintCall:
		try(strings.ReplaceAll(text, "/n", "\n"), say("fix.text.slash-n", at))
		for _, other := range []string{bare, bare + "\n", cmp.Or(bare, " "), cmp.Or(bare, " ") + "\n"} {
			try(other, say("fix.text.form", at))
		}
		if loop := outermostLoop(call.Statement); loop != nil && loop.After() != nil && bare != "" && strings.Contains(text, "\n") {
			on := switchOperand(s, call, operand, s.NewText(bare))
			loop.After().When(on).Do("call void @__m_put(i32 %d)", '\n')
			s.offer(on, say("fix.text.newline", at)).Reach = Rearranges
		}
	}
}
