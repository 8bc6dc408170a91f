package source

import (
	"strings"
	"testing"

	"slide2048/internal/text/words"
)

func TestHabits(t *testing.T) {
	for text, want := range map[string]struct {
		Line    int
		Message string
	}{
		"int main() {\n  system (\"PAUSE\");\n}": {2, "only keeps a window open"},
		"#include <Windows.H>":                   {1, "only on Windows"},
		"\nfreopen (0, 0, 0);":                   {2, "freopen"},
		"/* 一\n二 */\nint a；":                     {3, "(；, U+FF1B) here. Switch to English input and type ; instead."},
		"\nint\u00a0a;\nint\u00a0b;":             {2, "a no-break space (U+00A0)"},
		"printf(“%d”, a);":                       {1, "a curly quote"},
		"#include \r\nint a;":                    {1, "lost its header's name"},
		"#include <conio.h>":                     {1, "only on Windows"},
	} {
		got := (File{Text: text}).Habits()
		if len(got) != 1 || got[0].Line != want.Line || !strings.Contains(words.English.Tell(got[0].Fact), want.Message) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestHabitsLeaveCommentsAndStringsAlone(t *testing.T) {
	text := "#ifdef LOCAL\nfreopen();\n#endif\n#include \"a.h\" // system(\"pause\")；\n" +
		"char q = '\"', *s = \"\\\"cout << ，\"; my_system(); /* std::"
	if got := (File{Text: text}).Habits(); got != nil {
		t.Errorf("got %+v", got)
	}
}
