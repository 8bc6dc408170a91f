package coach

import (
	"slices"
	"strings"
	"unicode/utf8"

	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// MaxSource is the size of the largest C source that is compiled, in bytes.
const MaxSource = 256 << 10

// ErrSourceTooLarge refuses a source of more than MaxSource bytes.
var ErrSourceTooLarge = fact.NewError("source.too-large", MaxSource>>10)

// A Remark is a fact about a line of the source.
type Remark struct {
	Line int // 0 if it has no place
	fact.Fact
}

// habits are what beginners bring from other compilers. The signs are matched
// against a line of code without its spaces.
var habits = []struct {
	signs  []string
	advice fact.Fact
}{
	{[]string{"system("}, fact.Of("remark.system")},
	{[]string{"<iostream>", "<bits/", "<cstdio>", "<vector>", "usingnamespace", "std::", "cout<<", "cin>>"}, fact.Of("remark.c++")},
	{[]string{"<conio.h>", "<windows.h>", "getch()", "scanf_s("}, fact.Of("remark.windows")},
	{[]string{"voidmain("}, fact.Of("remark.void-main")},
	{[]string{"#include\n"}, fact.Of("remark.empty-include")},
}

// Inspect explains what compilers' own messages leave a beginner puzzled by.
// Each kind of trouble is remarked on once, at its first line.
func Inspect(source string) (remarks []Remark) {
	add := func(line int, f fact.Fact) {
		if !slices.ContainsFunc(remarks, func(r Remark) bool { return r.Kind == f.Kind }) {
			remarks = append(remarks, Remark{line, f})
		}
	}
	for i, line := range strings.Split(onlyCode(strings.TrimPrefix(source, "\uFEFF")), "\n") {
		for _, r := range line {
			if plain, kind := judge.Plain(r); kind != "" {
				add(i+1, fact.Of("remark.character."+kind, judge.Code(r), string(r), string(plain)))
			}
		}
		packed := strings.Join(strings.Fields(line), "") + "\n"
		for _, habit := range habits {
			if slices.ContainsFunc(habit.signs, func(sign string) bool { return hasSign(packed, sign) }) {
				add(i+1, habit.advice)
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
