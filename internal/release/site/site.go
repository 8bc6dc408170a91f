// Package site assembles the folder web/ into the files that a host serves.
//
// Hosts cache each file separately, so a visitor could get files from two
// releases. To rule that out, the styles and scripts go inside index.html, and
// everything that it loads is named or checked by a hash of its content.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Files maps a path below the site's root to its content.
type Files map[string][]byte

// ErrNotBuilt means that web/ lacks the files that make builds.
var ErrNotBuilt = errors.New(`this binary has no web/app.wasm in it; build it with "make build", not "go build"`)

// A release tells the page's scripts and sw.js what belongs together. web/release.d.ts
// describes it from their side.
type release struct {
	Version  string            `json:"version"`
	Wasm     asset             `json:"wasm"`
	Worker   string            `json:"worker"`
	Editor   string            `json:"editor,omitempty"`
	Compiler map[string]folder `json:"compiler,omitempty"`
	Offline  []asset           `json:"offline,omitempty"` // the files to cache; only sw.js gets this list
}

type asset struct {
	URL       string `json:"url"`
	Size      int    `json:"size"`
	Integrity string `json:"integrity"`
}

type folder struct {
	Name   string  `json:"name"`
	Assets []asset `json:"assets"`
}

// Assemble returns the site. The result depends only on the files' contents.
func Assemble(web fs.FS) (Files, error) {
	source, err := Read(web)
	if err != nil {
		return nil, err
	}
	if source["app.wasm"] == nil {
		return nil, ErrNotBuilt
	}
	site := Files{}
	for name, content := range source {
		if strings.HasPrefix(name, "icons/") || name == "notices.txt" {
			site[name] = content
		}
	}
	if err := site.addManifests(source["manifest.json"]); err != nil {
		return nil, err
	}
	worker := site.addFolder(source, "worker")
	r := release{Version: source.hash(), Wasm: describe("app.wasm", source["app.wasm"]), Worker: worker.Name + "/worker.js"}
	r.Wasm.URL += "?v=" + Files{"": source["app.wasm"]}.hash()
	if source["editor/editor.js"] != nil {
		r.Editor = site.addFolder(source, "editor").Name + "/editor.js"
	}
	offline := append(site.assets(), r.Wasm)
	site["app.wasm"] = source["app.wasm"]
	if source["clang/bundle.js"] != nil {
		r.Compiler = map[string]folder{}
		for _, name := range []string{"clang", "examiner", "cpp"} {
			r.Compiler[name] = site.addFolder(source, name)
		}
	}

	if site["index.html"], err = page(source, r); err != nil {
		return nil, err
	}
	r.Offline = offline
	site["sw.js"], err = replace(source["sw.js"], `"RELEASE"`, strconv.Quote(r.json()))
	return site, err
}

// Read returns every file in a folder and below it.
func Read(dir fs.FS) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		files[name], err = fs.ReadFile(dir, name)
		return err
	})
}

// Write puts the files into a folder, which it makes if need be.
func (f Files) Write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// addFolder copies a folder of source under a name that ends in its hash.
func (f Files) addFolder(source Files, dir string) folder {
	inside := Files{}
	for name, content := range source {
		if rest, ok := strings.CutPrefix(name, dir+"/"); ok {
			inside[rest] = content
		}
	}
	dir += "-" + inside.hash()
	renamed := Files{}
	for name, content := range inside {
		renamed[dir+"/"+name] = content
	}
	maps.Copy(f, renamed)
	return folder{Name: dir, Assets: renamed.assets()}
}

func replace(text []byte, old, replacement string) ([]byte, error) {
	if count := bytes.Count(text, []byte(old)); count != 1 {
		return nil, fmt.Errorf("assembling the site: found %s %d times, expected once", old, count)
	}
	return bytes.Replace(text, []byte(old), []byte(replacement), 1), nil
}

func (r release) json() string {
	text, _ := json.Marshal(r) // Strings and numbers always encode.
	return string(text)
}

func (f Files) assets() (assets []asset) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		assets = append(assets, describe(name, f[name]))
	}
	return assets
}

func describe(url string, content []byte) asset {
	return asset{URL: url, Size: len(content), Integrity: integrity(content)}
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// hash returns a short hash of the files' names and contents.
func (f Files) hash() string {
	sum := sha256.Sum256(fmt.Append(nil, f.assets()))
	return hex.EncodeToString(sum[:6])
}
