// Package specimen holds C programs, right and wrong, for the tests of both
// the command and the page. No product code imports it.
package specimen

import (
	_ "embed"
	"slices"
	"strings"

	"slide2048/internal/exercise/judge"
)

var (
	// Right is a plain, right solution. The wrong ones are edits of it.
	//
	//go:embed c/right.c
	Right string

	//go:embed c/lists.c
	lists string

	//go:embed c/old-style.c
	oldStyle string
)

// A Program is a C source and what a check must say of it.
type Program struct {
	Name, Source string // Source holds the file's bytes
	Verdict      judge.Verdict
	Mistake      string // the only one to be named; empty for none
	Remark       string // the kind of a remark, or of the crash, that must be among those made
	Line         int    // of that remark
	Input        string // the smallest failing one, where the tests pin it
}

// FileName returns what the program's file is called.
func (p Program) FileName() string {
	if strings.Contains(p.Name, ".") {
		return p.Name
	}
	return p.Name + ".c"
}

// Edit returns Right with the first of each old text replaced. Its arguments
// are pairs of old and new text.
func Edit(pairs ...string) string {
	source := Right
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(source, pairs[i]) {
			panic("specimen: right.c has no " + pairs[i])
		}
		source = strings.Replace(source, pairs[i], pairs[i+1], 1)
	}
	return source
}

// Pieces of right.c.
const (
	fallBody = `int to = 3;
    for (int r = 3; r >= 0; r--) {
        int tile = map[r][c];
        map[r][c] = 0;
        if (tile) map[to--][c] = tile;
    }`
	mergeLoop = "for (int r = 3; r > 0; r--) {"
	isPair    = "map[r][c] && map[r][c] == map[r - 1][c]"
	doubling  = "map[r][c] *= 2;"
	emptying  = "map[r - 1][c] = 0;"
	phases    = "fall(c); merge(c); fall(c);"
	slideLoop = "for (int k = 0; k < n; k++) slide();"
	counting  = "count += map[r][c] == 0;"
	newline   = `printf("\n");`
)

func mistaken(id string, edits ...string) Program {
	return Program{Name: id, Source: Edit(edits...), Verdict: judge.WrongAnswer, Mistake: id}
}

// All returns the programs.
func All() []Program { return slices.Concat(edits(), files(), slips()) }

func edits() []Program {
	const (
		swapDown = " if (!map[r + 1][c]) { map[r + 1][c] = map[r][c]; map[r][c] = 0; }"
		empty    = "1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	)
	return []Program{
		{Name: "right", Source: Right, Verdict: judge.Accepted},
		{Name: "right-lists", Source: lists, Verdict: judge.Accepted},
		{Name: "right-old-style", Source: oldStyle, Verdict: judge.Accepted},
		{Name: "right-crlf", Source: Edit(newline, `printf("\r\n"); fprintf(stderr, "done");`), Verdict: judge.Accepted},

		mistaken("merges-twice-up", doubling, "map[r - 1][c] *= 2;", emptying, "map[r][c] = 0;"),
		mistaken("merges-twice-down", mergeLoop, "for (int r = 1; r < 4; r++) {"),
		mistaken("until-settled", slideLoop, "do { changed = 0; slide(); } while (changed);",
			"int map[4][4];", "int map[4][4], changed;", emptying, emptying+" changed = 1;"),
		mistaken("pairs-from-top", mergeLoop, "for (int r = 1; r < 4; r++) {", emptying, emptying+" r++;"),
		mistaken("one-merge", emptying, emptying+" break;"),
		mistaken("no-fall-first", phases, "merge(c); fall(c);"),
		mistaken("merges-past", "if ("+isPair+") {", "for (int u = r - 1; u >= 0; u--) if (map[r][c] == map[u][c]) {", emptying, "map[u][c] = 0; break;"),
		mistaken("whole-run", emptying, "for (int u = r - 1; u >= 0 && 2 * map[u][c] == map[r][c]; u--) map[u][c] = 0;"),
		mistaken("skips-top-pair", mergeLoop, "for (int r = 3; r > 1; r--) {"),
		mistaken("skips-bottom-pair", mergeLoop, "for (int r = 2; r > 0; r--) {"),
		mistaken("top-row-stuck", "r >= 0; r--", "r >= 1; r--"),
		mistaken("one-pass-up", fallBody, "for (int r = 2; r >= 0; r--)"+swapDown),
		mistaken("one-pass-down", fallBody, "for (int r = 0; r < 3; r++)"+swapDown),
		mistaken("not-doubled", doubling, ""),
		mistaken("squared", doubling, "map[r][c] *= map[r][c];"),
		mistaken("plus-two", doubling, "map[r][c] += 2;"),
		mistaken("stops-at-2048", isPair, isPair+" && map[r][c] < 2048"),
		mistaken("slides-once", slideLoop, "slide();"),
		mistaken("at-most-two", "k < n;", "k < n && k < 2;"),
		mistaken("one-too-many", "k < n;", "k <= n;"),
		mistaken("one-too-few", "int k = 0;", "int k = 1;"),
		mistaken("never-merges", phases, "fall(c);"),
		mistaken("leading-spaces", phases, "fall(c); merge(c);", counting, "if (map[r][c]) break; else count++;"),
		mistaken("transposed", "&map[i][j]", "&map[j][i]"),
		mistaken("counts-rows", counting, "count += map[c][r] == 0;"),
		mistaken("counts-tiles", counting, "count += map[r][c] != 0;"),
		{
			Name: "pow", Verdict: judge.WrongAnswer, Mistake: "squared",
			Source: Edit("<stdio.h>", "<stdio.h>\n#include <math.h>", doubling, "map[r][c] = pow(map[r][c], 2);"),
		},
		{
			Name: "stale-flags", Verdict: judge.WrongAnswer, Mistake: "slides-once",
			Source: Edit("int map[4][4];", "int map[4][4], done[4][4];",
				isPair, isPair+" && !done[r][c] && !done[r - 1][c]", emptying, emptying+" done[r][c] = 1;"),
		},

		{
			Name: "across-columns", Verdict: judge.WrongAnswer,
			Source: Edit(phases, phases+" if (c && map[0][c] && map[0][c] == map[3][c - 1]) map[0][c] = 0;"),
		},
		{
			Name: "one-column", Verdict: judge.WrongAnswer, Input: "1\n0 0 0 0\n0 0 0 0\n0 0 0 2\n0 0 0 2\n",
			Source: Edit(phases, "fall(c); if (c < 3) merge(c); fall(c);"),
		},
		{
			Name: "one-magnitude", Verdict: judge.WrongAnswer, Input: "1\n0 0 0 0\n0 0 0 0\n512 0 0 0\n512 0 0 0\n",
			Source: Edit(isPair, isPair+" && map[r][c] != 512"),
		},
		{
			Name: "narrow-type", Verdict: judge.WrongAnswer, Input: "1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n256 0 0 0\n",
			Source: Edit("int tile =", "unsigned char tile ="),
		},

		{Name: "prompt", Source: Edit("int n;", `int n; printf("Enter N: ");`), Verdict: judge.WrongAnswer, Input: empty},
		{Name: "no-last-space", Source: Edit(`printf("%d ", count)`, `printf(c < 3 ? "%d " : "%d", count)`), Verdict: judge.PresentationError, Input: empty},
		{Name: "exit-status", Source: Edit("return 0;", "return n == 3;"), Verdict: judge.RuntimeError, Input: "3" + empty[1:]},
		{Name: "division", Source: Edit(newline, "volatile int tile = map[3][0]; n /= tile; tile = n; "+newline), Verdict: judge.RuntimeError},
		{Name: "endless", Source: Edit(slideLoop, "for (volatile int k = 0; k < n;) slide();"), Verdict: judge.TimeLimit, Input: empty},
		{Name: "flood", Source: Edit(newline, "for (;;) "+newline), Verdict: judge.OutputLimit, Input: empty},
		{Name: "syntax", Source: Edit("int n;", "int n"), Verdict: judge.CompileError},
		{Name: "undefined", Source: Edit(slideLoop, "slid();"), Verdict: judge.CompileError, Remark: "remark.undefined", Line: 35},
		{Name: "no-break-space", Source: Edit("int n;", "int\u00a0n;"), Verdict: judge.CompileError},
	}
}
