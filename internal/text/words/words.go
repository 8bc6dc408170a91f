// Package words puts facts into words. It holds every sentence that the page
// says, and those that the command shares with it. Each language has a file in
// the folder page, and one in checker for what only a checked program needs.
//
// A line of such a file is a kind of fact, " = ", and its whole sentence. In the
// sentence, {1} stands for the first argument, and {1|tile|tiles} for the one of
// two forms that suits that number. A language without plurals gives one form.
// More forms go on from 2, as in {1|st|nd|rd|th}; the last is for any other number.
// Code stands between backticks, as in `break`. Plain text leaves those out.
package words

import (
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slide2048/internal/text/fact"
)

// Languages holds each language under its tag, which is the name of its files.
var Languages = parseAll()

// English is the language of the command, and of a page whose visitor asks for no other.
var English = Languages["en"]

// A Language maps each kind of fact to its sentence.
type Language map[fact.Kind]string

func parseAll() map[string]Language {
	texts := map[string]string{}
	for _, folder := range []string{"page", "checker"} {
		entries, _ := files.ReadDir(folder) // Embedded files can always be read, if they are there.
		for _, entry := range entries {
			file, _ := files.ReadFile(folder + "/" + entry.Name())
			texts[strings.TrimSuffix(entry.Name(), ".txt")] += string(file)
		}
	}
	all := map[string]Language{}
	for tag, text := range texts {
		all[tag] = parse(text)
	}
	return all
}

// Learn adds sentences to the languages.
func Learn(more map[string]Language) {
	for tag, language := range Languages {
		maps.Copy(language, more[tag])
	}
}

// LearnMissing is Learn for sentences that may be older than those that are known.
func LearnMissing(more map[string]Language) {
	for tag, language := range Languages {
		for kind, sentence := range more[tag] {
			if language[kind] == "" {
				language[kind] = sentence
			}
		}
	}
}

func parse(file string) Language {
	l := Language{}
	for line := range strings.Lines(file) {
		if kind, sentence, ok := strings.Cut(line, " = "); ok && !strings.HasPrefix(kind, "#") {
			l[fact.Kind(kind)] = strings.TrimSpace(sentence)
		}
	}
	return l
}

// Say words the fact that fact.Of would return.
func (l Language) Say(kind fact.Kind, args ...any) string { return l.Tell(fact.Of(kind, args...)) }

// Tell words facts as plain text, one after the other.
func (l Language) Tell(facts ...fact.Fact) string { return l.TellQuoting(Quotes{}, facts...) }

// TellQuoting is Tell with marks around all code.
func (l Language) TellQuoting(q Quotes, facts ...fact.Fact) string {
	text := ""
	for _, f := range facts {
		if f.IsZero() {
			continue
		}
		// A full-width stop brings its own room.
		if last, size := utf8.DecodeLastRuneInString(text); size == 1 || size > 1 && !unicode.IsPunct(last) {
			text += " "
		}
		if sentence, ok := l[f.Kind]; ok {
			text += fill(q.inSentence(sentence), q.inArguments(f.Args))
		} else {
			text += f.String()
		}
	}
	return text
}

// TellAt is Tell after the name of a line, unless that is 0.
func (l Language) TellAt(line int, facts ...fact.Fact) string {
	if line > 0 {
		facts = append([]fact.Fact{fact.Of("at-line", line)}, facts...)
	}
	return l.Tell(facts...)
}

// fill puts in the arguments. A brace that names none is an ordinary character.
func fill(sentence string, args []string) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(sentence, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		slot, after, _ := strings.Cut(rest, "}")
		forms := strings.Split(slot, "|")
		if len(forms[0]) != 1 || slot[0] < '1' || int(slot[0]-'1') >= len(args) {
			text.WriteByte('{')
			sentence = rest
			continue
		}
		text.WriteString(formFor(args[slot[0]-'1'], forms[1:]))
		sentence = after
	}
}

func formFor(arg string, forms []string) string {
	if len(forms) == 0 {
		return arg
	}
	if number, _ := strconv.Atoi(arg); 0 < number && number < len(forms) {
		return forms[number-1]
	}
	return forms[len(forms)-1]
}

// Under returns the sentences whose kind starts with prefix, by the rest of it.
// That is how the page's scripts get theirs.
func (l Language) Under(prefix string) map[string]string {
	found := map[string]string{}
	for kind, sentence := range l {
		if name, ok := strings.CutPrefix(string(kind), prefix); ok {
			found[name] = sentence
		}
	}
	return found
}
