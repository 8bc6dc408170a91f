// Package words puts facts into words. It holds every sentence that the page
// says, and those that the command shares with it, in one file for each language.
//
// A line of such a file is a kind of fact, " = ", and its whole sentence. In the
// sentence, {1} stands for the first argument, and {1|tile|tiles} for the one of
// two forms that suits that number.
package words

import (
	_ "embed"
	"strings"

	"slide2048/internal/fact"
)

//go:embed en.txt
var english string

// English is the language of the command, and of the page.
var English = parse(english)

// A Language maps each kind of fact to its sentence.
type Language map[string]string

func parse(file string) Language {
	l := Language{}
	for line := range strings.Lines(file) {
		if kind, sentence, ok := strings.Cut(line, " = "); ok && !strings.HasPrefix(kind, "#") {
			l[kind] = strings.TrimSpace(sentence)
		}
	}
	return l
}

// Say words the fact that fact.Of would return.
func (l Language) Say(kind string, args ...any) string { return l.Tell(fact.Of(kind, args...)) }

// Tell words facts, one after the other.
func (l Language) Tell(facts ...fact.Fact) string {
	var sentences []string
	for _, f := range facts {
		if sentence, ok := l[f.Kind]; ok {
			sentences = append(sentences, fill(sentence, f.Args))
		} else if !f.IsZero() {
			sentences = append(sentences, f.String())
		}
	}
	return strings.Join(sentences, " ")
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
		switch arg := args[slot[0]-'1']; {
		case len(forms) == 1:
			text.WriteString(arg)
		case arg == "1":
			text.WriteString(forms[1])
		default:
			text.WriteString(forms[len(forms)-1])
		}
		sentence = after
	}
}

// Under returns the sentences whose kind starts with prefix, by the rest of it.
// That is how the page's scripts get theirs.
func (l Language) Under(prefix string) map[string]string {
	found := map[string]string{}
	for kind, sentence := range l {
		if name, ok := strings.CutPrefix(kind, prefix); ok {
			found[name] = sentence
		}
	}
	return found
}
