// Pack does the build steps that would not be portable in a shell. Only the
// Makefile runs it, from the root of the checkout.
//
//	pack clang DIR            write the page's C compiler, from node_modules
//	pack overlay GOROOT FILE  write the overlay that puts the stand-ins into app.wasm
//	pack compact FILE TO      make a wasm file compress better
//	pack gzip FILE TO         compress a file
//	pack zip DIR FILE         archive a folder
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"log"
	"os"

	"slide2048/internal/release/site"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("pack: ")
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "clang":
		files, err := clang(os.DirFS("node_modules"))
		return errors.Join(err, files.Write(args[1]))
	case len(args) == 3 && args[0] == "overlay":
		return overlay(args[1], args[2])
	case len(args) == 3 && args[0] == "compact":
		return compact(args[1], args[2])
	case len(args) == 3 && args[0] == "gzip":
		return compress(args[1], args[2])
	case len(args) == 3 && args[0] == "zip":
		return archive(args[1], args[2])
	default:
		return errors.New("usage: pack clang DIR | overlay GOROOT FILE | compact FILE TO | gzip FILE TO | zip DIR FILE")
	}
}

func compress(file, to string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return os.WriteFile(to, site.Gzip(content), 0o666)
}

func archive(dir, file string) error {
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	if err := errors.Join(w.AddFS(os.DirFS(dir)), w.Close()); err != nil {
		return err
	}
	return os.WriteFile(file, content.Bytes(), 0o666)
}
