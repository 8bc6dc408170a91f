package coach

import (
	"strings"

	"slide2048/internal/fact"
)

// Plainly says what a common error of gcc or Clang means. It is zero for any other message.
func (m Message) Plainly() fact.Fact {
	text := strings.NewReplacer("‘", "'", "’", "'").Replace(m.Text)
	has := func(choices ...string) bool {
		for _, choice := range choices {
			if strings.Contains(text, choice) {
				return true
			}
		}
		return false
	}
	_, name, _ := strings.Cut(text, "'")
	name, _, _ = strings.Cut(name, "'")
	switch {
	case !m.IsError:
	case has("expected ';'", "expected ',' or ';'"):
		return fact.Of("plain.semicolon")
	case has("expected '}'", "expected declaration or statement at end of input") && !has("before"):
		return fact.Of("plain.open-brace")
	case has("extraneous closing brace"):
		return fact.Of("plain.extra-brace")
	case has("expected ')'", "expected ']'"):
		return fact.Of("plain.bracket", name)
	case has("use of undeclared identifier", "' undeclared", "was not declared in this scope"):
		return fact.Of("plain.undeclared", name)
	case has("unknown type name"):
		return fact.Of("plain.unknown-type", name)
	case has("redefinition of '", "redeclaration of '"):
		return fact.Of("plain.redefined", name)
	case has("conflicting types for '"):
		return fact.Of("plain.conflicting", name)
	case has("too few arguments to function", "too many arguments to function"):
		return fact.Of("plain.arguments")
	case has("file not found", "No such file"):
		return fact.Of("plain.no-header")
	case has("missing terminating"):
		return fact.Of("plain.quote")
	case has("expected expression", "expected primary-expression"):
		return fact.Of("plain.expression")
	case has("subscripted value is"):
		return fact.Of("plain.not-an-array")
	case has("is not assignable", "lvalue required as left", "assignment to expression with array type"):
		return fact.Of("plain.not-assignable")
	case has("statement not in loop", "statement not within"):
		return fact.Of("plain.outside-loop")
	}
	return fact.Fact{}
}
