package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"

	"slide2048/internal/server"
	"slide2048/internal/site"
)

// clang returns the files that web/worker/toolchain.js loads. The large ones
// are compressed here, so that they stay small in the browser's cache too.
func clang(packages fs.FS) (site.Files, error) {
	files := site.Files{}
	for pattern, dir := range map[string]string{"@yowasp/clang/gen/*": "", "@bjorn3/browser_wasi_shim/dist/*.js": "wasi/"} {
		names, _ := fs.Glob(packages, pattern)
		if len(names) == 0 {
			return nil, errors.New("node_modules has no " + pattern + `; run "npm ci"`)
		}
		for _, name := range names {
			content, err := fs.ReadFile(packages, name)
			if err == nil && path.Ext(name) == ".tar" {
				content, err = cutToC(content)
			}
			if err != nil {
				return nil, err
			}
			if name = dir + path.Base(name); path.Ext(name) != ".js" {
				name, content = name+".gz", server.Gzip(content)
			}
			files[name] = content
		}
	}
	return files, nil
}

// forC matches the C library and the compiler's own standard headers.
var forC = regexp.MustCompile(`^(` +
	`include/wasm32-wasip1/.*|include/(__std|__float|std|float|limits|inttypes|iso646|tgmath)[^/]*|` +
	`lib/[^/]*/(crt1.*|libc\.a|libm\.a|libclang_rt\.builtins\.a|libwasi-emulated-process-clocks\.a)` +
	`)$`)

// cutToC drops what only C++ and other processors need from the sysroot.
func cutToC(sysroot []byte) ([]byte, error) {
	var cut bytes.Buffer
	r, w := tar.NewReader(bytes.NewReader(sysroot)), tar.NewWriter(&cut)
	for {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			err = w.Close()
			return cut.Bytes(), err
		}
		if err != nil {
			return nil, err
		}
		if header.Typeflag != tar.TypeDir && !forC.MatchString(header.Name) {
			continue
		}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := io.Copy(w, r); err != nil {
			return nil, err
		}
	}
}
