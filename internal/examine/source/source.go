// Package source is a student's program as a file: its text, how it was saved,
// and which language it is in.
package source

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// MaxSize is the size of the largest program, in bytes.
const MaxSize = 256 << 10

// Errors of Open.
var (
	ErrTooLarge = fact.NewError("source.too-large", MaxSize>>10)
	ErrBinary   = fact.NewError("source.binary")
	ErrWord     = fact.NewError("source.word")
)

// isFromWord reports whether a file is a .docx or a .doc. Both are containers that other programs use too, so it looks for Word's part.
func isFromWord(content []byte) bool {
	holds := func(start, part string) bool {
		return bytes.HasPrefix(content, []byte(start)) && bytes.Contains(content, []byte(part))
	}
	return holds("PK\x03\x04", "word/document.xml") || holds("\xd0\xcf\x11\xe0", "W\x00o\x00r\x00d\x00D\x00o\x00c\x00")
}

// IsRichText reports whether the text is RTF, as TextEdit and WordPad save it.
func (f File) IsRichText() bool { return strings.HasPrefix(strings.TrimSpace(f.Text), `{\rtf`) }

// A File is a program. It is stored as a part of the student's work.
type File struct {
	Text     string           `json:"text"`          // readable, with \n for a line's end
	Name     string           `json:"name,omitzero"` // empty if it was typed or pasted
	Encoding charset.Encoding `json:"encoding,omitzero"`
	CRLF     bool             `json:"crlf,omitzero"` // ended the file's lines
}

// Open reads a file, as charset.Decode does.
func Open(name string, content []byte) (File, error) {
	if isFromWord(content) {
		return File{}, ErrWord
	}
	if len(content) > MaxSize {
		return File{}, ErrTooLarge
	}
	text, encoding := charset.Decode(content)
	if strings.ContainsRune(text, 0) {
		return File{}, ErrBinary
	}
	return File{charset.UnixLines(text), name, encoding, strings.Contains(text, "\r\n")}, nil
}

// Saved returns the file as it was opened, with the edits since, and reports
// whether that can be written. UTF-16 never is: no compiler reads it.
func (f File) Saved() (content []byte, isWhole bool) {
	if f.CRLF {
		f.Text = strings.ReplaceAll(f.Text, "\n", "\r\n")
	}
	if f.Encoding == charset.Big5 {
		return charset.EncodeBig5(f.Text)
	}
	return []byte(f.Text), f.Encoding == charset.UTF8
}

// Line returns a line, counted from 1, without its indentation; or "".
func (f File) Line(number int) string {
	if lines := strings.SplitN(f.Text, "\n", number+1); 0 < number && number <= len(lines) {
		return strings.TrimSpace(lines[number-1])
	}
	return ""
}

// LineIn returns where a line of f stands in a later version, if lines were
// added or removed on only one side of it.
func (f File) LineIn(later File, line int) int {
	old, now := strings.Split(f.Text, "\n"), strings.Split(later.Text, "\n")
	if line < 1 || line > len(old) || line <= len(now) && slices.Equal(old[:line], now[:line]) {
		return line
	}
	if moved := line + len(now) - len(old); moved >= 1 && old[line-1] == now[moved-1] {
		return moved
	}
	return line
}

// A Language is one that programs are compiled as. Its value is a file's extension.
type Language string

// The languages.
const (
	C   Language = ".c"
	CPP Language = ".cpp"
)

// LanguageOf returns the language that a file's name claims, if it claims one.
func LanguageOf(name string) (Language, bool) {
	switch strings.ToLower(path.Ext(name)) {
	case ".c":
		return C, true
	case ".cpp", ".cc", ".cxx", ".c++":
		return CPP, true
	}
	return C, false
}

// Language returns C++ for a file that is named so, or includes a header of C++.
func (f File) Language() Language {
	if language, _ := LanguageOf(f.Name); language == CPP || f.NeedsCPPLibrary() {
		return CPP
	}
	return C
}

// NeedsCPPLibrary reports whether the program includes a header of C++.
func (f File) NeedsCPPLibrary() bool { return len(f.LibraryHeaders()) > 0 }

// LibraryHeaders returns the headers of C++ that the program includes. It knows
// them by name, because <stdio> is a slip in C, not C++.
func (f File) LibraryHeaders() (names []string) {
	for _, header := range Scan(f.Text).Headers() {
		if header.Text == AllHeaders || slices.Contains(CPPHeaders, header.Text) || slices.Contains(rareCPPHeaders, header.Text) {
			names = append(names, header.Text)
		}
	}
	return names
}

var rareCPPHeaders = strings.Fields(`any atomic cerrno charconv clocale csetjmp csignal cwchar exception initializer_list iosfwd
	locale mutex new ratio regex streambuf thread typeinfo variant bits/extc++.h`)

// AllHeaders is the header of gcc's that includes all the others.
const AllHeaders = "bits/stdc++.h"

// AllHeadersText stands in for it where a library lacks it.
func AllHeadersText() []byte {
	return []byte("#pragma once\n#include <" + strings.Join(CPPHeaders, ">\n#include <") + ">\n")
}

// CPPHeaders lists the standard headers that bits/stdc++.h stands for.
var CPPHeaders = strings.Fields(`algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex
	cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip ios
	iostream istream iterator limits list map memory numeric optional ostream queue random set sstream stack stdexcept
	string string_view tuple type_traits unordered_map unordered_set utility valarray vector`)
