package source

import (
	"strings"
	"unicode/utf8"
)

// Code returns the text without its comments and the insides of its quotes, but
// with every line.
func (f File) Code() string { return withoutComments(f.Text, false) }

func withoutComments(source string, keepQuoted bool) string {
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
			if length = quotedLength(source); keepQuoted {
				code.WriteString(source[:length])
			} else {
				code.WriteString(`""`)
			}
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
