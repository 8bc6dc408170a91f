package source

import (
	"slices"
	"strings"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// habits are what beginners bring from their own computer, and no compiler
// explains. The signs are matched against a line of code without its spaces.
var habits = []struct {
	signs  []string
	advice fact.Fact
}{
	{[]string{"freopen("}, fact.Of(fact.Freopen)},
	{[]string{"system("}, fact.Of("remark.system")},
	{[]string{"<conio.h>", "<windows.h>", "getch()", "scanf_s("}, fact.Of("remark.windows")},
	{[]string{"voidmain("}, fact.Of("remark.void-main")},
	{[]string{"#include\n"}, fact.Of("remark.empty-include")},
}

// Habits explains what compilers' own messages leave a beginner puzzled by.
// Each kind of trouble is remarked on once, at its first line.
func (f File) Habits() (remarks []Remark) {
	for _, s := range f.Swallows() {
		remarks = append(remarks, Remark{s.Line, fact.Of(fact.SwallowedLine, string(s.Character), s.Line+1)})
	}
	add := func(line int, found fact.Fact) {
		if !slices.ContainsFunc(remarks, func(r Remark) bool { return r.Kind == found.Kind }) {
			remarks = append(remarks, Remark{line, found})
		}
	}
	conditions := 0 // What stands under an #if may well not be compiled.
	for i, line := range strings.Split(f.Code(), "\n") {
		for _, r := range line {
			if plain, kind := charset.Plain(r); kind != "" {
				add(i+1, fact.Of("remark.character."+kind, charset.Code(r), string(r), string(plain)))
			}
		}
		packed := strings.Join(strings.Fields(line), "") + "\n"
		switch {
		case strings.HasPrefix(packed, "#if"):
			conditions++
		case strings.HasPrefix(packed, "#endif"):
			conditions--
		case strings.HasPrefix(packed, "#include"):
			packed = strings.ToLower(packed) // as Windows takes a file's name
		}
		for _, habit := range habits {
			if conditions <= 0 && slices.ContainsFunc(habit.signs, func(sign string) bool { return hasSign(packed, sign) }) {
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
