package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/specimen"
	"slide2048/internal/text/words"
)

// A checked is a line of "check -json".
type checked struct {
	Verdict              judge.Verdict
	Input, Expected, Got string
	Mistakes             []string
	Remarks              []remark
}

type remark struct {
	Line int
	Kind string
}

// checkWithCommand starts the command on a specimen. The function that it
// returns gives what the command says, which must be right.
func checkWithCommand(t *testing.T, p specimen.Program, file string) func() checked {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "../bin/slide2048", "check", "-json", file)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return func() (c checked) {
		t.Helper()
		failed := cmd.Wait()
		if err := json.Unmarshal([]byte(stdout.String()), &c); err != nil || (failed == nil) != (c.Verdict == judge.Accepted) || stderr.Len() > 0 {
			t.Fatalf("%s: the command printed %q and %q, and ended with %v", p.Name, &stdout, &stderr, failed)
		}
		if p.Verdict != "" && (c.Verdict != p.Verdict || strings.Join(c.Mistakes, " ") != p.Mistake || p.Input != "" && c.Input != p.Input) || !hasRemark(p, c.Remarks) {
			t.Errorf("%s: the command printed %s", p.Name, &stdout)
		}
		if p.Verdict == judge.WrongAnswer {
			if tiles := len(strings.Fields(strings.NewReplacer("\n0", "\n", " 0", " ").Replace(c.Input))) - 1; tiles > 5 || c.Got == c.Expected {
				t.Errorf("%s: this is no small failing case: %s", p.Name, &stdout)
			}
		}
		return c
	}
}

func hasRemark(p specimen.Program, remarks []remark) bool {
	return p.Remark == "" || slices.ContainsFunc(remarks, func(r remark) bool {
		return r.Line == p.Line && (strings.HasPrefix(r.Kind, p.Remark) || p.Verdict == "" && strings.HasPrefix(r.Kind, "crash."))
	})
}

func TestThePageAndTheCommandAgreeOffline(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.expectVerdict("#include <cstdio>\nint x;", judge.CompileError, "There is no function int main")
	tab.expectIn(pageText, "works offline for C and C++")
	tab.goOffline()
	tab.reload()
	for _, p := range append(specimen.All(), specimen.Undefined()...) {
		file := tab.file(p.FileName(), p.Source)
		finish := checkWithCommand(t, p, file)
		tab.choose("source-file", file)
		tab.expectIn(pageText, p.FileName())
		tab.expect(verdict, "")
		tab.click("Check my program")
		tab.expect(verdict+` !== ""`, "true")
		var remarks []remark
		if err := json.Unmarshal([]byte(tab.eval(`JSON.stringify([...document.querySelectorAll("[data-kind]")].map(({ dataset }) => ({ ...dataset, line: +dataset.line })))`)), &remarks); err != nil {
			t.Fatal(err)
		}
		if !hasRemark(p, remarks) {
			t.Errorf("%s: the page has no %s on line %d:\n%s", p.Name, p.Remark, p.Line, tab.eval(finding))
		}
		if want, ok := specimen.Causes[p.Name]; ok && (len(remarks) == 0 || remarks[0] != remark{want.Line, want.Kind}) {
			t.Errorf("%s: the cause is not %v:\n%s", p.Name, want, tab.eval(finding))
		}
		command := finish()
		if p.Verdict == "" {
			continue
		}
		got := fmt.Sprint(tab.eval(verdict), "\n", tab.eval(smallestInput), tab.eval(`document.querySelector("[data-mistakes]")?.dataset.mistakes ?? ""`))
		if want := fmt.Sprint(words.English.Tell(p.Verdict.Name()), "\n", command.Input, strings.Join(command.Mistakes, ",")); got != want {
			t.Errorf("%s: the page says %q, the command %q\n%s", p.Name, got, want, tab.eval(finding))
		}
	}
}

func TestBig5OpensAsChinese(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.choose("source-file", tab.file("main.c", "// \xa6\xa8\xa5\x5c\r\nint a;"))
	tab.expect(value("Your C program"), "// 成功\nint a;")
}
