package input

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file is the third stage: which part of the exercise's page a line is in.

type section uint8

const (
	noSection section = iota // no heading of the page has been seen
	samplesIn
	samplesOut
)

var sectionTitles = map[string]section{
	"sampleinput": samplesIn, "範例輸入": samplesIn, "輸入範例": samplesIn, "样例输入": samplesIn, "输入样例": samplesIn,
	"sampleoutput": samplesOut, "範例輸出": samplesOut, "輸出範例": samplesOut, "样例输出": samplesOut, "输出样例": samplesOut,
}

// sectionOf recognises a title, however it is decorated or numbered. It is
// stricter with the one that hides what follows.
func sectionOf(text []byte) section {
	if !bytes.Contains(text, []byte("例")) && !bytes.ContainsAny(text, "pP") { // which spares most lines the rest
		return noSection
	}
	words := strings.FieldsFunc(strings.ToLower(charset.PlainText(string(text))), func(r rune) bool { return !isLetter(r) })
	for count := 1; count <= min(2, len(words)); count++ {
		// A judge's page may have a button there, such as "Download".
		if s := sectionTitles[strings.Join(words[:count], "")]; s == samplesIn || s == samplesOut && len(words) <= count+1 {
			return s
		}
	}
	return noSection
}

// titledSection returns the section that a line is the title of. A comment is
// never one, but Markdown's "## Sample Output" is no comment.
func (l *line) titledSection() section {
	text := l.text
	if l.comment >= 0 && (len(l.tokens) > 0 || !bytes.HasPrefix(text[l.comment:], []byte("##"))) {
		text = text[:l.comment]
	}
	if l.Column > 1 || len(l.tokens) > 0 && l.tokens[0].kind == number {
		return noSection
	}
	return sectionOf(text)
}

type sections struct {
	current section
	start   Position // where the section's heading is
	output  []byte

	sawWords, sawProse bool // since the last case
	sought             bool // "Sample Input" has been looked for in the place of the first case, or lies behind
	afterLoneNumber    bool
}

// take reports whether a line belongs to the input.
func (s *sections) take(l *line, notes *notebook) bool {
	s.sought = s.sought || s.current == samplesIn
	switch {
	case l.class == sampleHeading:
		s.current, s.start = l.section, l.Position
	case !l.onlyNumbers && s.current == noSection:
		s.observe(l)
	}
	if s.current == samplesOut {
		s.keepOutput(l, notes)
	}
	return s.current != samplesOut
}

func (s *sections) observe(l *line) {
	const sentenceWords, sentenceBytes = 5, 30 // Chinese has no spaces to count words by.
	words, longest := 0, 0
	for _, t := range l.tokens {
		if t.kind == word && !namesN(l.textOf(t)) {
			words, longest = words+1, max(longest, int(t.end-t.start))
		}
	}
	s.sawWords = s.sawWords || words > 0
	s.sawProse = s.sawProse || words > 0 && l.tokens[0].kind == word && (words >= sentenceWords || longest >= sentenceBytes)
}

// mayBePage reports whether the first case, or the error in its place, may be
// only an example in the page's prose. Looking ahead waits for more input, so
// it is not done for a text that someone might be typing.
func (s *sections) mayBePage(err error) bool {
	_, isBad := errors.AsType[*Error](err)
	s.sought = true
	return isBad && s.sawWords || (isBad || err == nil) && s.sawProse && s.current == noSection
}

// mayStartPage reports whether an error after some cases may be in the page's
// prose, or in its title, which starts with the exercise's number.
func (s *sections) mayStartPage(err error, numbersRead int) bool {
	_, isBad := errors.AsType[*Error](err)
	return isBad && s.current == noSection && (s.sawProse || s.sawWords && numbersRead <= 1)
}

// keepOutput keeps a line under "Sample Output". One that looks like a case
// earns a note, because someone may be waiting for its answer.
func (s *sections) keepOutput(l *line, notes *notebook) {
	isNumbers := len(l.tokens) > 0 && !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != number })
	if isNumbers && len(s.output) < lookAhead {
		s.output = append(append(s.output, l.text...), '\n')
	}
	isRowAfterN := s.afterLoneNumber && len(l.tokens) == engine.Size
	isOtherData := l.class == data && (!isNumbers && l.couldBeData(l.tokens) || len(l.tokens) >= boardNumbers)
	isCase := isRowAfterN || isOtherData
	notes.forget(l.noted)
	if isCase && notes.lacks(fact.NoteCaseUnderOutput) {
		notes.forget(notes.committed)
		notes.add(l, 0, fact.Of(fact.NoteCaseUnderOutput))
		notes.commit()
	}
	if len(l.tokens) > 0 {
		s.afterLoneNumber = isNumbers && len(l.tokens) == 1
	}
}

// IsSampleOutputTitle reports whether a line heads the answers on the exercise's page.
func IsSampleOutputTitle(line string) bool { return sectionOf([]byte(line)) == samplesOut }
