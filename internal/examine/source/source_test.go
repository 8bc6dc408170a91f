package source

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/text/charset"
)

func TestAnAnonymousProgramKeepsItsCodeAndItsLines(t *testing.T) {
	got := File{Name: "114062001.CPP", Text: "// Ann\nint a = 4 / 2; /* Lin\n*/ char *s = \"//\";\n"}.Anonymous()
	if want := (File{Name: "main.cpp", Text: " \nint a = 4 / 2;  \n char *s = \"//\";\n"}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestOpen(t *testing.T) {
	for content, want := range map[string]File{
		"\uFEFFint a;\r\nint b;\r":   {Text: "int a;\nint b;\n", CRLF: true},
		"// \xa6\xa8\xa5\x5c\r\n":    {Text: "// 成功\n", Encoding: charset.Big5, CRLF: true},
		"\xff\xfei\x00n\x00t\x00":    {Text: "int", Encoding: charset.UTF16},
		"// 成功 is UTF-8 this time\n": {Text: "// 成功 is UTF-8 this time\n"},
	} {
		if got, err := Open("", []byte(content)); got != want || err != nil {
			t.Errorf("%q: got %+v, %v", content, got, err)
		}
	}
	for content, want := range map[string]error{
		"\x7fELF\x00\x00": ErrBinary, strings.Repeat(" ", MaxSize+1): ErrTooLarge,
		"PK\x03\x04\x00word/document.xml": ErrWord, "PK\x03\x04\x00xl/workbook.xml": ErrBinary,
		"\xd0\xcf\x11\xe0W\x00o\x00r\x00d\x00D\x00o\x00c\x00": ErrWord, "\xd0\xcf\x11\xe0W\x00o\x00r\x00k\x00": ErrBinary,
	} {
		if _, err := Open("", []byte(content)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestBig5KeepsItsBytes(t *testing.T) {
	if got := string(File{Text: "成功😀", Encoding: charset.Big5}.Bytes()); got != "\xa6\xa8\xa5\x5c😀" {
		t.Errorf("got %q", got)
	}
}

func TestSwallows(t *testing.T) {
	const text = "a; // 許\nb; // 蓋 \nc; // 功。\nd; // 功\n\n/* 功\n*/ e; // 功\n// only a comment\n"
	if got, want := (File{Text: text, Encoding: charset.Big5}).Swallows(), []Swallow{{1, '許'}, {2, '蓋'}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := (File{Text: text}).Swallows(); got != nil {
		t.Errorf("in UTF-8: got %v", got)
	}
}

func TestLanguage(t *testing.T) {
	for file, want := range map[File]Language{
		{Name: "A.CPP"}: CPP,
		{Name: "a.c", Text: "# include <iostream>"}:  CPP,
		{Text: `#include "bits/stdc++.h" // all`}:    CPP,
		{Text: "// #include <vector>\nint a;"}:       C,
		{Text: "#include <stdio>\n#include <map.h>"}: C,
	} {
		if got := file.Language(); got != want {
			t.Errorf("%+v: got %s", file, got)
		}
	}
}

func TestLineIn(t *testing.T) {
	for later, want := range map[string]int{"a\nb\nc": 2, "x\ny\na\nb\nc": 4, "b\nc": 1, "a\nb\nx\nc": 2, "a\nB\nc": 2, "": 2} {
		if got := (File{Text: "a\nb\nc"}).LineIn(File{Text: later}, 2); got != want {
			t.Errorf("in %q: got %d, want %d", later, got, want)
		}
	}
}

func TestIsLocal(t *testing.T) {
	const text = "int a[9];\nvoid f() {\n  static int b[9];\n  int c[9], a[9];\n}\nint d[9];"
	for _, test := range []struct {
		name    string
		line    int
		isLocal bool
	}{{"a", 1, false}, {"b", 3, false}, {"c", 4, true}, {"a", 4, true}, {"d", 6, false}} {
		if got := Scan(text).IsLocal(test.name, test.line); got != test.isLocal {
			t.Errorf("%s on line %d is local: %t", test.name, test.line, got)
		}
	}
}

func TestEmptyBlocks(t *testing.T) {
	const code = `void f(void) {}
		for (i = g(0); i; i--) {
			/* later */
		}
		while (fall(b)) {}
		if (a) {} else b();
		if (a) { b(); }
		if ((a)) {})`
	var got []Token
	for _, head := range Scan(code).EmptyBlocks() {
		got = append(got, Token{Text: head.Text, Line: head.Line})
	}
	if want := []Token{{Text: "for", Line: 2}, {Text: "if", Line: 8}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIntsForPointers(t *testing.T) {
	for code, want := range map[string]int{
		"int **b = malloc(4 * sizeof(int));":                                 1,
		"int **b; b = calloc(4, sizeof(int));":                               1,
		"f((int **)malloc((n + 1) * sizeof(int)));":                          1,
		"int **b = malloc(4 * sizeof(int *)), *d = malloc(4 * sizeof(int));": 0,
		"int **b = malloc(4 * sizeof(int *) + 16 * sizeof(int));":            0,
		"int **b; b[0] = malloc(4 * sizeof(int));":                           0,
		"void f(int **b) { *b = malloc(4 * sizeof(int)); }":                  0,
		"void f(int **b); int *b = malloc(4 * sizeof(int));":                 0,
		"int **b = malloc(4 * sizeof(int)":                                   0,
	} {
		tokens := Scan(code)
		found := tokens.IntsForPointers()
		if len(found) != want || want > 0 && !tokens.Match(found[0]-2, "sizeof", "(", "int") {
			t.Errorf("%s: found the tokens %v, want %d", code, found, want)
		}
	}
}
