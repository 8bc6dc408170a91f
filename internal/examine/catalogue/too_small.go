package catalogue

import (
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// A declaration cannot stand behind a switch. So these two mistakes are undone in the text, and only where a run has pointed to one.

// The ids of the mistakes in a declaration.
const (
	SmallType  report.Mistake = "small-type"
	SmallArray report.Mistake = "small-array"
)

// A Rewrite is a program with one declaration changed.
type Rewrite struct {
	File source.File
	report.Fix
}

// WidenType makes int of the small type on a line. It does so throughout, since parameters must follow.
func WidenType(file source.File, name string, declared int) Rewrite {
	tokens, small := source.Scan(file.Text), ""
	for _, t := range tokens {
		if t.Line == declared && (t.Text == "char" || t.Text == "bool") {
			small = t.Text
		}
	}
	file.Text = replaced(file.Text, tokens, func(i int) string {
		if tokens[i].Text == small {
			return "int"
		}
		return tokens[i].Text
	})
	return rewrite(SmallType, file, say("fix.small-type", name, line(declared)))
}

// EnlargeArray gives an array one more place in each of its dimensions.
func EnlargeArray(file source.File, name string, declared int) Rewrite {
	tokens, isInItsSizes := source.Scan(file.Text), false
	file.Text = replaced(file.Text, tokens, func(i int) string {
		switch {
		case tokens[i].Line == declared && tokens.Match(i, name, "["):
			isInItsSizes = true
		case isInItsSizes && tokens[i].Text == "]":
			isInItsSizes = tokens.Match(i+1, "[")
			return " + 1]"
		}
		return tokens[i].Text
	})
	return rewrite(SmallArray, file, say("fix.small-array", name, line(declared)))
}

func rewrite(m report.Mistake, file source.File, fix report.Fix) Rewrite {
	fix.Mistake = m
	return Rewrite{file, fix}
}

// replaced returns a text with each of its tokens as a function gives it.
func replaced(text string, tokens source.Tokens, give func(i int) string) string {
	var result strings.Builder
	end := 0
	for i, t := range tokens {
		result.WriteString(text[end:t.Offset] + give(i))
		end = t.End()
	}
	return result.String() + text[end:]
}
