package specimen

import (
	"embed"
	"unicode/utf16"

	"slide2048/internal/exercise/judge"
)

// The causes in this file are model-labelled.

//go:embed testdata
var testdata embed.FS

func file(name string, verdict judge.Verdict, remark string, line int) Program {
	content, err := testdata.ReadFile("testdata/" + name)
	if err != nil {
		panic(err)
	}
	return Program{Name: name, Source: string(content), Verdict: verdict, Remark: remark, Line: line}
}

func (p Program) with(mistake string) Program {
	p.Mistake = mistake
	return p
}

// files are written as students write, and saved as their editors save.
func files() []Program {
	return []Program{
		file("right-own-read.c", judge.Accepted, "", 0),
		file("right-iostream.cpp", judge.Accepted, "", 0),
		file("right-reads-before-testing.c", judge.Accepted, "stray.", 9),
		file("unset-flag.c", judge.WrongAnswer, "remark.unset-variable", 10),
		file("scanf-without-ampersand.c", judge.RuntimeError, "remark.no-ampersand", 55),
		file("failed-assert.c", judge.RuntimeError, "crash.assert", 43),
		file("error-behind-warnings.c", judge.CompileError, "", 0),
		file("full-width-semicolon-big5.c", judge.CompileError, "remark.character.full-width", 28),
		file("comment-swallows-line-big5.c", judge.WrongAnswer, "remark.swallowed-line", 28),
		file("endless-while.c", judge.TimeLimit, "", 0),
		file("merges-on.c", judge.WrongAnswer, "", 0).with("merges-twice-down"),
		file("one-pass-big5.c", judge.WrongAnswer, "", 0).with("one-pass-up"),
		file("no-first-fall-big5.c", judge.WrongAnswer, "", 0).with("no-fall-first"),
		file("two-mistakes.c", judge.WrongAnswer, "", 0),
	}
}

// Undefined returns programs on whose verdict compilers may differ. Each must
// get its remark, or else crash on that line.
func Undefined() []Program {
	return []Program{
		file("c-with-bool-writes-outside.cpp", "", "stray.", 30),
		file("freopen.c", "", "remark.freopen", 16),
	}
}

func slip(name string, verdict judge.Verdict, remark string, line int, edits ...string) Program {
	return Program{Name: name, Source: Edit(edits...), Verdict: verdict, Remark: remark, Line: line}
}

// slips are edits of Right that call for a remark, or must not get one.
func slips() []Program {
	var inUTF16 []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + Right)) {
		inUTF16 = append(inUTF16, byte(unit), byte(unit>>8))
	}
	return []Program{
		slip("library-names", judge.Accepted, "", 0, "int map[4][4];", "int map[4][4], read, write, writev, index, y1; void close(void) { read++; }", "int n;", "int n; close();"),
		slip("under-ifdef", judge.Accepted, "", 0, "int n;", "int n;\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif"),
		slip("harmless-unset", judge.Accepted, "", 0, "int n;", "int n, spare[2]; spare[1] = spare[0];"),
		slip("plain-c.cpp", judge.Accepted, "", 0, "int n;", "int n; bool unused = true;"),
		slip("all-headers.cpp", judge.Accepted, "", 0, "<stdio.h>", "<bits/stdc++.h>", "int n;", "int n; std::vector<int> v(2); std::sort(v.begin(), v.end());"),
		slip("namespace.cpp", judge.Accepted, "", 0, "#include <stdio.h>", "#include <iostream>\nusing namespace std;", `printf("%d ", count)`, `cout << count << " "`),
		slip("empty-body", judge.WrongAnswer, "remark.empty-body", 38, counting, "{ if (map[r][c] == 0); count++; }"),
		slip("assignment", judge.WrongAnswer, "remark.assignment", 38, counting, "if (map[r][c] = 0) count++;"),
		slip("hidden-board", judge.WrongAnswer, "remark.hidden-global", 30, "int n;", "int n, map[4][4];"),
		slip("shared-counter", judge.WrongAnswer, "remark.shared-counter", 35, "int map[4][4];", "int map[4][4], c;",
			"for (int c = 0; c < 4; c++) {\n        fall", "for (c = 0; c < 4; c++) {\n        fall", slideLoop, "for (c = 0; c < n; c++) slide();").with("slides-once"),
		slip("lucky-unset", judge.WrongAnswer, "remark.unset-variable", 38, "int count = 0;", "int count;"),
		slip("stray-and-wrong", judge.WrongAnswer, "stray.", 16, mergeLoop, "for (int r = 3; r >= 0; r--) {", isPair, "map[r][c] == map[r - 1][c] && map[r][c] && r", "k < n;", "k <= n;").with("one-too-many"),
		slip("windows", judge.CompileError, "remark.windows", 2, "<stdio.h>\n", "<stdio.h>\n#include <Windows.h>"),
		slip("unprintable", judge.WrongAnswer, "", 0, `"%d ", count`, `"%c ", count`),
		{Name: "no-main", Source: "int x;\n", Verdict: judge.CompileError, Remark: "remark.no-main"},
		{Name: "utf-16", Source: string(inUTF16), Verdict: judge.CompileError, Remark: "remark.utf-16"},
	}
}
