package trace_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/specimen"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

func examined(t *testing.T, name string, content []byte) examine.Finding {
	t.Helper()
	file, err := source.Open(name, content)
	if err != nil {
		t.Fatal(err)
	}
	f, err := examine.Examine(t.Context(), clangtest.Toolchain(t), file, nil)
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
	for _, folder := range []string{"first", "later"} {
		t.Run(folder, func(t *testing.T) {
			rows := strings.Split(strings.TrimSpace(string(read(t, filepath.Join("testdata", folder, "labels.tsv")))), "\n")[1:]
			hits := 0
			for _, row := range rows {
				label := strings.Split(row, "\t")
				f := examined(t, label[0], read(t, filepath.Join("testdata", folder, label[0])))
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

func TestNoLineIsBlamedOnAGuess(t *testing.T) {
	lists := string(read(t, "../../specimen/c/lists.c"))
	for name, test := range map[string]struct{ text, kind string }{
		// Its input stays in an array that never changes, and often looks right.
		"lists that lose a tile":     {strings.Replace(lists, "i >= 0; i -= 4", "i >= 4; i -= 4", 1), "cause.unfollowed.no-board"},
		"a long loop that ends":      {specimen.Edit("int n;", "int n; for (n = 0; n < 20000; n++) map[0][0] = 0;", "k < n;", "k <= n;"), "cause.unfollowed.long"},
		"and then one that does not": {specimen.Edit("int n;", "int n; for (n = 0; n < 20000; n++) map[0][0] = 0;", "k++) slide", ") slide"), "cause.unfollowed.long"},
		"sums marked by their sign": {
			specimen.Edit("*= 2;", "*= -2;", "r > 0; r--", "r > 1; r--", "merge(c);", "merge(c); for (int r = 0; r < 4; r++) if (map[r][c] < 0) map[r][c] *= -1;"), "cause.unfollowed",
		},
		"a loop over the cases":             {specimen.Edit(`scanf("%d", &n);`, `while (scanf("%d%*c", &n) == 1 && n >= 0) {`, "return 0;", "}", "r > 0; r--", "r > 1; r--"), "cause.undone.skipped"},
		"a ; after the loop over N":         {specimen.Edit("k++) slide", "k++); slide"), "cause.slides.outside"},
		"a hidden board that is written to": {specimen.Edit("int n;", "int n, map[4][4];"), "remark.hidden-global"},
		"a function that is only named":     {specimen.Edit("k++) slide();", "k++)\nslide;"), "remark.not-called"},
		"an address for a count":            {specimen.Edit(`"%d ", count`, `"%d ", &count`), "remark.printed-address"},
		"one slide before the loop": {
			specimen.Edit("for (int k = 0;", "slide(); for (int k = 1;", "r > 0; r--", "r > 1; r--"), "cause.undone",
		},
	} {
		if f := examined(t, "", []byte(test.text)); !f.Cause.Is(fact.Kind(test.kind)) || f.Replay == nil {
			t.Errorf("%s: got %v", name, f.Cause)
		}
	}
}

func TestTheReplayOfALongRunIsCut(t *testing.T) {
	c := judge.Case{N: 1000, Board: judge.Samples()[0].Board}
	f, err := examine.Watch(t.Context(), clangtest.Toolchain(t), source.File{Text: specimen.Right}, c)
	if err != nil {
		t.Fatal(err)
	}
	r := f.Replay
	if last := r.Frames[len(r.Frames)-1]; !r.IsCut || len(r.Frames) != trace.MaxFrames || r.Open != 0 || r.Boards[0] != c.Board || last.Slide < 3 {
		t.Errorf("got %d frames, from %d, cut: %t, up to %+v", len(r.Frames), r.Open, r.IsCut, last)
	}
}
