package message

import (
	"reflect"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

func TestErrorsComeFirstAndAreNeverClippedAway(t *testing.T) {
	const warning = "main.c:2:5: warning: unused variable 'error: ' [-Wunused-variable]\n    2 | int a; // error: no\n      |     ^\n"
	printed := strings.Repeat(warning, 50) + "1 warning generated.\nmain.c:1:10: fatal error: 'x.h' file not found\n"
	_, got := Read(Parse(printed), source.File{})
	want := []report.Message{
		{Line: 1, IsError: true, Text: "'x.h' file not found", Plain: fact.Of("plain.no-header")},
		{Line: 2, Text: "unused variable 'error: ' [-Wunused-variable]", Excerpt: "    2 | int a; // error: no\n      |     ^\n"},
	}
	if len(got) != 1+maxMessages || !reflect.DeepEqual(got[:2], want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSlipsTakeThePlaceOfTheirMessages(t *testing.T) {
	const note = "main.c:9:5: note: previous declaration is here\n    9 | int map[4][4], i;\n"
	for _, test := range []struct {
		line, printed string
		want          fact.Fact
	}{
		{
			"if (a);",
			"main.c:1:7: warning: if statement has empty body [-Wempty-body]\nmain.c:1:7: note: put the semicolon on a separate line\n",
			fact.Of("remark.empty-body"),
		},
		{
			"for (;;);",
			"main.c:1:1: warning: this 'for' clause does not guard... [-Wmisleading-indentation]\n",
			fact.Of("remark.empty-body"),
		},
		{
			"if (a = 0)",
			"main.c:1:5: warning: suggest parentheses around assignment used as truth value [-Wparentheses]\n",
			fact.Of("remark.assignment"),
		},
		{"a == 0;", "main.c:1:3: warning: statement with no effect [-Wunused-value]\n", fact.Of("remark.comparison")},
		{
			"int n, map[4][4];",
			"main.c:1:8: warning: declaration shadows a variable in the global scope [-Wshadow]\n" + note,
			fact.Of("remark.hidden-global", "map"),
		},
		{
			"void f(int map[4][4])",
			"main.c:1:12: warning: declaration shadows a variable in the global scope [-Wshadow]\n" + note,
			fact.Fact{},
		},
		{"int i;", "main.c:1:5: warning: declaration of 'i' shadows a global declaration [-Wshadow]\n" + note, fact.Fact{}},
		{"  slide;", "main.c:1:3: warning: expression result unused [-Wunused-value]\n", fact.Of("remark.not-called", "slide")},
		{
			`printf("%d ", &n);`,
			"main.c:1:9: warning: format '%d' expects argument of type 'int', but argument 2 has type 'int *' [-Wformat=]\n",
			fact.Of("remark.printed-address"),
		},
		{
			`scanf("%d", n);`,
			"main.c:1:9: warning: format specifies type 'int *' but the argument has type 'int' [-Wformat]\n" +
				"main.c:1:9: warning: variable 'n' is uninitialized [-Wuninitialized]\n",
			fact.Of("remark.no-ampersand"),
		},
		{
			"slid();",
			"/usr/bin/ld: /tmp/a/main.c:1: undefined reference to `slid'\ncollect2: error: ld returned 1 exit status\n",
			fact.Of("remark.undefined", "slid"),
		},
	} {
		var want []source.Remark
		if !test.want.IsZero() {
			want = []source.Remark{{Line: 1, Fact: test.want}}
		}
		if slips, rest := Read(Parse(test.printed), source.File{Text: test.line}); !reflect.DeepEqual(slips, want) || len(rest) > 0 {
			t.Errorf("%s: got %v and %+v", test.line, slips, rest)
		}
	}
}

func TestAMissingOpeningBraceIsFoundByTheIndentation(t *testing.T) {
	for text, want := range map[string][2]int{
		"int main() {\n  for (;;)\n    a();\n    b();\n  }\n}": {2, 5},
		"int main() {\n  if (a) {\n  } else\n    b();\n  }\n}": {3, 5},
		"int main() {\n  for (;;)\n    a();\n  b();\n}\n}":     {0, 0},
		"int main() {\nfor (;;)\na();\n}\n}":                   {0, 0},
	} {
		if head, end := headWithoutABrace(source.File{Text: text}); [2]int{head, end} != want {
			t.Errorf("got lines %d and %d in\n%s", head, end, text)
		}
	}
}
