package words

import (
	"slices"
	"strings"
	"unicode"
)

// Quotes are the marks that tell code from prose.
type Quotes struct{ Start, End string }

// inSentence puts them in the place of each pair of backticks.
func (q Quotes) inSentence(sentence string) string {
	parts := strings.Split(sentence, "`")
	for code := 1; code < len(parts); code += 2 {
		parts[code] = q.Start + parts[code] + q.End
	}
	return strings.Join(parts, "")
}

// inArguments puts them around any that has a letter, which is code or the student's own text, and around a sign of C.
func (q Quotes) inArguments(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.ContainsFunc(arg, unicode.IsLetter) || arg != "" && strings.Trim(arg, "<>=!+-*/%") == "" {
			args[i] = q.Start + arg + q.End
		}
	}
	return args
}
