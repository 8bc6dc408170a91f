package lenient

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

// Repair changes the unit for the errors that have no flag, and reports whether
// it is worth compiling again. It knows none of gcc's own wording.
func (u *Unit) Repair(diagnostics []message.Diagnostic) bool {
	tokens, isC := source.Scan(u.Code), u.Language == source.C
	var edits []Edit
	for _, d := range diagnostics {
		if !d.IsError || d.Column == 0 {
			continue
		}
		switch at := u.TokenAt(tokens, d.Place); {
		case isC && d.Text == "'main' must return 'int'":
			edits = append(edits, u.giveMainInt(tokens, at)...)
		case isC && d.Has("conflicting types for") && len(d.Notes) > 0 && d.Notes[0].Text == "previous implicit declaration is here":
			edits = append(edits, u.declareEarly(tokens, at)...)
		case !isC && d.Has("a type specifier") && tokens.Match(at, "main"):
			edits = append(edits, Replace(tokens[at], "int main"))
		case !isC && d.Text == "variable-sized object may not be initialized":
			edits = append(edits, zeroArray(tokens, at)...)
		}
	}
	return u.Apply(edits)
}

// giveMainInt replaces the type that starts at a token.
func (u *Unit) giveMainInt(tokens source.Tokens, start int) (edits []Edit) {
	length := tokens[min(start, len(tokens)):].Find("main")
	if length < 1 {
		return nil
	}
	for _, t := range tokens[start : start+length] {
		u.LacksStatus = u.LacksStatus || t.Text == "void" || t.Text == "float" || t.Text == "double"
		edits = append(edits, Replace(t, strings.Repeat(" ", len(t.Text))))
	}
	edits[0].Text = "int "
	return edits
}

// declareEarly lets a void function be called above its definition. Those calls
// go by a second name, which has no prototype for the definition to conflict with.
func (u *Unit) declareEarly(tokens source.Tokens, definition int) (edits []Edit) {
	if !tokens.Match(definition-1, "void") {
		return nil
	}
	name := tokens.At(definition).Text
	for i, t := range tokens[:definition] {
		if tokens.Match(i, name, "(") {
			edits = append(edits, Replace(t, u.Alias(name)))
		}
	}
	if len(edits) > 0 {
		u.Prelude += fmt.Sprintf("void %s() __asm__(SLIDE2048_SYMBOL(__USER_LABEL_PREFIX__) %q);\n", u.Alias(name), name)
	}
	if !strings.HasPrefix(u.Prelude, symbolMacros) {
		u.Prelude = symbolMacros + u.Prelude
	}
	return edits
}

const (
	cleared      = "__cleared"
	symbolMacros = "#define SLIDE2048_TEXT(x) #x\n#define SLIDE2048_SYMBOL(x) SLIDE2048_TEXT(x)\n" // macOS puts _ before a name.
)

// zeroArray lets an array of variable length start as "= {0}" says: a further
// variable of its declaration clears it.
func zeroArray(tokens source.Tokens, at int) []Edit {
	open := at + tokens[min(at, len(tokens)):].Find("{")
	name := open - 1
	if tokens.Match(name, "=") {
		name--
	}
	start := tokens.At(name).End()
	for depth := 0; name >= 0 && (depth > 0 || tokens[name].Text == "]"); name-- {
		depth += strings.Count(tokens[name].Text, "]") - strings.Count(tokens[name].Text, "[")
	}
	for i, depth := open, 0; open >= at && slices.Contains([]string{"{", "}", ",", "0", "false"}, tokens.At(i).Text); i++ {
		depth += strings.Count(tokens[i].Text, "{") - strings.Count(tokens[i].Text, "}")
		if depth == 0 {
			clearing := fmt.Sprintf(", *%s%s = (__builtin_memset(%[1]s, 0, sizeof %[1]s), nullptr)", tokens.At(name).Text, cleared)
			return []Edit{{start, tokens[i].End(), clearing + strings.Repeat("\n", tokens[i].Line-tokens.At(name).Line)}}
		}
	}
	return nil
}
