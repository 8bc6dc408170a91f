package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slide2048/internal/release/site"
)

func TestSite(t *testing.T) {
	mine := write(t, "index.html", "mine")
	dir := filepath.Dir(mine)
	if got := finish(t, command(t, "", "site", dir)); got.status != 1 ||
		!strings.Contains(got.stderr, "-force") || string(must(os.ReadFile(mine))) != "mine" {
		t.Errorf("into a folder that is not empty: got %+v", got)
	}
	for _, args := range [][]string{{"site", filepath.Join(dir, "new", "site")}, {"site", dir, "-force"}} {
		got := finish(t, command(t, "", args...))
		if files := must(site.Read(os.DirFS(args[1]))); got != (ending{}) || files["sw.js"] == nil ||
			!strings.Contains(string(files["index.html"]), "app.wasm?v=") {
			t.Errorf("%v: got %+v, and %d files", args, got, len(files))
		}
	}
}
