package source

import (
	"strings"
	"unicode/utf8"

	"slide2048/internal/text/charset"
)

// Bytes returns what a judge's compiler would be given.
func (f File) Bytes() []byte {
	if f.Encoding != charset.Big5 {
		return []byte(f.Text)
	}
	content, _ := charset.EncodeBig5(f.Text)
	return content
}

// A Swallow is a // comment that ends in a character whose second byte is a
// backslash, which makes the next line a comment too.
type Swallow struct {
	Line      int // where the comment is
	Character rune
}

// Swallows returns the comments that swallow a line of code.
func (f File) Swallows() (found []Swallow) {
	if f.Encoding != charset.Big5 {
		return nil
	}
	lines, code := strings.Split(f.Text, "\n"), strings.Split(f.Code(), "\n")
	for i, line := range lines[:len(lines)-1] {
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, " \t"))
		encoded := File{Text: string(last), Encoding: charset.Big5}.Bytes()
		if len(encoded) == 2 && encoded[1] == '\\' && strings.Contains(line, "//") && strings.TrimSpace(code[i+1]) != "" {
			found = append(found, Swallow{i + 1, last})
		}
	}
	return found
}
