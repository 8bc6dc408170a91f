package main

import (
	"encoding/json"
	"log"
	"os/exec"
	"path/filepath"
	"strings"

	"slide2048/internal/site"
)

// overlay writes a file for "go build -overlay" that puts internal/tools/nohttp
// in the place of net/http.
func overlay(file string) error {
	env, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	if err != nil {
		return err
	}
	root, cache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	replace := map[string]string{}
	if strings.HasPrefix(root, cache) {
		log.Print("this Go lies in the module cache, which no overlay may touch, so app.wasm will be half a megabyte larger")
	} else {
		dir := filepath.Join(root, "src", "net", "http")
		sources, _ := filepath.Glob(filepath.Join(dir, "*.go")) // The pattern is well formed.
		for _, name := range sources {
			replace[name] = ""
		}
		for _, name := range []string{"http.go", "empty.s"} {
			replace[filepath.Join(dir, name)] = filepath.Join("internal", "tools", "nohttp", name)
		}
	}
	content, _ := json.Marshal(map[string]any{"Replace": replace}) // Strings always encode.
	return write(filepath.Dir(file), site.Files{filepath.Base(file): content})
}
