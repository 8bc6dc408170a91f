package native

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/examine"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

var machine Machine

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func buildAs(t *testing.T, language source.Language, code string) examine.Build {
	t.Helper()
	return must(Toolchain{&machine, t.TempDir(), 10 * time.Second}.Build(t.Context(), source.File{Text: code}, language))
}

// runOnce compiles C and runs one variant of it.
func runOnce(t *testing.T, variant examine.Variant, code string) report.Outcome {
	t.Helper()
	b := buildAs(t, source.C, code)
	if b.Program.Run == nil {
		t.Fatal(b.Diagnostics)
	} else if variant != examine.Plain && !slices.Contains(b.Program.Variants, variant) {
		t.Fatal("the compiler cannot make this variant; the tests need gcc 12 or later")
	}
	return must(b.Program.Run(t.Context(), examine.Run{Case: judge.Case{N: 1}, Variant: variant}))
}

func describe(remarks ...source.Remark) string {
	var parts []string
	for _, r := range remarks {
		if !r.IsZero() {
			parts = append(parts, fmt.Sprintf("%d %v", r.Line, r.Fact))
		}
	}
	return strings.Join(parts, "; ")
}

// needLinux skips a test elsewhere, as the last line of "make test" then says.
func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux and its gcc")
	}
}

func TestOldStyleAndLibraryNamesWork(t *testing.T) {
	got := runOnce(t, examine.Plain, `#include <stdio.h>
int free, malloc, read, write;
main() { scanf("%d", &read); show(); return 0; }
show() { printf("%d", read + free + malloc + write); }`)
	if got.Output != "1" || got.Fault != "" {
		t.Errorf("got %+v", got)
	}
}

func TestCrashes(t *testing.T) {
	for _, test := range []struct {
		variant    examine.Variant
		code, want string
	}{
		{examine.Plain, "int main() { return 3; }", "0 crash.status(3)"},
		{examine.Plain, "#include <assert.h>\nint main() { assert(1 > 2); }", "2 crash.assert(1 > 2)"},
		{examine.Watched, "int zero;\nint main() { return 7 / zero; }", "2 crash.division()"},
		{examine.Watched, "int *p;\nint main() { return *p; }", "2 crash.null()"},
	} {
		t.Run(test.want, func(t *testing.T) {
			if got := runOnce(t, test.variant, test.code); got.Fault != judge.RuntimeError || describe(got.Crash) != test.want {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestARunTellsItsFirstBadAccessAndGoesOn(t *testing.T) {
	needLinux(t)
	const byIndex, byPointer = "tile = map[1][minus];\n", "tile = above(map);\n"
	for code, want := range map[string]string{byIndex + byPointer: "4 stray.index(-1, 3)", byPointer + byIndex: "2 stray.unnamed()"} {
		got := runOnce(t, examine.Watched, `int map[4][4], minus = -1;
int above(int rows[][4]) { return rows[minus][3]; }
int main() { volatile int tile;
`+code+`puts("end"); }`)
		if got.Fault != "" || got.Output != "end\n" || describe(got.BadAccesses...) != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestABadFreeHasItsLine(t *testing.T) {
	needLinux(t)
	for code, want := range map[string]string{"free(p); free(p);": "3 crash.freed-twice()", "free(p + 1);": "3 crash.freed-no-block()"} {
		got := runOnce(t, examine.Watched, "#include <stdlib.h>\nint main() { int *p = malloc(16);\n"+code+" }")
		if describe(got.Crash) != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestOnlyTheUnsetVariableThatMattersIsBlamed(t *testing.T) {
	const code = `#include <stdio.h>
int main() {
	int idle, count;
	volatile int sink = idle;
	printf("%d", count);
}`
	if got := runOnce(t, examine.UnsetIsZero, code); got.Output != "0" {
		t.Errorf("with zeros, got %+v", got)
	}
	if got := runOnce(t, examine.Plain, code); got.Output == "0" || describe(got.Unset) != "5 remark.unset-variable(count)" {
		t.Errorf("with garbage, got %+v", got)
	}
}

func TestSharedCounters(t *testing.T) {
	needLinux(t)
	const code = `int i, moved, n = 4;
void inner(int m) { for (i = 0; i < m; i++) moved = 1; }
void outer(void) { inner(n); }
void own(void) { for (int i = 0; i < n; i++) moved = 1; }
int main(void) {
	for (i = 0; i < n; i++) outer();
	for (i = 0; i < n; i++) own();
	for (int i = 0; i < n; i++) outer();
	while (!moved) { moved = 0; outer(); }
}`
	for _, language := range []source.Language{source.C, source.CPP} {
		if got := describe(buildAs(t, language, code).Remarks...); got != "6 remark.shared-counter(i, outer)" {
			t.Errorf("%s: got %q", language, got)
		}
	}
}

func TestAnErrorOutlastsAFloodOfWarnings(t *testing.T) {
	b := buildAs(t, source.C, strings.Repeat("#warning "+strings.Repeat("x", 500)+"\n", 200)+"int x = ;\n")
	if first := message.FirstError(b.Diagnostics); b.Program.Run != nil ||
		first == nil || first.Place != (message.Place{Line: 201, Column: 9}) {
		t.Errorf("got %+v", first)
	}
}

func TestAMallocLoopIsStopped(t *testing.T) {
	needLinux(t)
	got := runOnce(t, examine.Plain, "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(4000) = 1; }")
	if describe(got.Crash) != "0 crash.out-of-memory(512)" {
		t.Errorf("got %+v", got)
	}
}

func TestTheKernelRefusesAHugeAllocation(t *testing.T) {
	needLinux(t)
	// It tries again, because the limit comes a moment after the start.
	const code = `#define _DEFAULT_SOURCE
#include <sys/mman.h>
int main() {
	void *p;
	while ((p = mmap(0, 3u << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) != MAP_FAILED) munmap(p, 3u << 30);
}`
	if got := runOnce(t, examine.Plain, code); got.Fault != "" {
		t.Errorf("got %+v", got)
	}
}

func TestTimeLimit(t *testing.T) {
	for script, want := range map[string]judge.Verdict{
		"while :; do :; done": judge.TimeLimit,
		"sleep 600":           judge.TimeLimit,
		"yes":                 judge.OutputLimit,
	} {
		command := Command{Args: []string{"sh", "-c", script}, Time: 100 * time.Millisecond}
		if want != judge.TimeLimit {
			command.Time = time.Minute
		}
		if got := must(command.run(t.Context(), "")); got.Fault != want {
			t.Errorf("%s: got %q", script, got.Fault)
		}
	}
}

func TestAPausedProgramIsNotTooSlow(t *testing.T) {
	needLinux(t)
	command := Command{Args: []string{"sh", "-c", "(sleep 1; kill -CONT $$) & kill -STOP $$"}, Time: 200 * time.Millisecond}
	if got := must(command.run(t.Context(), "")); got.Fault != "" {
		t.Errorf("got %+v", got)
	}
}

func script(t *testing.T, name, body string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCCMayHaveSpaces(t *testing.T) {
	path := script(t, "my own cc", "")
	for _, setting := range []string{path + " -pipe", `"` + path + `" -pipe`} {
		t.Setenv("CC", setting)
		if got := must(findCompiler(source.C)); !slices.Equal(got, []string{path, "-pipe"}) {
			t.Errorf("%s: got %q", setting, got)
		}
	}
}

func TestABrokenCompilerGivesNoVerdict(t *testing.T) {
	for cc, want := range map[string]string{
		"no-such-compiler":                                      "no program that can be run",
		script(t, "cc", "exit 1"):                               "it gave no reason",
		script(t, "cc", "exit 0"):                               "probe.exe",
		script(t, "cc", "echo 'cc: error: no licence'; exit 1"): "fails on an empty C program",
		script(t, "cc", `case "$*" in
			*main.c*) echo 'main.c:1:1: fatal error: No space left on device'; exit 1;;
			*-fs*) exit 1;;
			*) exec cc "$@";; esac`): "No space left",
	} {
		t.Setenv("CC", cc)
		_, err := Toolchain{new(Machine), t.TempDir(), time.Second}.Build(t.Context(), source.File{Text: "int main() {}"}, source.C)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
