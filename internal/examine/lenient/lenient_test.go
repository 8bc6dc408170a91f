package lenient

import (
	"strings"
	"testing"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

func TestRepair(t *testing.T) {
	for _, test := range []struct {
		language             source.Language
		written, clang, want string
	}{
		{source.C, "void main() {}", "main.c:1:1: error: 'main' must return 'int'\n", "int  main() {}"},
		{source.CPP, "main() {}", "main.c:1:1: error: a type specifier is required for all declarations\n", "int main() {}"},
		{
			source.C, "int main() { fall(); }\nvoid fall() {}",
			"main.c:2:6: error: conflicting types for 'fall'\nmain.c:1:14: note: previous implicit declaration is here\n",
			"int main() { Q0QQ(); }\nvoid fall() {}",
		},
		{
			source.CPP, "int a[n] = {\n0};", "main.c:1:7: error: variable-sized object may not be initialized\n",
			"int a[n], *a__cleared = (__builtin_memset(a, 0, sizeof a), nullptr)\n;",
		},
		// These stay as they are: gcc refuses the first too, and the second needs more than clearing.
		{source.C, "int main() { x = 1; }", "main.c:1:14: error: use of undeclared identifier 'x'\n", "int main() { x = 1; }"},
		{source.CPP, "int a[n] = {1};", "main.c:1:7: error: variable-sized object may not be initialized\n", "int a[n] = {1};"},
	} {
		u := NewUnit(test.language, test.written)
		isRepaired := u.Repair(message.Parse(test.clang))
		if u.Code != test.want || isRepaired != (test.want != test.written) {
			t.Errorf("%q became %q (repaired: %t), want %q", test.written, u.Code, isRepaired, test.want)
		}
		if strings.Count(u.Code, "\n") != strings.Count(test.written, "\n") {
			t.Errorf("a line of %q has moved", test.written)
		}
	}
}

func TestAnAliasIsAsLongAsItsNameAndNoWordOfTheProgram(t *testing.T) {
	u := NewUnit(source.C, "int Q0QQ, move, size;")
	if got := u.Alias("move") + " " + u.Alias("size") + " " + u.Alias("move"); got != "Q1QQ Q2QQ Q1QQ" {
		t.Errorf("got the aliases %s", got)
	}
	if got := u.Unalias("Q0QQ, Q1QQ and Q1QQx"); got != "Q0QQ, move and Q1QQx" {
		t.Errorf("they turn back into %q", got)
	}
}

func TestRestoreGivesAMessageTheStudentsOwnWords(t *testing.T) {
	u := NewUnit(source.CPP, "int move = mvoe;")
	u.Rename("move", u.Alias("move"))
	const clang = "main.c:1:12: error: use of undeclared identifier 'mvoe'; did you mean 'Q0QQ'?\n    1 | int Q0QQ = mvoe;\n"
	got := u.Restore(message.Parse(clang))[0]
	if got.Text != "use of undeclared identifier 'mvoe'" || !strings.Contains(got.Excerpt, "1 | int move = mvoe;") {
		t.Errorf("got %q, with the excerpt %q", got.Text, got.Excerpt)
	}
}

func TestOfTwoEditsThatOverlapTheFirstIsMade(t *testing.T) {
	u := NewUnit(source.C, "abcdef")
	u.Apply([]Edit{{5, 6, "F"}, {1, 4, "-"}, {0, 2, "AB"}})
	if u.Code != "ABcdeF" {
		t.Errorf("got %q", u.Code)
	}
}
