package coach

import (
	"reflect"
	"strings"
	"testing"

	"slide2048/internal/fact"
	"slide2048/internal/words"
)

func TestInspect(t *testing.T) {
	for source, want := range map[string]struct {
		Line    int
		Message string
	}{
		"int main() {\n  system (\"PAUSE\");\n}":    {2, "only keeps a window open"},
		"#include <iostream>\nusing namespace std;": {1, "This is C++"},
		"/* 一\n二 */\nint a；":                        {3, "(；, U+FF1B) here. Switch to English input and type ; instead."},
		"\nint\u00a0a;\nint\u00a0b;":                {2, "a no-break space (U+00A0)"},
		"printf(“%d”, a);":                          {1, "a curly quote"},
		"#include \r\nint a;":                       {1, "lost its header's name"},
		"#include <conio.h>":                        {1, "only on Windows"},
	} {
		got := Inspect(source)
		if len(got) != 1 || got[0].Line != want.Line || !strings.Contains(words.English.Tell(got[0].Fact), want.Message) {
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

func TestParseMessages(t *testing.T) {
	const printed = `main.c:2:5: warning: unused variable 'error: ' [-Wunused-variable]
    2 | int a; // error: no
      |     ^
1 warning generated.
main.c:1:10: fatal error: 'x.h' file not found
wasm-ld: error: /tmp/main-62bf3f.o: undefined symbol: slid
`
	want := []Message{
		{Remark: Remark{1, fact.Of("compiler.error", "'x.h' file not found")}, IsError: true},
		{Remark: Remark{3, fact.Of("remark.undefined", "slid")}, IsError: true},
		{Remark: Remark{2, fact.Of("compiler.warning", "unused variable 'error: ' [-Wunused-variable]")}, Excerpt: "    2 | int a; // error: no\n      |     ^\n"},
	}
	if got := ParseMessages(printed, "// slid()\nint a;\nslid();"); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
