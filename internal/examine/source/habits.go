package source

import (
	"slices"
	"strings"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file finds what beginners bring from their own computer, what judges
// differ on, and no compiler explains.

// restricted is what this exercise's judge, as published in 2015, refuses as a Restricted Function.
var restricted = strings.Fields(`access chmod chown creat execl execle execlp execv execve execvp fopen fork fstream getrlimit
	ifstream link mkdir ofstream pause popen remove rename rmdir setrlimit sleep symlink tmpfile truncate unlink vfork`)

var readers = strings.Fields("scanf fscanf getchar gets fgets cin")

// A reach is whether a judge compiles a part of the program.
type reach int

const (
	always reach = iota
	unlessJudgeDefined
	unknown
)

// Habits returns a remark for each kind of trouble, at its first line.
func (f File) Habits() (remarks []Remark) {
	for _, s := range f.Swallows() {
		remarks = append(remarks, Remark{s.Line, fact.Of(fact.SwallowedLine, string(s.Character), s.Line+1)})
	}
	tokens := Scan(f.Text)
	for i, where := range tokens.reaches() {
		found := lookalike(tokens[i])
		if where == always {
			found = fact.First(found, tokens.habitAt(i))
		} else if where == unlessJudgeDefined && tokens.Match(i, "freopen", "(") {
			found = fact.Of("remark.online-judge")
		}
		if !found.IsZero() && !slices.ContainsFunc(remarks, func(r Remark) bool { return r.Kind == found.Kind }) {
			remarks = append(remarks, Remark{tokens[i].Line, found})
		}
	}
	return remarks
}

// Lookalike tells of the first character among the tokens that C does not allow, and that looks like one it does.
func (ts Tokens) Lookalike() (first fact.Fact) {
	for _, t := range ts {
		first = fact.First(first, lookalike(t))
	}
	return first
}

func lookalike(t Token) fact.Fact {
	r := []rune(t.Text)[0]
	if plain, kind := charset.Plain(r); kind != "" {
		return fact.Of("remark.character."+kind, charset.Code(r), string(r), string(plain))
	}
	return fact.Fact{}
}

// reaches returns the reach of each token.
func (ts Tokens) reaches() (all []reach) {
	var open [][2]reach // of each #if: its present branch, and its #else
	for i := range ts {
		switch last := len(open) - 1; {
		case ts.Match(i, "#", "ifndef", "ONLINE_JUDGE"),
			ts.Match(i, "#", "if", "!") && (ts.Match(i+4, "ONLINE_JUDGE") || ts.Match(i+5, "ONLINE_JUDGE")):
			open = append(open, [2]reach{unlessJudgeDefined, unknown})
		case ts.Match(i, "#", "ifdef", "ONLINE_JUDGE"):
			open = append(open, [2]reach{unknown, unlessJudgeDefined})
		case ts.Match(i, "#") && strings.HasPrefix(ts.At(i+1).Text, "if"):
			open = append(open, [2]reach{unknown, unknown})
		case ts.Match(i, "#", "else") && last >= 0:
			open[last][0] = open[last][1]
		case ts.Match(i, "#", "endif") && last >= 0:
			open = open[:last]
		}
		where := always
		for _, condition := range open[:min(len(open), 10)] {
			where = max(where, condition[0])
		}
		all = append(all, where)
	}
	return all
}

func (ts Tokens) habitAt(i int) fact.Fact {
	text, before := ts[i].Text, ts.At(i-1).Text
	calls := func(names ...string) bool {
		return slices.Contains(names, text) && ts.Match(i+1, "(") && before != "." && before != "->" && !ts.Declares(text)
	}
	isOnInput := ts.Match(i+2, "stdin")
	switch header := strings.ToLower(text); { // as Windows takes a file's name
	case calls("freopen"):
		return fact.Of(fact.Freopen)
	case calls("system"):
		return fact.Of("remark.system")
	case calls("getch", "_getch", "scanf_s"), header == "<conio.h>", header == "<windows.h>":
		return fact.Of("remark.windows")
	case text == "main" && before == "void":
		return fact.Of("remark.void-main")
	case text == "main" && (before == "float" || before == "double"):
		return fact.Of("remark.main-type", before)
	case ts.Match(i-1, "#", "include") && ts.At(i+1).Line != ts[i].Line:
		return fact.Of("remark.empty-include")
	case text[0] == '"' && strings.Contains(text, "%I64"):
		return fact.Of(fact.WindowsFormat)
	case isOnInput && calls("fflush"):
		return fact.Of("remark.fflush-stdin")
	case isOnInput && calls("rewind", "fseek"), isOnInput && calls("setbuf", "setvbuf") && slices.ContainsFunc(ts[:i], readsInput):
		return fact.Of(fact.FileOrPipe, text)
	case text == "remove" && !strings.HasPrefix(ts.At(i+2).Text, `"`): // It may be C++'s algorithm.
	case calls(restricted...), strings.HasSuffix(text, "fstream") && slices.Contains(restricted, text):
		return fact.Of("remark.restricted", text)
	}
	return fact.Fact{}
}

func readsInput(t Token) bool { return slices.Contains(readers, t.Text) }
