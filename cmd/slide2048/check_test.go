package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"slide2048/internal/specimen"
)

func TestCheckJSONFields(t *testing.T) {
	got := finish(t, command(t, "", "check", "-json", "--", "true"))
	const want = `{"program":"true","verdict":"wrong-answer","input":"1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n","expected":"4 4 4 4 \n","got":"","mistakes":[]}` + "\n"
	if got != (ending{stdout: want, status: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckAClass(t *testing.T) {
	dir := filepath.Dir(write(t, "a.c", specimen.Right))
	for name, source := range map[string]string{
		"@b c.c": specimen.Edit("k < n;", "k <= n;"),
		"d.c":    specimen.Edit("int n;", "int n；"),
		"e.c":    strings.Repeat(" ", 256<<10+1),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := command(t, "", "check", "a.c", "missing.c", "@b c.c", "d.c", "e.c")
	cmd.Dir = dir
	got := finish(t, cmd)
	for _, want := range []string{
		"a.c: Accepted\n",
		"@b c.c: Wrong Answer\nColumn ",
		"Smallest failing input:\n    1\n",
		"Got:\n    ",
		"    one-too-many: The board slides N+1 times.\n    Hint: ",
		"d.c:30: C does not allow a full-width character (；, U+FF1B) here.",
		"larger than 256 KB",
		"Summary: 1 of 5 accepted\na.c        Accepted\nmissing.c  not checked\n@b c.c     Wrong Answer (one-too-many)\nd.c        Compile Error\n",
	} {
		if !strings.Contains(got.stdout, want) {
			t.Errorf("no %q in\n%s", want, got.stdout)
		}
	}
	if got.status != 1 || !strings.Contains(got.stderr, "missing.c") {
		t.Errorf("got status %d and %q", got.status, got.stderr)
	}
}

func TestCheckACommandThatCannotStart(t *testing.T) {
	if got := finish(t, command(t, "", "check", "--", "./no-such-program")); got.status != 1 || got.stdout != "" || !strings.Contains(got.stderr, "no-such-program") {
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
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != test.status {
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
