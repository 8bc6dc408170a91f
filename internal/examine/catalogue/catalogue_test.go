package catalogue

import (
	"testing"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// Package corpus tries each mistake on its program in testdata/programs/catalogue.

func TestEveryMistakeHasANameAndTwoHints(t *testing.T) {
	for _, m := range IDs() {
		for _, said := range []fact.Fact{m.Name(), m.Question(), m.Advice()} {
			if len(words.English.Under(string(said.Kind))) == 0 {
				t.Errorf("there is no sentence for %s", said.Kind)
			}
		}
	}
}

func TestARewriteChangesOnlyTheDeclaration(t *testing.T) {
	file := source.File{Text: "char a[4][N], b[3]; // char\nvoid f(char x) { a[0][0] = x; }"}
	for want, got := range map[string]Rewrite{
		"int a[4][N], b[3]; // char\nvoid f(int x) { a[0][0] = x; }":           WidenType(file, "a", 1),
		"char a[4 + 1][N + 1], b[3]; // char\nvoid f(char x) { a[0][0] = x; }": EnlargeArray(file, "a", 1),
	} {
		if got.File.Text != want || got.Lines[0] != 1 {
			t.Errorf("got %q for lines %v, want %q", got.File.Text, got.Lines, want)
		}
	}
}

func TestRewrites(t *testing.T) {
	for written, want := range map[string]string{
		"{ a[i] = b; b = a[ i ]; }":                                  "{ { int held_ = a[i]; a[i] = b; b = held_; } }",
		"{ a, b = b, a; }":                                           "{ { int held_ = a; a = b; b = held_; } }",
		"{ a[i, f(j, k)] = 0; }":                                     "{ a[i][f(j, k)] = 0; }",
		"{ for (i = 0, j = 0; i, j; i++, j++); }":                    "{ for (i = 0, j = 0; i && j; i++, j++); }",
		"{ cin >> a, b; }":                                           "{ cin >> a >> b; }",
		"{ *p++; }":                                                  "{ (*p)++; }",
		"G f(G g, int c) { return g; } m() { f(x[i], 1); }":          "G f(G g, int c) { return g; } m() { x[i] = f(x[i], 1); }",
		"void f(int, G); void f(int c, G g) { g.t[c]++; }":           "void f(int, G &); void f(int c, G &g) { g.t[c]++; }",
		"{ for (auto v : all) v.clear(); }":                          "{ for (auto &v : all) v.clear(); }",
		"switch (k) { case 1: case 2: a(); default: b(); }":          "switch (k) { case 1: case 2: a(); break; default: b(); }",
		"{ if (a) b(); continue; c(); d(); }":                        "{ if (a) { b(); continue; } c(); d(); }",
		"#define AT(r, c) b[r * 4 + c]\nr * 2":                       "#define AT(r, c) b[(r) * 4 + c] r * 2",
		"int b[4];\nvoid f(int b[4])\n{ int n, b[4]; x = n, b[0]; }": "int b[4]; void f(int b[4]) { int n, b_[4]; x = n, b[0]; }",
		"{ if (a) if (b) c(); else d(); }":                           "{ if (a) { if (b) c(); } else d(); }",
		"{ m = m || g.f(); k = k || j; }":                            "{ m = m | g.f(); k = k || j; }",
		"{ for (; i <= v.size() - 2; ); }":                           "{ for (; i <= (int)v.size() - 2; ); }",
		"for (;; k--) { if (a) { b(); } break; }":                    "for (;; k--) { if (a) { { b(); } break; } }",
		"{ a(); break; b(); }":                                       "{ a(); ; b(); break; }",
		"f(int *a, int *b) { int *t = a; a = b; b = t; }":            "f(int *a, int *b) { int t = (*a); (*a) = (*b); (*b) = t; }",
		"f(int *a, int *b) { if (a == b) a++; *b = 0; }":             "f(int *a, int *b) { if ((*a) == (*b)) (*a)++; *b = 0; }",
		"#include <stdio.h>\nstatic int n, b[4]; m() { int b[4]; }":  "#include <stdio.h> static int n, b[4]; m() { int b_[4]; }",
		"{ sort(v, v + 4); }":                                        "{ stable_partition(v, v + 4, [](int tile) { return tile == 0; }); }",
		"int n; m() { int k, n; }":                                   "int n; m() { int k, n_; }",
		"{ int k = 1; while (k) { int k = f(); } }":                  "{ int k = 1; while (k) { int k_ = k = f(); } }",
		"{ unsigned j, i; for (i = 3; i >= 0; i--); }":               "{ unsigned j, i; for (i = 3; (int)i >= 0; i--); }",
		"void g(G &x) {} void f(G y) { g(y); }":                      "void g(G &x) {} void f(G &y) { g(y); }",

		// None of these looks wrong, or is whole enough to tell.
		"{ t = a; a = b; b = t; *p++ = 1; x = *p++; }":      "",
		"int f(int c) { return 0; } m() { f(c); }":          "",
		"void f(G g) { if (g.t[0] == 1) h(g); }":            "",
		"{ for (int x : v) n += x; if (a) b(); break; }":    "",
		"switch (k) { case 1: break; default: return; }":    "",
		"#define AT(r, c) b[(r) * 4 + (c)]\n#define N (4":   "",
		"f(int *a) { int *b = a; if (a != NULL) *a = *b; }": "",
		"int i; f() { int i; for (i = 0; i >= 0; i++); }":   "",
		"int sort(int *v) { return 0; } m() { sort(v); }":   "",
		"for (;;) { if (a) continue; if (b) c(); break; }":  "",
		"f() { int k; } g(int n, int k) { int n2; }":        "",
		"void f(G g, [ ) { for ( if ( cin >> a[":            "",
	} {
		got := ""
		for _, r := range Rewrites(source.File{Text: written}) {
			got += r.File.Text
		}
		if squeezed(got) != squeezed(want) {
			t.Errorf("%s\n got %s\nwant %s", written, got, want)
		}
	}
}
