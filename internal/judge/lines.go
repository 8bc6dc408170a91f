package judge

import (
	"slices"
	"strings"

	"slide2048/engine"
)

// This file decides which tokens of a line are data.

type heading int

const (
	noHeading heading = iota
	sampleInput
	sampleOutput
)

// words returns the runs of letters in text, in lower case.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(plainText(text)), func(r rune) bool { return !isLetter(r) })
}

// heading recognises "Sample Input" and "Sample Output", however they are
// decorated or numbered.
func (l *line) heading() heading {
	if !slices.ContainsFunc(l.tokens, isKind(word)) {
		return noHeading
	}
	found := words(l.text)
	switch {
	case len(found) < 2 || found[0] != "sample":
		return noHeading
	case len(found) > 2 && found[2] != "download": // The judge's page has a button there.
		return noHeading
	case found[1] == "input":
		return sampleInput
	case found[1] == "output":
		return sampleOutput
	}
	return noHeading
}

func isKind(kind tokenKind) func(token) bool {
	return func(t token) bool { return t.kind == kind }
}

func isComment(t token) bool {
	return t.kind != number && (strings.HasPrefix(t.text(), "#") || strings.HasPrefix(t.text(), "//"))
}

// data returns the tokens of l that must be numbers of a case, given how many
// numbers the open case has. It also reports whether the rest of the line,
// later pieces included, is to be passed over.
func (l *line) data(have int) (data []token, skipRest bool) {
	data = l.tokens
	first := slices.IndexFunc(data, func(t token) bool { return t.kind == number || t.kind == word || isComment(t) })
	switch {
	case first < 0: // a blank line, a rule, a fence or a table's divider
		return nil, false
	case l.Column == 1 && data[first].kind == word && !isComment(data[first]):
		data = l.afterLabel(have)
		if len(data) == 0 {
			return nil, true
		}
	}
	if i := slices.IndexFunc(data, isComment); i >= 0 {
		if i <= first && len(data) == len(l.tokens) {
			return nil, true
		}
		return data[:i], true
	}
	return data, false
}

// afterLabel handles a line that starts with a word. Such a line is a heading,
// unless that would hide numbers that a person takes for data.
func (l *line) afterLabel(have int) []token {
	label, rest := l.tokens[:0], l.tokens
	for i, t := range l.tokens {
		if t.kind == labelEnd {
			label, rest = l.tokens[:i+1], l.tokens[i+1:]
		}
	}
	labelled := len(label) > 0
	switch {
	case labelled && len(rest) > 0 && rest[0].kind == number && namesN(l.text[:rest[0].start]):
		return rest
	case hasRow(label):
		return l.tokens
	case hasRow(rest):
		return rest
	case have == 0:
		return nil
	case have == 1 && (labelled && len(rest) == 0 || l.opensBlock()):
		return nil // "Board:", "int map[4][4] = {" or a table's head, between N and its board
	}
	return l.tokens
}

// namesN reports whether a label such as "N =" or "Slides:" introduces N.
func namesN(label string) bool {
	found := words(label)
	return len(found) > 0 && (found[len(found)-1] == "n" || found[len(found)-1] == "slides")
}

// hasRow reports whether the tokens hold a row's worth of numbers in a run.
func hasRow(tokens []token) bool {
	run := 0
	for _, t := range tokens {
		if run++; t.kind != number {
			run = 0
		}
		if run == engine.Size {
			return true
		}
	}
	return false
}

// opensBlock reports whether l is a code fence or the head of a table.
func (l *line) opensBlock() bool {
	text := strings.TrimSpace(l.text)
	return strings.HasPrefix(text, "```") ||
		strings.HasPrefix(text, "|") && !slices.ContainsFunc(l.tokens, isKind(number))
}

// commaFault refuses a comma after data[i] that may be part of a number: it
// marks thousands, as in 1,024, or it is the only comma around, as in 2,5.
func commaFault(data []token, i int) *Error {
	joined := func(i int) bool {
		return i >= 0 && i+1 < len(data) && data[i].kind == number && data[i+1].kind == number &&
			plainText(data[i].line.text[data[i].end:data[i+1].start]) == ","
	}
	if !joined(i) {
		return nil
	}
	left, right, l := data[i], data[i+1], data[i].line
	whole := left.value*1000 + right.value
	group := plainText(right.text())
	thousands := len(group) == 3 && !strings.ContainsAny(group, ".+-") && plainText(left.text())[0] != '0' &&
		(right.value == 0 || whole&(whole-1) == 0)
	alone := !joined(i-1) && !joined(i+1) && l.Column == 1 && !l.continues &&
		strings.Count(plainText(l.text), ",") < len(data)-1
	if !thousands && !alone {
		return nil
	}
	return l.errorAt(left.start, right.end, quote(l.text[left.start:right.end])+
		" could be one number or two; expected a number with no comma in it, or a space between two numbers")
}
