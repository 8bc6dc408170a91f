package coach

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"slide2048/internal/judge"
)

// MaxSource is the size of the largest C source that is compiled, in bytes.
const MaxSource = 256 << 10

// ErrSourceTooLarge refuses a source of more than MaxSource bytes.
var ErrSourceTooLarge = fmt.Errorf("the source is larger than %d KB, far more than this exercise needs; is it the right file?", MaxSource>>10)

// A Remark is a message about a line of C source.
type Remark struct {
	Line    int
	Message string
}

// habits are what beginners bring from other compilers. The signs are matched
// against a line of code without its spaces.
var habits = []struct {
	signs   []string
	message string
}{
	{
		[]string{"system("},
		`system("pause") only keeps a window open on Windows. A judge has no such command and may forbid the call, so remove it.`,
	},
	{
		[]string{"<iostream>", "<bits/", "<cstdio>", "<vector>", "usingnamespace", "std::", "cout<<", "cin>>"},
		"This is C++, and the exercise is in C. Use <stdio.h> with scanf and printf.",
	},
	{
		[]string{"<conio.h>", "<windows.h>", "getch()", "scanf_s("},
		"This exists only on Windows, not in standard C. Use scanf from <stdio.h>, and do not wait for a key.",
	},
	{
		[]string{"voidmain("},
		"void main leaves the exit status to chance, and a judge takes any status but 0 for a Runtime Error. Write int main(void), and return 0.",
	},
	{
		[]string{"#include\n"},
		"This #include has lost its header's name, as happens when code is copied from a web page. Write #include <stdio.h>.",
	},
}

// Inspect explains what compilers' own messages leave a beginner puzzled by.
// Each kind of trouble is remarked on once, at its first line.
func Inspect(source string) (remarks []Remark) {
	said := map[string]bool{}
	say := func(kind string, line int, message string) {
		if !said[kind] {
			said[kind] = true
			remarks = append(remarks, Remark{line, message})
		}
	}
	for i, line := range strings.Split(onlyCode(strings.TrimPrefix(source, "\uFEFF")), "\n") {
		for _, r := range line {
			if plain, kind := judge.Plain(r); kind != "" {
				say(kind, i+1, "C does not allow "+judge.Describe(r)+" here. "+replacement(plain))
			}
		}
		packed := strings.Join(strings.Fields(line), "") + "\n"
		for _, habit := range habits {
			for _, sign := range habit.signs {
				if hasSign(packed, sign) {
					say(habit.message, i+1, habit.message)
				}
			}
		}
	}
	return remarks
}

// hasSign reports whether sign occurs in line, other than as the end of a
// longer name with an underscore, such as my_system.
func hasSign(line, sign string) bool {
	before, _, found := strings.Cut(line, sign)
	return found && !strings.HasSuffix(before, "_")
}

func replacement(plain rune) string {
	switch plain {
	case judge.Invisible:
		return "It cannot be seen, so type the line again."
	case ' ':
		return "It comes with code copied from a web page; replace each one with an ordinary space."
	}
	return fmt.Sprintf("Switch to English input and type %c instead.", plain)
}

// onlyCode drops comments and the insides of quotes, but keeps every line.
func onlyCode(source string) string {
	var code strings.Builder
	for source != "" {
		_, length := utf8.DecodeRuneInString(source)
		switch {
		case strings.HasPrefix(source, "//"):
			length = strings.Index(source+"\n", "\n")
		case strings.HasPrefix(source, "/*"):
			comment, _, _ := strings.Cut(source[2:], "*/")
			length = len(comment) + len("/**/")
			code.WriteString(strings.Repeat("\n", strings.Count(comment, "\n")))
		case source[0] == '"' || source[0] == '\'':
			length = quotedLength(source)
			code.WriteString(`""`)
		default:
			code.WriteString(source[:length])
		}
		source = source[min(length, len(source)):]
	}
	return code.String()
}

// quotedLength measures the literal that text starts with. One that is left
// open ends with its line.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n':
			return i
		case text[i] == text[0]:
			return i + 1
		case text[i] == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		}
	}
	return len(text)
}
