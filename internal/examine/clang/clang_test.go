package clang_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/specimen"
	"slide2048/internal/text/words"
)

// told returns all that a finding says, with each remark's line before it.
func told(f examine.Finding) string {
	text := words.English.Tell(f.Advice...)
	remarks := append([]source.Remark{f.Crash}, f.Remarks...)
	if c := f.Cause; c != nil && len(c.Lines) > 0 {
		remarks = append(remarks, source.Remark{Line: c.Lines[0], Fact: c.Facts[0]})
	}
	for _, r := range remarks {
		if !r.IsZero() {
			text += fmt.Sprintf("\n%d: %s", r.Line, words.English.Tell(r.Fact))
		}
	}
	for _, m := range f.Messages {
		text += fmt.Sprintf("\n%d: %s\n%s", m.Line, words.English.Tell(m.Fact()), m.Excerpt)
	}
	return text
}

func TestWhatTheMonitorFinds(t *testing.T) {
	const (
		n       = "int n;"
		headers = "<stdio.h>"
		stdlib  = "<stdio.h>\n#include <stdlib.h>"
	)
	for name, test := range map[string]struct {
		edits   []string
		verdict judge.Verdict
		want    string // a part of what is told; if it is empty, nothing may be
	}{
		"read beside a global":           {[]string{"r > 0; r--", "r >= 0; r--"}, judge.Accepted, "16: This line reads outside map, with the index -1."},
		"read that matters":              {[]string{"r < 4; r++) count += map[r][c] == 0", "r < 5; r++) count += (map[r][c] == 0) - r / 4"}, judge.Accepted, "depends on what happens to lie outside"},
		"index past a row":               {[]string{"&map[i][j]", "&map[0][4 * i + j]"}, judge.Accepted, "34: This line uses the index 4 where only 0 to 3 exist."},
		"write through a parameter":      {[]string{"void slide", "void clear(int m[][4]) { m[4][0] = 0; }\nvoid slide", n, n + " clear(map);"}, judge.RuntimeError, "23: This line writes outside map, with the index 4."},
		"write through a pointer":        {[]string{n, "int n, a[2], b[2], *p = a; for (n = 0; n < 3; n++) *p++ = 0;"}, judge.RuntimeError, "30: This line writes outside a."},
		"write past a VLA":               {[]string{"for (int k", "for (int k = 0; k < 2; k++) { int v[n]; v[n * k] = 1; } for (int k"}, judge.RuntimeError, "35: This line writes outside v, with the index 1."},
		"write past malloc":              {[]string{headers, stdlib, n, "int n, *p = malloc(4); p[1] = 0;"}, judge.RuntimeError, "31: This line reaches outside the memory"},
		"memset too far":                 {[]string{n, n + " __builtin_memset(map, 0, 100);"}, judge.RuntimeError, "30: This line writes outside map."},
		"far index":                      {[]string{n, n + " long long far = -500000000; map[0][far] = 1;"}, judge.RuntimeError, "index -500000000"},
		"pointer from one":               {[]string{n, "int n, a[4], *p = a - 1; p[1] = p[4] = 0;"}, judge.Accepted, ""},
		"division":                       {[]string{n, "int n = 1 / map[0][0];"}, judge.RuntimeError, "30: The program divides by zero"},
		"null":                           {[]string{n, "int n, *p = 0; *p = 1;"}, judge.RuntimeError, "30: The program uses a null pointer"},
		"no ampersand":                   {[]string{"&n", "n"}, judge.RuntimeError, "31: scanf is given a variable's value"},
		"recursion":                      {[]string{"int to = 3;", "int to = 3; fall(c);"}, judge.RuntimeError, "6: The program's stack overflowed"},
		"huge local":                     {[]string{n, "int n, big[5000000]; big[0] = 1;"}, judge.RuntimeError, "stack overflowed"},
		"malloc loop":                    {[]string{headers, stdlib, n, n + " for (;;) *(char *)malloc(100000) = 1;"}, judge.RuntimeError, "more than 200 MB"},
		"void main":                      {[]string{"int main", "void main", "return 0;", ""}, judge.RuntimeError, "void main leaves the exit status to chance"},
		"void main with exit":            {[]string{headers, stdlib, "int main", "void main", "return 0;", "exit(0);"}, judge.Accepted, "void main leaves"},
		"pause":                          {[]string{"return 0;", `system("pause");`}, judge.Accepted, "only keeps a window open"},
		"gets and clock":                 {[]string{"return 0;", "char rest[99]; gets(rest); return clock() < 0;", headers, "<stdio.h>\n#include <time.h>"}, judge.Accepted, "gets"},
		"no files":                       {[]string{headers, stdlib, "return 0;", `return fopen("/etc/passwd", "r") || getenv("HOME") || malloc(1 << 30);`}, judge.Accepted, ""},
		"called early":                   {[]string{"return 0;\n}", "last(2, 3); return 256;\n}\nvoid last(long long a, char b) {}"}, judge.Accepted, ""},
		"three parameters":               {[]string{"main(void)", "main(int c0, char **v, char **e)", "void fall", "inline void fall"}, judge.Accepted, ""},
		"sleeps for ever":                {[]string{headers, "<stdio.h>\n#include <unistd.h>", n, n + " for (;;) sleep(100);"}, judge.TimeLimit, "still running"},
		"goto for ever":                  {[]string{n, n + " again: goto again;"}, judge.TimeLimit, "still running"},
		"works only if unset is 0":       {[]string{n, "int n, skip; if (skip) return 0;"}, judge.WrongAnswer, "30: skip is read here before"},
		"one unset of two matters":       {[]string{n, "int n, t[1], u = t[0];", "int count = 0;", "int count;"}, judge.WrongAnswer, "38: count is read here"},
		"surplus argument":               {[]string{"&n", "&n, 0", "void fall", "extern inline void fall"}, judge.Accepted, "not used by format"},
		"continue past a VLA":            {[]string{n, n + " for (n = 1; ;) { int t[n]; if (n) continue; }"}, judge.TimeLimit, "still running"},
		"printed address":                {[]string{`"%d ", count`, `"%d ", &count`}, judge.WrongAnswer, "39: printf is given a variable's address"},
		"a loop that runs off the board": {[]string{"r < 4; r++) count", "r < 4; c++)\ncount"}, judge.RuntimeError, "39: This line reads far outside map."},
		"pasted C++":                     {[]string{n, "int n; bool b = true; int *p = new int[2]; delete[] p;"}, judge.Accepted, "compiled as C++"},
		"misspelt, but declared":         {[]string{"void slide", "void slid(void);\nvoid slide", "k++) slide", "k++) slid"}, judge.CompileError, "36: 'slid' is used but never defined"},
		"missing brace":                  {[]string{"= tile;\n    }", "= tile;"}, judge.CompileError, "expected '}'"},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := examine.Examine(t.Context(), clangtest.Toolchain(t), source.File{Text: specimen.Edit(test.edits...)}, nil)
			if got := told(f); err != nil || f.Verdict != test.verdict || !strings.Contains(got, test.want) || test.want == "" && got != "" {
				t.Errorf("got %s, %v:\n%s\nwant %s with %q", f.Verdict, err, got, test.verdict, test.want)
			}
		})
	}
}

func TestCommonErrorsArePutPlainly(t *testing.T) {
	for code, want := range map[string]string{
		"int main() { int a }":                             "plain.semicolon()",
		"int main() { if (1) { }":                          "plain.open-brace()",
		"int a[2] = {1 2};\nint main() {}":                 "plain.bracket(})",
		"int main() { for (int i = 0, i < 4, i++) {} }":    "plain.redefined(i)",
		"int i; int main() { for (i = 0, i < 4, i++) {} }": "plain.for()",
		"#define W 4;\nint a[W];":                          "plain.extra-semicolon()",
		"void f() { if (1) {\n}\nint main() {}":            "plain.open-function()",
		"int main() { if (1) } int a = b; }":               "plain.extra-brace()",
		"void f();{}":                                      "plain.outside-function()",
		"int 2a;":                                          "()",
		"int main() { } }":                                 "plain.extra-brace()",
		"int main() { if (1 { } }":                         "plain.bracket())",
		"int main() { return cout; }":                      "plain.undeclared(cout)",
		"Int f(void);":                                     "plain.unknown-type(Int)",
		"int main() { int a; int a; }":                     "plain.redefined(a)",
		"int f(int); void f(int a) {}":                     "plain.conflicting(f)",
		"int f(int); int main() { f(); }":                  "plain.arguments()",
		"#include <studio.h>":                              "plain.no-header()",
		"int main() { int a = 1 + ; }":                     "plain.expression()",
		"int main() { int a[4]; a[0][0] = 1; }":            "plain.not-an-array()",
		"int main() { int a; if (a + 1 = 2) return 1; }":   "plain.not-assignable()",
		"int main() { for (int i; i < 4; i++); break; }":   "plain.outside-loop()",
		"int main() { int a; switch (a) { case a: ; } }":   "()",
	} {
		f, err := examine.Examine(t.Context(), clangtest.Toolchain(t), source.File{Name: "a.c", Text: code}, nil)
		if err != nil || len(f.Messages) == 0 || f.Messages[0].Plain.String() != want {
			t.Errorf("%s: got %+v, %v; want %s", code, f.Messages, err, want)
		}
	}
}

func TestWhatCannotBeRunGetsNoVerdict(t *testing.T) {
	for want, file := range map[string]source.File{
		"compiler.nested-function": {Name: "a.c", Text: specimen.Edit("int n;", "int n; void inner(void) {} inner();")},
		"compiler.exception":       {Name: "a.cpp", Text: specimen.Edit("int n;", "int n; try { throw 1; } catch (int) {}")},
	} {
		if _, err := examine.Examine(t.Context(), clangtest.Toolchain(t), file, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// stingy gives each run a ten-thousandth of its steps, which come first in a request.
type stingy struct{ clang.Machine }

func (m stingy) Run(request []byte) ([][]byte, error) {
	binary.LittleEndian.PutUint32(request, binary.LittleEndian.Uint32(request)/10_000)
	return m.Machine.Run(request)
}

func TestTheBudgetIsTenThousandTimesAPlainSolutions(t *testing.T) {
	shared := clangtest.Toolchain(t)
	whole := shared.Machine
	shared.Machine = stingy{whole}
	defer func() { shared.Machine = whole }()
	if f, err := examine.Examine(t.Context(), shared, source.File{Text: specimen.Right}, nil); f.Verdict != judge.Accepted || err != nil {
		t.Errorf("got %s, %v for\n%s", f.Verdict, err, f.Case)
	}
}
