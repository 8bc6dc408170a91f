package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// binary is the command, which the tests run as a user would.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "slide2048-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "slide2048")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, output))
	}
	m.Run()
}

type ending struct {
	stdout, stderr string
	status         int
}

func finish(t testing.TB, cmd *exec.Cmd) ending {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if cmd.Stdout == nil {
		cmd.Stdout = &stdout
	}
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	return ending{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func command(t testing.TB, input string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Stdin = strings.NewReader(input)
	return cmd
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{
		"-h":       "slide2048 serve",
		"solve -h": "-steps",
		"check -h": "unsandboxed",
		"gen -h":   "-force",
		"serve -h": `(default "127.0.0.1:8000")`,
		"version":  "slide2048 development\n",
	} {
		if got := finish(t, command(t, "", strings.Fields(args)...)); !strings.Contains(got.stdout, want) ||
			got.stderr != "" || got.status != 0 {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestMisuse(t *testing.T) {
	for _, args := range []string{
		"", "slide", "solve -x", "serve extra", "serve -addr 8000", "gen", "gen a b", "gen -count 0 a",
		"check", "check --", "check a.c -- b", "check -timeout 0 a.c", "check -timeout 2 a.c",
		"check -json -csv a.c", "check -deadline 0 a.c",
	} {
		if got := finish(t, command(t, "", strings.Fields(args)...)); got.status != 2 ||
			got.stdout != "" || !strings.HasPrefix(got.stderr, "slide2048: ") {
			t.Errorf("%q: got %+v", args, got)
		}
	}
}
