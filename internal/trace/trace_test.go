package trace_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/clang/clangtest"
	"slide2048/internal/coach"
	"slide2048/internal/source"
	"slide2048/internal/words"
)

func examine(t *testing.T, name string, content []byte) coach.Finding {
	t.Helper()
	file, err := source.Open(name, content, source.DecodeBig5)
	if err != nil {
		t.Fatal(err)
	}
	f, err := coach.Examine(t.Context(), clangtest.Toolchain(t), file, nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// lineList reads a list such as "3,12-14".
func lineList(list string) (lines []int) {
	for _, part := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		first, last, _ := strings.Cut(part, "-")
		from, _ := strconv.Atoi(first)
		to, _ := strconv.Atoi(last)
		for line := from; line <= max(from, to); line++ {
			lines = append(lines, line)
		}
	}
	return lines
}

// TestWrongPrograms holds the causes against the model-labelled lines in each
// folder's labels.tsv. With -v it prints the figures in docs/performance.md.
func TestWrongPrograms(t *testing.T) {
	for _, folder := range []string{"first"} {
		t.Run(folder, func(t *testing.T) {
			rows := strings.Split(strings.TrimSpace(string(read(t, filepath.Join("testdata", folder, "labels.tsv")))), "\n")[1:]
			hits := 0
			for _, row := range rows {
				label := strings.Split(row, "\t")
				f := examine(t, label[0], read(t, filepath.Join("testdata", folder, label[0])))
				if f.Cause == nil || f.Replay == nil {
					t.Fatalf("%s is %s, with the cause %v", label[0], f.Verdict, f.Cause)
				}
				faulty, related := lineList(label[1]), lineList(label[2])
				hit := slices.ContainsFunc(f.Cause.Lines, func(line int) bool { return slices.Contains(faulty, line) })
				if hit {
					hits++
				}
				t.Logf("%s (%t): %v for %s\n\t%s\n\t%s", label[0], hit, f.Cause.Lines, label[1], words.English.Tell(f.Cause.Facts...), label[3])
				if slices.ContainsFunc(f.Cause.Lines, func(line int) bool { return !slices.Contains(faulty, line) && !slices.Contains(related, line) }) {
					t.Errorf("%s: %v names a line outside %s and %s", label[0], f.Cause.Lines, label[1], label[2])
				}
			}
			if t.Logf("a true line is named for %d of %d", hits, len(rows)); 100*hits < 85*len(rows) {
				t.Error("that is under 85%")
			}
		})
	}
}
