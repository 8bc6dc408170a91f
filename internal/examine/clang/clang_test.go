package clang_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/corpus"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

// stingy gives each run a ten-thousandth of its steps, which come first in a request.
type stingy struct{ clang.Machine }

func (m stingy) Run(request []byte) ([]byte, error) {
	binary.LittleEndian.PutUint32(request, binary.LittleEndian.Uint32(request)/10_000)
	return m.Machine.Run(request)
}

func TestTheBudgetIsTenThousandTimesAPlainSolutions(t *testing.T) {
	shared := clangtest.Toolchain(t)
	whole := shared.Machine
	shared.Machine = stingy{whole}
	defer func() { shared.Machine = whole }()
	f, err := examine.Examine(t.Context(), shared, source.File{Text: corpus.Program("right/plain.c")}, nil)
	if f.Verdict != judge.Accepted || err != nil {
		t.Errorf("got %s, %v for\n%s", f.Verdict, err, f.Case)
	}
}

// noting notes whether each large header could be precompiled. One that cannot only makes a check slow.
type noting struct {
	clang.Machine
	made *[]bool
}

func (m noting) Precompile(name string, args []string, files clang.Files) (bool, error) {
	ok, err := m.Machine.Precompile(name, args, files)
	*m.made = append(*m.made, ok)
	return ok, err
}

func TestAHeaderIsPrecompiledOnlyWhereThatChangesNothing(t *testing.T) {
	shared := clangtest.Toolchain(t)
	whole := shared.Machine
	defer func() { shared.Machine = whole }()
	for start, want := range map[string][]bool{
		"#include <cstdio>\n#include <iostream>\n": {true},
		"#include <cstdio>\n":                      nil,
		"#if 0\n#include <iostream>\n#endif\n":     nil,
	} {
		var made []bool
		shared.Machine = noting{whole, &made}
		build, err := shared.Build(t.Context(), source.File{Text: start + "int main() {}"}, source.CPP)
		if err != nil || build.Program.Run == nil || !slices.Equal(made, want) {
			t.Errorf("%q: got %v, %v %v", start, made, err, build.Diagnostics)
		}
	}
}

func TestEveryNameOfTheLibraryCanBeTheStudentsOwn(t *testing.T) {
	table, err := os.ReadFile("../gnu/names.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"Q0", "Q1Q", "Q2Q"} // which would be aliases
	for line := range strings.Lines(string(table)) {
		names = append(names, strings.Fields(line)[0])
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "*" })
	build, err := clangtest.Toolchain(t).Build(
		t.Context(), source.File{Text: "int " + strings.Join(names, ", ") + ";\nint main() {}"}, source.CPP,
	)
	if err != nil || build.Program.Run == nil {
		t.Fatalf("got %v, %v", err, build.Diagnostics)
	}
	var declared []string
	for _, v := range build.Program.Sites.Variables {
		declared = append(declared, v.Name)
	}
	if !slices.Equal(declared, names) {
		t.Errorf("got %v", declared)
	}
}

func TestAnErrorQuotesWhatTheStudentWrote(t *testing.T) {
	for _, test := range []struct {
		language            source.Language
		code, text, excerpt string
	}{
		{
			source.CPP, "int map[4], max;\nint main() {\n\tmap = max; /* Q0Q */ }",
			"array type 'int[4]' is not assignable", "    3 |         map = max; /* Q0Q */ }\n",
		},
		{source.CPP, "int y0, y1, y0;", "redefinition of 'y0'", "    1 | int y0, y1, y0;\n      |             ^\n"},
		{source.C, "void main() { f(); x = 1; }\nvoid f() {}", "use of undeclared identifier 'x'", "    1 | void main() { f(); x = 1; }\n"},
	} {
		build, err := clangtest.Toolchain(t).Build(t.Context(), source.File{Text: test.code}, test.language)
		if got := message.FirstError(build.Diagnostics); err != nil || got == nil ||
			got.Text != test.text || !strings.HasPrefix(got.Excerpt, test.excerpt) {
			t.Errorf("%q gives %+v, %v", test.code, got, err)
		}
	}
}

// What gcc's build does with these is chance, so they are not among the test programs.
func TestAPlaceOutsideAnArrayThatOnlyTheLibraryReads(t *testing.T) {
	const start = "#include <iostream>\n#include <algorithm>\n#include <string>\nusing namespace std;\n" +
		"struct S { int a, b; };\nint main() { int n; cin >> n;\n"
	for code, want := range map[string]string{
		`string g[4][4]; cout << (g[n - 2][0] == "0");`:          "[stray.passed(g)]",
		`static string g[4]; cout << g[n + 3].size();`:           "[stray.passed(g)]",
		`int a[4] = {}; sort(a, a + n + 4);`:                     "[stray.passed(a)]",
		`int a[4] = {}; cout << max(a[n + 3], a[0]);`:            "[stray.read(a)]",
		`S s[2] = {}; S t = s[n + 1]; cout << t.a;`:              "[stray.passed(s)]",
		`string g[4]; sort(g, &g[n + 3]); swap(g[0], g[n + 2]);`: "[]",
	} {
		build, err := clangtest.Toolchain(t).Build(t.Context(), source.File{Text: start + code + "}"}, source.CPP)
		if err != nil || build.Program.Run == nil {
			t.Fatal(err, build.Diagnostics)
		}
		outcome, err := build.Program.Run(t.Context(), examine.Run{Case: judge.Case{N: 1}})
		if got := fmt.Sprint(outcome.BadAccesses); got != want || err != nil {
			t.Errorf("%s gives %s, %v", code, got, err)
		}
	}
}

func TestAProgramFindsNothingThatAnEarlierOneLeftInMemory(t *testing.T) {
	toolchain := clangtest.Toolchain(t)
	run := func(statements string) string {
		code := "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" +
			"int main() { char *far = (char *)malloc(1 << 20) + (1 << 19); " + statements + " puts(far); }"
		build, err := toolchain.Build(t.Context(), source.File{Text: code}, source.C)
		if err != nil || build.Program.Run == nil {
			t.Fatal(err, build.Diagnostics)
		}
		outcome, err := build.Program.Run(t.Context(), examine.Run{})
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(outcome.Output)
	}
	if first, second := run(`memset(far - 30000, 'x', 60000);`), run(""); first == "" || second != "" {
		t.Errorf("the first program printed %d bytes, and the second %d", len(first), len(second))
	}
}
