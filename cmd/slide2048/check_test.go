package main

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"slide2048/internal/examine/corpus"
)

func TestCheckJSONFields(t *testing.T) {
	got := finish(t, command(t, "", "check", "-json", "--", "true"))
	const want = `{"program":"true","verdict":"wrong-answer","input":"1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",` +
		`"expected":"4 4 4 4 \n","got":"","mistakes":[],` +
		`"advice":["The program printed nothing."],"remarks":[],"messages":[],` +
		`"stages":{"counts":"fails","falls":"unknown","merges":"unknown","prints":"unknown","reads":"unknown","slides":"unknown"}}` + "\n"
	if got != (ending{stdout: want, status: 1}) {
		t.Errorf("got %+v", got)
	}
}

// checkIn returns a check that runs in a folder of the given files.
func checkIn(t *testing.T, files map[string]string, args ...string) *exec.Cmd {
	cmd := command(t, "", append([]string{"check"}, args...)...)
	cmd.Dir = t.TempDir()
	for name, content := range files {
		path := filepath.Join(cmd.Dir, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, []byte(content), 0o700))
	}
	return cmd
}

func expectAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestCheckAClass(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs two programs on the whole suite")
	}
	got := finish(t, checkIn(t, map[string]string{
		"hw/ann/a.c":    corpus.Program("right/plain.c"),
		"hw/bob/@b c.c": corpus.Program("mistakes/one-too-many.c"),
		"hw/cy/d.c":     corpus.Program("errors/full-width-semicolon.c"),
		"hw/dee/e.c":    strings.Repeat(" ", 256<<10+1),
		"hw/eve/e.pdf":  "",
	}, "hw", "missing.c"))
	expectAll(t, got.stdout,
		"hw/ann/a.c: Accepted\n",
		"@b c.c: Wrong Answer\nColumn ",
		"Smallest failing input:\n    1\n",
		"Got:\n    ",
		"    one-too-many: The board slides N+1 times.\n    Hint: ",
		"d.c:30: C does not allow a full-width character (；, U+FF1B) here.",
		"larger than 256 KB",
		`Summary: 1 of 5 accepted
Accepted       hw/ann/a.c
Wrong Answer   hw/bob/@b c.c (one-too-many)
Compile Error  hw/cy/d.c
Compile Error  hw/dee/e.c
not checked    missing.c

No C or C++ source in:
    hw/eve

Verdicts:
      2  Compile Error
      1  Accepted
      1  Wrong Answer
      1  not checked

Mistakes:
      1  one-too-many
`)
	if got.status != 1 || !strings.Contains(got.stderr, "missing.c") {
		t.Errorf("got status %d and %q", got.status, got.stderr)
	}
}

func TestCheckAPipedSourceWithARelativeTMPDIR(t *testing.T) {
	cmd := checkIn(t, map[string]string{"temp/keep": ""}, "-json", "-")
	cmd.Env = append(os.Environ(), "TMPDIR=temp")
	cmd.Stdin = strings.NewReader("#include <assert.h>\n#warning careful\nint main() { assert(0); }")
	expectAll(t, finish(t, cmd).stdout,
		`{"program":"stdin","verdict":"runtime-error",`,
		`"remarks":[{"line":3,"kind":"crash.assert","message":"The assertion 0 is false`,
		`"messages":[{"line":2,"severity":"warning","message":"`)
}

func TestCheckPutsAnErrorBeforeOtherRemarks(t *testing.T) {
	const code = "#include <stdio.h>\nvoid get(int n) { scanf(\"%d\", n); }\nint x = ;"
	got := finish(t, checkIn(t, map[string]string{"a.c": code}, "a.c"))
	expectAll(
		t, got.stdout, "a.c: Compile Error\na.c:3: The compiler expects a value",
		"missing one.\na.c:3: Error: ", "\na.c:2: scanf is given",
	)
}

func TestCheckCSVHasNoFormula(t *testing.T) {
	got := finish(t, checkIn(t, map[string]string{"=1+1.c": "\x00\x00\x00", "@ann/a.pdf": ""}, "-csv", "=1+1.c", " +a,b.c", "@ann"))
	expectAll(t, got.stdout,
		"\uFEFFprogram,verdict,mistakes,input,notes,student,passed,total,stage,lines,mark\n'=1+1.c,compile-error,,,",
		"\n\"' +a,b.c\",not-checked,,,no such file",
		"\n'@ann,no-source,,,,'@ann,,,,,\n")
}

func TestCheckPrintsNoEscapeCodes(t *testing.T) {
	const name = "a\x1b[2J\u009b\u202e"
	files := map[string]string{"hw/" + name + ".c": "\x00\x00\x00", "hw/" + name + "/b.pdf": "", "hw/" + name + ".zip": ""}
	for _, flag := range []string{"-csv=false", "-csv"} {
		got := finish(t, checkIn(t, files, flag, "hw"))
		if all := got.stdout + got.stderr; strings.ContainsAny(all, "\x1b\u009b\u202e") || !strings.Contains(all, "[2J") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestCheckWritesMarksToAFile(t *testing.T) {
	cmd := checkIn(
		t,
		map[string]string{"lab/ann/a.c": corpus.Program("unfinished/3-falls-only.c"), "lab/bob/.gitkeep": ""},
		"-csv", "-o", "marks.csv", "lab",
	)
	if got := finish(t, cmd); got.stdout != "" {
		t.Errorf("it printed %s", got.stdout)
	}
	marks, _ := os.ReadFile(filepath.Join(cmd.Dir, "marks.csv"))
	expectAll(t, string(marks), ",989,counts,,20\n", "no-source,,,,bob,,,,,\n")
	expectAll(t, finish(t, checkIn(t, map[string]string{"a.c": "int a;"}, "-o", "a.c", "b.c")).stderr, "would overwrite a.c")
}

func TestCheckGivesEachRowItsStudentsBestMark(t *testing.T) {
	crashesAtTheEnd := strings.Replace(corpus.Program("marks/only-falls.c"), "return 0;", "__builtin_trap();", 1)
	got := finish(t, checkIn(t, map[string]string{
		"lab/ann/a.c": "int a", "lab/ann/b.c": corpus.Program("marks/only-falls.c"), "lab/bob/a.c": "int a", "lab/cy/a.c": crashesAtTheEnd,
	}, "-csv", "lab"))
	var marks []string
	for _, row := range must(csv.NewReader(strings.NewReader(got.stdout)).ReadAll()) {
		marks = append(marks, row[len(row)-1])
	}
	if got := strings.Join(marks, " "); got != "mark 20 20 0 10" {
		t.Errorf("got %s", got)
	}
}

func TestCheckKeepsTheVerdictIfCleaningUpFails(t *testing.T) {
	// The compiler puts a file where the temporary folder's parent was.
	const cc = `#!/bin/sh
case "$*" in
*main.c*) mv "$TEMP" "$TEMP.moved"; : >"$TEMP"; echo 'main.c:1:1: error: no'; exit 1;;
*-fs*) exit 1;;
*) exec cc "$@";;
esac`
	cmd := checkIn(t, map[string]string{"my cc": cc, "temp/keep": "", "a.c": "int a;"}, "a.c")
	temp := filepath.Join(cmd.Dir, "temp")
	cmd.Env = append(os.Environ(), "CC=./my cc", "TMPDIR="+temp, "TEMP="+temp)
	got := finish(t, cmd)
	expectAll(t, got.stdout, "a.c: Compile Error\n")
	expectAll(t, got.stderr, "temporary files are left")
}

func TestCheckGivesNoVerdictAfterTheDeadline(t *testing.T) {
	got := finish(t, command(t, "", "check", "-deadline", "50ms", "-timeout", "1h", "--", "sleep", "600"))
	if got.status != 1 || got.stdout != "" || !strings.Contains(got.stderr, "no verdict after 50ms") {
		t.Errorf("got %+v", got)
	}
}

func TestCheckDoesNotCountAPause(t *testing.T) {
	// One run stops both the check and itself, for longer than the deadline.
	const script = `if mkdir once; then
		(sleep 3; kill -CONT $PPID $$) &
		kill -STOP $PPID $$
	fi 2>&-
	exit 1`
	if testing.Short() {
		t.Skip("it pauses for seconds")
	}
	cmd := checkIn(t, nil, "-timeout", "500ms", "-deadline", "2s", "--", "sh", "-c", script)
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1") // so that the paused run decides the verdict
	got := finish(t, cmd)
	expectAll(t, got.stdout, ": Runtime Error\n")
}

func TestCheckACommandThatCannotStart(t *testing.T) {
	if got := finish(t, command(t, "", "check", "--", "./no-such-program")); got.status != 1 ||
		got.stdout != "" || !strings.Contains(got.stderr, "no-such-program") {
		t.Errorf("got %+v", got)
	}
}

// forker logs its own and its child's process ids. The child never ends.
const forker = `#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    int child = fork();
    if (child == 0) for (;;) pause();
    FILE *log = fopen(getenv("PID_LOG"), "a");
    fprintf(log, "%d %d\n", getpid(), child);
    fclose(log);
    if (getenv("HANG")) for (;;) pause();
    return 1;
}`

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestCheckLeavesNothingBehind(t *testing.T) {
	for name, test := range map[string]struct {
		env, timeout string
		interrupt    bool
		status       int
	}{
		"exit":    {env: "EXIT=1", timeout: "1m", status: 1},
		"timeout": {env: "HANG=1", timeout: "300ms", status: 1},
		"Ctrl-C":  {env: "HANG=1", timeout: "1m", interrupt: true, status: 130},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name == "timeout" {
				t.Skip("it waits for a sleeping program several times")
			}
			temp, log := t.TempDir(), write(t, "pids", "")
			pids := func() []string { return strings.Fields(string(must(os.ReadFile(log)))) }
			cmd := command(t, "", "check", "-timeout", test.timeout, write(t, "forker.c", forker))
			cmd.Env = append(os.Environ(), "TMPDIR="+temp, "PID_LOG="+log, test.env)
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			eventually(t, "the program runs", func() bool { return len(pids()) > 0 })
			if test.interrupt {
				if err := cmd.Process.Signal(os.Interrupt); err != nil {
					t.Fatal(err)
				}
			}
			err := cmd.Wait()
			if cmd.ProcessState.ExitCode() != test.status {
				t.Errorf("got %v, want status %d", err, test.status)
			}
			if left := must(os.ReadDir(temp)); len(left) > 0 {
				t.Errorf("left %v", left)
			}
			eventually(t, "its processes are gone", func() bool {
				// With our own id in the list, ps has no reason to fail. Zombies run nothing.
				list := strings.Join(append(pids(), strconv.Itoa(os.Getpid())), ",")
				states := strings.Fields(string(must(exec.Command("ps", "-o", "stat=", "-p", list).Output())))
				return len(slices.DeleteFunc(states, func(state string) bool { return state[0] == 'Z' })) == 1
			})
		})
	}
}

func TestCheckNamesASecondSourceOfTheSameStudent(t *testing.T) {
	got := finish(t, checkIn(t, map[string]string{
		"lab/ann/main.c": "void slide(void);\nint main(void) { slide(); }", "lab/ann/moves.c": "void slide(void) {}",
		"lab/bob/main.c": "int main(void) { slide(); }", "lab/cy/main.c.docx": "PK\x03\x04word/document.xml\x00",
	}, "-csv", "lab"))
	expectAll(t, got.stdout, "'slide' is in moves.c", "'main' is in main.c", `spelled correctly?",bob,`, "Word document")
}
