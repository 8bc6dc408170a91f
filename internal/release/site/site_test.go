package site

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func assemble(changes map[string]string) (Files, error) {
	source := map[string]string{
		"index.html": `script-src 'self'; style-src 'self' <link rel="stylesheet" href="app.css">` +
			`{"wasm":{"url":"app.wasm"}}<script src="wasm_exec.js"></script><script src="boot.js"></script>`,
		"sw.js": `JSON.parse("RELEASE")`, "app.css": "css", "boot.js": "boot", "wasm_exec.js": "exec", "app.wasm": "wasm",
		"manifest.json": "{}", "embed.go": "go", "icons/a.png": "png", "worker/worker.js": "worker", "clang/bundle.js": "clang",
	}
	maps.Copy(source, changes)
	web := fstest.MapFS{}
	for name, content := range source {
		if content != "" {
			web[name] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	return Assemble(web)
}

func TestEveryChangeMakesANewRelease(t *testing.T) {
	clangFolder := func(files Files) string { return slices.Sorted(maps.Keys(files))[1] }
	before, err := assemble(nil)
	if err != nil || !strings.HasPrefix(clangFolder(before), "clang-") || before["embed.go"] != nil {
		t.Fatalf("got %v, %v", slices.Sorted(maps.Keys(before)), err)
	}
	for _, name := range []string{"app.css", "boot.js", "app.wasm", "icons/a.png", "worker/worker.js", "clang/bundle.js"} {
		after, err := assemble(map[string]string{name: "changed"})
		if err != nil || slices.Equal(before["sw.js"], after["sw.js"]) || slices.Equal(before["index.html"], after["index.html"]) {
			t.Errorf("a change to %s goes unnoticed: %v", name, err)
		}
		if moved := clangFolder(before) != clangFolder(after); moved != (name == "clang/bundle.js") {
			t.Errorf("after a change to %s, the compiler is at %s", name, clangFolder(after))
		}
	}
}

func TestOnlyLinesOfCommentLeaveTheStyles(t *testing.T) {
	const rules = "@media print {\n  * { color: black; }\n  /* a */ p { margin: 0; } /* b */\n}\n"
	files, err := assemble(map[string]string{"app.css": "/* 2 * 2 */\n" + rules})
	if page := string(files["index.html"]); err != nil || !strings.Contains(page, "<style>"+rules+"</style>") {
		t.Errorf("got %s, %v", page, err)
	}
}

func TestIncompleteSources(t *testing.T) {
	if _, err := assemble(map[string]string{"app.wasm": ""}); !errors.Is(err, ErrNotBuilt) {
		t.Errorf("without the wasm: got %v", err)
	}
	if _, err := assemble(map[string]string{"sw.js": "no marker"}); err == nil {
		t.Error("a service worker with no place for the release was accepted")
	}
}
