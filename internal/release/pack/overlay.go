package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"

	"slide2048/internal/release/site"
)

const standIns = "internal/release/standin"

// overlay writes a file for "go build -overlay" that puts each stand-in in the
// place of the package with its path, in the installation of Go at root.
func overlay(root, file string) error {
	files, _ := fs.Glob(os.DirFS(standIns), "*/*.*") // The patterns are well formed.
	deeper, _ := fs.Glob(os.DirFS(standIns), "*/*/*.*")
	files = append(files, deeper...)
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
