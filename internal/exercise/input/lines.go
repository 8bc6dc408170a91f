package input

import (
	"bytes"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file is the second stage: what kind of line it is, and which of its
// tokens are data.

type class uint8

const (
	blank         class = iota // or a comment, a rule, a fence or a table's divider
	data                       // perhaps after a label
	heading                    // words, and no numbers that could be a row or a case
	namedN                     // a heading such as "Case 1: 2", whose number is N if the board lacks one
	sampleHeading              // of the exercise's page
)

// classify needs to know how many numbers the open case has.
func (l *line) classify(has int) {
	l.class, l.data, l.section = data, l.tokens, noSection
	if l.onlyNumbers && len(l.tokens) > 0 {
		return
	}
	first := slices.IndexFunc(l.tokens, func(t token) bool { return t.kind == number || t.kind == word })
	l.section = l.titledSection()
	switch {
	case l.section != noSection && !l.couldBeData(l.tokens):
		l.class, l.data = sampleHeading, nil
	case l.section == samplesOut && CountNumbers(string(l.text), boardNumbers) < boardNumbers:
		// With its output beside it, it starts no section.
		l.class, l.data = heading, nil
	case first < 0:
		l.class, l.data = blank, nil
	case l.Column == 1 && l.tokens[first].kind == word:
		l.afterLabel(has)
	}
}

// afterLabel handles a line that starts with a word.
func (l *line) afterLabel(has int) {
	label, rest := l.tokens[:0], l.tokens
	n := -1 // where "N = 2" has its number
	for i, t := range l.tokens {
		if t.kind != labelEnd {
			continue
		}
		label, rest = l.tokens[:i+1], l.tokens[i+1:]
		if n < 0 && has == 0 && i > 0 && len(rest) > 0 && rest[0].kind == number && namesN(l.textOf(l.tokens[i-1])) {
			n = i + 1
		}
	}
	switch {
	case n == len(label):
		l.data = rest
	case l.couldBeData(label):
	case n >= 0 && l.couldBeData(rest):
		l.data = slices.Concat(l.tokens[n:n+1], rest)
	case n >= 0:
		l.data = l.tokens[n : n+1]
	case l.couldBeData(rest):
		l.data = rest
	case len(rest) == 1 && rest[0].kind == number && l.isNumbered(label):
		l.class, l.data = namedN, rest
	default:
		l.class, l.data = heading, nil
	}
}

func namesN(label []byte) bool {
	label = bytes.Trim(label, "*_")
	return slices.ContainsFunc([]string{"n", "slides", "ｎ", "次數"}, func(name string) bool { return bytes.EqualFold(label, []byte(name)) })
}

// isNumbered reports whether a label is one such as "Case #2:" or "第2題：".
func (l *line) isNumbered(label []token) bool {
	return 1 < len(label) && len(label) <= 4 && !isDigit(rune(l.text[label[0].start])) &&
		bytes.ContainsFunc([]byte(charset.PlainText(string(l.textOf(label[len(label)-2])))), isDigit)
}

// couldBeData reports whether tokens hold a row's worth of numbers in a run,
// more numbers than a sentence would, or a board's worth in any form.
func (l *line) couldBeData(tokens []token) bool {
	run, numbers := 0, 0
	for _, t := range tokens {
		if t.kind != number {
			run = 0
			continue
		}
		run++
		numbers++
		if run == engine.Size {
			return true
		}
	}
	return numbers > engine.Size && 3*numbers > len(tokens) ||
		len(tokens) > 0 && CountNumbers(string(l.text[tokens[0].start:tokens[len(tokens)-1].end]), boardNumbers) == boardNumbers
}

const boardNumbers = judge.CaseNumbers - 1

// leadsToBoard reports whether a heading may stand between N and its board, as
// "Board:", "int map[4][4] = {", a fence or the head of a table may.
func (l *line) leadsToBoard() bool {
	text := bytes.TrimSpace(l.text)
	return l.tokens[len(l.tokens)-1].kind == labelEnd || bytes.HasPrefix(text, []byte("```")) ||
		text[0] == '|' && !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == number })
}

// spelledNumbers are what a person may write for a small N.
var spelledNumbers = strings.Fields("l i o zero one two three four five six seven eight nine ten once twice 零 一 二 兩 三 四 五 一次 兩次 三次")

// slipForN points at what in a heading, which may be nil, may be meant as N, as in "3x" or
// "Slide 3 times:". The numbers in "Case 2:" and "map[4][4] =" are not.
func (l *line) slipForN() *Error {
	for i := 0; l != nil && i < len(l.tokens); i++ {
		t := l.tokens[i]
		text := strings.ToLower(charset.PlainText(string(l.textOf(t))))
		endsLabel := i+1 < len(l.tokens) && l.tokens[i+1].kind == labelEnd
		isSpelled := slices.Contains(spelledNumbers, text) && (len(text) > 1 || len(l.tokens) == 1)
		if (isSpelled || strings.ContainsFunc(text, isDigit)) && !endsLabel && t.gap&afterBracket == 0 {
			return l.faultAt(t.extent, fact.Of("input.unclear-n", quote(l.textOf(t))))
		}
	}
	return nil
}
