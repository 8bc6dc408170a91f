package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"slide2048/internal/judge"
	"slide2048/internal/site"
	"slide2048/internal/specimen"
	"slide2048/internal/words"
)

const (
	finding       = `document.getElementById("finding").innerText`
	smallestInput = `document.querySelector("#finding .listing pre")?.textContent ?? ""`
)

// check checks a program, and returns the verdict.
func (tab *tab) check(source string) string {
	tab.t.Helper()
	tab.fill("Your C program", source)
	tab.expect(verdict, "")
	tab.click("Check my program")
	tab.expect(verdict+` !== ""`, "true")
	return tab.eval(verdict)
}

func (tab *tab) expectVerdict(source string, want judge.Verdict, details ...string) {
	tab.t.Helper()
	got, found := tab.check(source), tab.eval(finding)
	if got != words.English.Tell(want.Name()) {
		tab.t.Errorf("got %s, want %s:\n%s", got, words.English.Tell(want.Name()), found)
	}
	for _, detail := range details {
		if !strings.Contains(found, detail) {
			tab.t.Errorf("no %q in:\n%s", detail, found)
		}
	}
}

// A checked is a line of "check -json".
type checked struct {
	Verdict              judge.Verdict
	Input, Expected, Got string
	Mistakes             []string
}

// checkWithCommand returns what the command says of a specimen, which must be right.
func checkWithCommand(t *testing.T, p specimen.Program, file string) (c checked) {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("../bin/slide2048", "check", "-json", file)
	cmd.Stderr = &stderr
	line, failed := cmd.Output()
	if err := json.Unmarshal(line, &c); err != nil || (failed == nil) != (p.Verdict == judge.Accepted) || stderr.Len() > 0 {
		t.Fatalf("%s: the command printed %q and %q, and ended with %v", p.Name, line, &stderr, failed)
	}
	if c.Verdict != p.Verdict || strings.Join(c.Mistakes, " ") != p.Mistake || p.Input != "" && c.Input != p.Input {
		t.Errorf("%s: the command printed %s", p.Name, line)
	}
	if p.Verdict == judge.WrongAnswer {
		if tiles := len(strings.Fields(strings.NewReplacer("\n0", "\n", " 0", " ").Replace(c.Input))) - 1; tiles > 5 || c.Got == c.Expected {
			t.Errorf("%s: this is no small failing case: %s", p.Name, line)
		}
	}
	return c
}

func TestThePageAndTheCommandAgreeOffline(t *testing.T) {
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.expectVerdict("int x;", judge.CompileError, "there is no function int main")
	tab.goOffline()
	tab.reload()
	for _, p := range specimen.All() {
		command := checkWithCommand(t, p, tab.file("main.c", p.Source))
		got := [...]string{
			tab.check(p.Source),
			tab.eval(smallestInput),
			tab.eval(`[...document.querySelectorAll("#finding code")].map((e) => e.textContent)`),
		}
		if want := [...]string{words.English.Tell(p.Verdict.Name()), command.Input, strings.Join(command.Mistakes, ",")}; got != want {
			t.Errorf("%s: the page says %q, the command %q\n%s", p.Name, got, want, tab.eval(finding))
		}
	}
}

func TestFaultsLeadToTheirLine(t *testing.T) {
	tab := open(t)
	tab.expectVerdict(specimen.Edit("r > 0; r--", "r >= 0; r--"), judge.RuntimeError, "index -1 is outside an array of type 'int[4][4]'")
	tab.click("Line 16")
	tab.expectIn("selection()", "map[r][c] == map[r - 1][c]")
	smallest := tab.eval(smallestInput)
	tab.click("Walk through this board")
	tab.expect("document.activeElement.textContent", "Steps")
	tab.expectIn(story, "Start")
	tab.expect(value("Judge input"), smallest)

	for _, test := range []struct {
		edit    []string
		verdict judge.Verdict
		details []string
	}{
		{[]string{"int n;", "int n; long long far = -5000000000; map[0][far] = 1;"}, judge.RuntimeError, []string{"Line 30", "index -5000000000 is outside"}},
		{[]string{"int n;", "int n = 1 / map[0][0];"}, judge.RuntimeError, []string{"Line 30", "divides by zero"}},
		{[]string{"&n", "n"}, judge.RuntimeError, []string{"missing & in scanf", "Warning: format specifies type 'int *'"}},
		{[]string{"int to = 3;", "int to = 3; fall(c);"}, judge.RuntimeError, []string{"stack overflowed"}},
		{[]string{"int count = 0;", "int count;"}, judge.WrongAnswer, []string{"Warning: variable 'count' is uninitialized", "read before it is given a value"}},
		{[]string{"int main", "void main", "return 0;", ""}, judge.RuntimeError, []string{"void main leaves the exit status to chance"}},
		{[]string{"return 0;", `system("pause");`}, judge.Accepted, []string{"only keeps a window open"}},
		{[]string{"return 0;", "char rest[99]; gets(rest); return clock() < 0;", "<stdio.h>", "<stdio.h>\n#include <time.h>"}, judge.Accepted, nil},
		{[]string{"return 0;", `return fopen("/etc/passwd", "r") || getenv("HOME") || malloc(1 << 30);`, "<stdio.h>", "<stdio.h>\n#include <stdlib.h>"}, judge.Accepted, nil},
		{[]string{"return 0;\n}", "last(2, 3); return 256;\n}\nvoid last(long long a, char b) {}"}, judge.Accepted, nil},
		{[]string{"<stdio.h>", "<iostream>\nusing namespace std;"}, judge.CompileError, []string{"This is C++"}},
		{[]string{"int n;", "int n；"}, judge.CompileError, []string{"Line 30", "type ; instead"}},
		{[]string{"n; k++) slide", "n; k++) slid"}, judge.CompileError, []string{"Line 35", "'slid' is used but never defined"}},
	} {
		tab.expectVerdict(specimen.Edit(test.edit...), test.verdict, test.details...)
	}
}

func TestTheSourceBox(t *testing.T) {
	tab := open(t)
	source := specimen.Edit("int n;", `int n; puts("<b>debug</b>"); fputs("more", stderr);`)
	tab.drop("Answer", tab.file("main.c", "\uFEFF"+strings.ReplaceAll(source, "\n", "\r\n")))
	tab.expect(value("Your C program"), source)
	tab.expectIn(`document.getElementById("gutter").textContent`, "1\n2\n3\n", "43\n")
	tab.click("Samples")
	tab.click("Run on the current cases")
	tab.expectIn(finding, "Case 4: Wrong Answer", "<b>debug</b>\n3 3 3 3", "more")
	tab.expect(verdict, "")
	tab.click("Random")
	tab.expect(finding, "The cases have changed since the program ran on them. Run it again.")

	tab.click("Starter code")
	tab.click("Check my program")
	tab.expect(verdict, "Wrong Answer")
	tab.expectIn(finding, "printed nothing")
	tab.expect(finding+`.includes("Warning")`, "false")
	tab.click("Bring back my earlier code")
	tab.expect(value("Your C program")+"+"+verdict, source)
}

func TestCancel(t *testing.T) {
	tab := open(t)
	release := tab.host.hold("llvm.core.wasm.gz")
	tab.fill("Your C program", "#include <unistd.h>\nint main(void) { for (;;) sleep(100); }")
	for _, stage := range []string{"Downloading the compiler, 24 MB…", "Running the test cases…"} {
		tab.click("Check my program")
		tab.expectIn(pageText, stage)
		tab.expectWorking()
		tab.click("Cancel")
		tab.expect(`named("Cancel") + `+verdict+"+ alerts()", "null")
		if strings.HasPrefix(stage, "Downloading") {
			release()
		}
	}
	tab.click("Run on the current cases")
	tab.expectIn(finding, "Case 1: Time Limit Exceeded")
	tab.expectVerdict(specimen.Right, judge.Accepted)
}

func TestTheCompilersLife(t *testing.T) {
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.expectIn(pageText, "downloads the Clang compiler, 24 MB")
	const core = "llvm.core.wasm.gz"

	tab.host.on(core, fail)
	tab.click("Starter code")
	tab.click("Check my program")
	tab.expectIn(alerts, "could not be downloaded")

	var attempts atomic.Int32
	tab.host.on(core, func(w http.ResponseWriter, _ *http.Request) bool {
		switch attempts.Add(1) {
		case 1:
			w.Header().Set("Content-Length", "20000000") // The line breaks.
		case 2: // A portal answers in the host's place.
		default:
			return false
		}
		must(w.Write([]byte("not the compiler")))
		return true
	})
	tab.expectVerdict(specimen.Right, judge.Accepted)

	tab.host.deploy(nextRelease())
	tab.reload()
	tab.click("Reload")
	tab.expect(whichRelease, "next EVERYTHING")
	tab.click("Check my program")
	tab.expect(verdict, "Accepted")
	if big, small := tab.host.downloads(core), tab.host.downloads("bundle.js"); big != 1 || small != 1 {
		t.Errorf("the compiler's files were downloaded %d and %d times", big, small)
	}

	tab.click("Remove the compiler")
	tab.expectIn(pageText, "downloads the Clang compiler")
	tab.expect(`(await caches.keys()).length`, "1")
}

func TestASiteWithoutTheCompiler(t *testing.T) {
	tab := newTab(t, "/course/")
	tab.host.deploy(release(func(files site.Files) {
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, "clang/") })
	}))
	tab.visit("")
	tab.expectIn(pageText, "built without the C compiler")
	tab.expectWorking()
}
