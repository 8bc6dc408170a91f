package main

import (
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"slide2048/internal/release/site"
)

const standIns = "internal/release/standin"

// overlay writes a file for "go build -overlay" that puts each stand-in in the
// place of the package with its path.
func overlay(file string) error {
	env, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	if err != nil {
		return err
	}
	root, cache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	files, _ := fs.Glob(os.DirFS(standIns), "*/*/*") // The patterns are well formed.
	if strings.HasPrefix(root, cache) {
		log.Print("this Go lies in the module cache, which no overlay may touch, so app.wasm will be half a megabyte larger")
		files = nil
	}
	replace := map[string]string{}
	for _, name := range files {
		originals, _ := filepath.Glob(filepath.Join(root, "src", filepath.Dir(name), "*.go"))
		for _, original := range originals {
			replace[original] = ""
		}
	}
	for _, name := range files {
		replace[filepath.Join(root, "src", name)] = filepath.Join(standIns, name)
	}
	content, _ := json.Marshal(map[string]any{"Replace": replace}) // Strings always encode.
	return site.Files{filepath.Base(file): content}.Write(filepath.Dir(file))
}
