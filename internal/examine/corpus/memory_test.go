package corpus

import (
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file puts one line that uses memory into a right program. Its outputs stay right, so only the monitor can find a fault.

var headers = map[string][]string{
	"main.c":   {"stdlib.h", "string.h"},
	"main.cpp": {"algorithm", "queue", "string", "vector"},
}

// examineWithLine returns what is found in that program, and the number of its added line.
func examineWithLine(t *testing.T, name, code string) (f report.Finding, line int) {
	const main = "int main(void) {\n"
	before, after, hasMain := strings.Cut(Program("styles/write-pointer.c"), main)
	if !hasMain {
		t.Fatal("the right program has no", main)
	}
	for _, header := range headers[name] {
		before = "#include <" + header + ">\n" + before
	}
	file, err := source.Open(name, []byte(before+main+"    { int seen = 0, last = 3; "+code+" }\n"+after))
	if err != nil {
		t.Fatal(err)
	}
	return trial{TB: t, toolchain: clangtest.Toolchain(t)}.examine(file), strings.Count(before+main, "\n") + 1
}

func TestAFaultInMemoryIsNeverAccepted(t *testing.T) {
	const noElement, passed, freedNoBlock = "stray.no-element", "stray.passed", "crash.freed-no-block"
	for _, test := range []struct {
		name, code string
		want       fact.Kind
	}{
		{"main.c", "struct { int g[4][4], n[4]; } b = {0}; seen = b.g[last + 1][0];", "stray.index"},
		{"main.c", "int a[4] = {0}, b[16] = {0}; seen = memcmp(a, b, sizeof b);", passed},
		{"main.c", "int *p = calloc(4, 4), a[4]; free(p); memcpy(a, p, sizeof a);", fact.UsedAfterFree},
		{"main.c", "int *p = calloc(4, 4), *q = realloc(p, 400); seen = p[0];", fact.UsedAfterFree},
		{"main.c", "int *p = realloc(calloc(4, 4), 8); seen = p[last];", "stray.unnamed"},
		{"main.c", `static char s[2] = "16"; seen = strlen(s);`, "stray.unended-text"},
		{"main.c", `char s[2] = "16"; fprintf(stderr, "%s", s);`, "stray.unended-text"},
		{"main.c", `static char s[2] = "16"; seen = strcmp(s, "16");`, "stray.unended-text"},
		{"main.c", `char s[2] = "16"; seen = atoi(s);`, "stray.unended-text"},
		{"main.c", "int *p; { int a[4] = {0}; p = a; } seen = p[last];", fact.UsedAfterEnd},
		{"main.c", "int *r[2], b[4]; for (int i = 0; i < 2; i++) { int a[4] = {0}; r[i] = a; } memcpy(b, r[1], 16);", fact.UsedAfterEnd},
		{"main.cpp", "int a[4]; std::fill_n(a + 1, 4, 0);", passed},
		{"main.cpp", "int a[4] = {}, b[3]; std::copy_if(a, a + 4, b, [](int tile) { return tile == 0; });", passed},
		{"main.cpp", "std::vector<int> v; v.reserve(4); std::fill_n(v.begin(), 4, 0);", noElement},
		{"main.cpp", "int a[4] = {}; std::vector<int> v; v.reserve(4); std::copy(a, a + 4, v.begin());", noElement},
		{"main.cpp", "std::vector<int> v(1); auto old = v.begin(); v.resize(99); seen = std::count(old, old + 1, 0);", fact.UsedAfterFree},
		{"main.c", "int a[4], *p = a; free(p);", freedNoBlock},
		{"main.cpp", "int *p = new int[4]; p++; delete[] p;", freedNoBlock},
		{"main.cpp", "int g[4][4] = {}; std::swap(g[0][last], g[0][last + 1]);", "stray.index"},
		{"main.cpp", "int a[4] = {}, b[4]; std::copy(a, a + 4, b + 1);", passed},
		{"main.cpp", "std::vector<int> v(4); v.erase(v.begin()); seen = *(v.begin() + last);", noElement},
		{"main.cpp", "std::vector<int> v(4); v.pop_back(); std::swap(v[0], *v.end());", noElement},
		{"main.cpp", "auto *q = new std::queue<int>; q->push(2); q->pop(); q->pop();", noElement},
	} {
		t.Run(test.code, func(t *testing.T) {
			t.Parallel()
			f, line := examineWithLine(t, test.name, test.code)
			if f.Verdict == judge.Accepted || f.LineToEdit() != line || !isSaid(f, test.want) {
				t.Errorf("got %s, to edit on line %d: %v; want %s on line %d", f.Verdict, f.LineToEdit(), toldOf(f), test.want, line)
			}
		})
	}
}

func isSaid(f report.Finding, kind fact.Kind) bool {
	return slices.ContainsFunc(toldOf(f), func(told fact.Fact) bool { return told.Is(kind) })
}

func TestALawfulUseOfMemoryIsAccepted(t *testing.T) {
	for _, test := range []struct{ name, code string }{
		{"main.c", "int *p = NULL; for (int i = 0; i < 9; i++) p = realloc(p, 4 * i + 4), p[i] = i; free(realloc(p, 8)); free(NULL);"},
		{"main.c", "int g[4][4] = {0}, a[16]; memcpy(a, g[0], sizeof a); memcpy(a + 16, g, 0); seen = memcmp(a, &g[0][0], sizeof a);"},
		{"main.c", `char s[2] = "16", t[3]; sprintf(t, "%.2s", s); strncpy(t, s, 2); seen = strlen(t);`},
		{"main.c", "int *p; for (int i = 0; i < 2; i++) { int a[4] = {0}; p = a; if (i) continue; seen = p[last] + abs(*p); } abs(0);"},
		{"main.c", `char s[] = "2 4"; for (char *w = strtok(s, " "); w; w = strtok(NULL, " ")) seen += atoi(w) + strcmp(w, "0");`},
		{"main.cpp", "std::vector<int> v, w(4); v.reserve(9); v.insert(v.end(), w.begin(), w.end()); v.insert(v.begin() + 1, 2); w = v;"},
		{"main.cpp", "std::vector<int> v; v.reserve(9); v.resize(2); std::fill_n(std::back_inserter(v), 3, 0); v.assign(7, 1);"},
		{"main.cpp", "std::deque<int> d(2000); d.push_front(2); d.erase(d.begin() + 5); std::string s(40, 'a'); s.insert(3, s);"},
		{"main.cpp", "static void *p; std::vector<int> v(4); int a[4] = {}; p = &v; for (int x : v) for (int y : a) seen += x + y;"},
		{"main.cpp", "int g[4][4] = {}; std::swap(g[0], g[last]); std::copy(g[last], g[last] + 4, g[0]); delete[] new std::string[2];"},
		{"main.cpp", "std::vector<int> v(4); v.clear(); v.insert(v.begin(), 2, 8); v.push_back(2); seen = (&v[0] + v.size())[-1];"},
		{"main.cpp", "struct T { int n = 0; ~T() { n = 1; } }; std::vector<T> v(4); v.erase(v.begin()); v.resize(9); v.pop_back();"},
	} {
		t.Run(test.code, func(t *testing.T) {
			t.Parallel()
			if f, _ := examineWithLine(t, test.name, test.code); f.Verdict != judge.Accepted {
				t.Errorf("got %s: %v", f.Verdict, toldOf(f))
			}
		})
	}
}
