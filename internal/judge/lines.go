package judge

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/fact"
)

// This file decides which tokens of a line are data.

type heading int

const (
	noHeading heading = iota
	sampleInput
	sampleOutput
)

// wordsOf returns the runs of letters in text, in lower case.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(plainText(text)), func(r rune) bool { return !isLetter(r) })
}

// headingOf recognises "Sample Input" and "Sample Output", however they are
// decorated or numbered. It is stricter with the one that hides what follows.
func headingOf(line string) heading {
	if !strings.ContainsAny(line, "sS") { // Most lines are numbers.
		return noHeading
	}
	switch found := wordsOf(line); {
	case len(found) < 2 || found[0] != "sample":
		return noHeading
	case found[1] == "input":
		return sampleInput
	case found[1] == "output" && len(found) <= 3: // A judge's page has a button there, such as "Download".
		return sampleOutput
	}
	return noHeading
}

func isKind(kind tokenKind) func(token) bool {
	return func(t token) bool { return t.kind == kind }
}

// withoutComment returns the tokens before "//" or "#". The sign in "Case #2"
// starts no comment.
func withoutComment(tokens []token) []token {
	for i, t := range tokens {
		afterWord := i > 0 && tokens[i-1].kind == word
		if strings.HasPrefix(t.text(), "//") || strings.HasPrefix(t.text(), "#") && !afterWord {
			return tokens[:i]
		}
	}
	return tokens
}

// data returns the tokens of l that must be numbers of a case, given how many
// numbers the open case has. It also reports whether the rest of the line,
// later pieces included, is to be passed over.
func (l *line) data(have int) (data []token, skipRest bool) {
	data = withoutComment(l.tokens)
	skipRest = len(data) < len(l.tokens)
	switch first := slices.IndexFunc(data, func(t token) bool { return t.kind == number || t.kind == word }); {
	case first < 0: // a blank line, a rule, a fence or a table's divider
		return nil, skipRest
	case l.Column == 1 && data[first].kind == word:
		data = l.afterLabel(data, have)
		return data, skipRest || len(data) == 0
	}
	return data, skipRest
}

// afterLabel handles a line that starts with a word. Such a line is a heading,
// unless that would hide numbers that a person takes for data.
func (l *line) afterLabel(tokens []token, have int) []token {
	label, rest := tokens[:0], tokens
	n := -1 // where "N = 2" has its number
	for i, t := range tokens {
		if t.kind != labelEnd {
			continue
		}
		label, rest = tokens[:i+1], tokens[i+1:]
		if n < 0 && have == 0 && len(rest) > 0 && rest[0].kind == number && namesN(l.text[:t.start]) {
			n = i + 1
		}
	}
	switch {
	case n == len(label):
		return rest
	case isData(label):
		return tokens
	case n >= 0 && isData(rest):
		return slices.Concat(tokens[n:n+1], rest)
	case n >= 0:
		return tokens[n : n+1]
	case isData(rest):
		return rest
	case have == 0:
		return nil
	case have == 1 && (len(rest) == 0 || l.opensBlock()):
		return nil // "Board:", "int map[4][4] = {" or a table's head, between N and its board
	}
	return tokens
}

// namesN reports whether a label such as "N =" or "Slides:" introduces N.
func namesN(label string) bool {
	found := wordsOf(label)
	return len(found) > 0 && (found[len(found)-1] == "n" || found[len(found)-1] == "slides")
}

// isData reports whether the tokens hold a row's worth of numbers in a run,
// or more numbers than a sentence would.
func isData(tokens []token) bool {
	run, numbers := 0, 0
	for _, t := range tokens {
		if t.kind != number {
			run = 0
			continue
		}
		run, numbers = run+1, numbers+1
		if run == engine.Size {
			return true
		}
	}
	return numbers > engine.Size && 3*numbers > len(tokens)
}

// mayGiveN reports whether a line that was passed over has a number that could
// be meant as N, as in "moves: 2", and unlike "Case 2:".
func (l *line) mayGiveN() bool {
	tokens := withoutComment(l.tokens)
	if len(tokens) == 0 || tokens[len(tokens)-1].kind == labelEnd {
		return false
	}
	return slices.ContainsFunc(tokens, func(t token) bool { return strings.ContainsFunc(plainText(t.text()), isDigit) })
}

// isSentence reports whether a line reads like prose, not like a heading.
func (l *line) isSentence() bool {
	const fewest = 5 // words
	tokens := withoutComment(l.tokens)
	return len(tokens) >= fewest && tokens[0].kind == word && len(wordsOf(l.text)) >= fewest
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
	return l.errorAt(left.start, right.end, fact.Of("input.comma", quote(l.text[left.start:right.end])))
}
