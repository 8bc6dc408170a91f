package coach

import (
	"strings"
	"testing"
)

func TestInspect(t *testing.T) {
	for source, want := range map[string]Remark{
		"int main() {\n  system (\"PAUSE\");\n}":    {2, "only keeps a window open"},
		"#include <iostream>\nusing namespace std;": {1, "This is C++"},
		"/* 一\n二 */\nint a；":                        {3, "(；, U+FF1B) here. Switch to English input and type ; instead."},
		"\nint\u00a0a;\nint\u00a0b;":                {2, "a no-break space (U+00A0)"},
		"printf(“%d”, a);":                          {1, "a curly quote"},
		"#include \r\nint a;":                       {1, "lost its header's name"},
		"#include <conio.h>":                        {1, "only on Windows"},
	} {
		got := Inspect(source)
		if len(got) != 1 || got[0].Line != want.Line || !strings.Contains(got[0].Message, want.Message) {
			t.Errorf("%q: got %+v, want %+v", source, got, want)
		}
	}
}

func TestInspectLeavesCommentsAndStringsAlone(t *testing.T) {
	source := "\uFEFF#include \"a.h\" // system(\"pause\")；\nchar q = '\"', *s = \"\\\"cout << ，\"; my_system(); /* std::"
	if got := Inspect(source); got != nil {
		t.Errorf("got %+v", got)
	}
}
