package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"slide2048/internal/release/site"
)

func generate(t *testing.T, args ...string) site.Files {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new")
	if got := finish(t, command(t, "", append([]string{"gen", dir}, args...)...)); got != (ending{}) {
		t.Fatalf("got %+v", got)
	}
	return must(site.Read(os.DirFS(dir)))
}

func TestGen(t *testing.T) {
	files := generate(t, "-seed", "7", "-count", "3")
	if len(files) != 6 {
		t.Errorf("got %d files, want 6", len(files))
	}
	for _, stem := range []string{"001", "002", "003"} {
		if got := finish(t, command(t, string(files[stem+".in"]), "solve")); got != (ending{stdout: string(files[stem+".out"])}) {
			t.Errorf("%s.in gives %+v, but %s.out is %q", stem, got, stem, files[stem+".out"])
		}
	}
	if !reflect.DeepEqual(files, generate(t, "-seed", "7", "-count", "3")) ||
		reflect.DeepEqual(files, generate(t, "-seed", "8", "-count", "3")) {
		t.Error("the files must depend on the seed, and on nothing else")
	}
}

func TestGenOverwritesOnlyWhenAsked(t *testing.T) {
	mine := write(t, "002.out", "mine")
	dir := filepath.Dir(mine)
	got := finish(t, command(t, "", "gen", dir))
	if left := must(site.Read(os.DirFS(dir))); got.status != 1 || !strings.Contains(got.stderr, "-force") ||
		len(left) != 1 || string(left["002.out"]) != "mine" {
		t.Errorf("got %+v, and left %q", got, left)
	}
	if got := finish(t, command(t, "", "gen", "-force", dir)); got.status != 0 || string(must(os.ReadFile(mine))) == "mine" {
		t.Errorf("with -force: got %+v", got)
	}
}
