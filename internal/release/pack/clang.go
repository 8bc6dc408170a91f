package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"

	"slide2048/internal/release/site"
)

// What C needs of the sysroot is the C library and the compiler's own standard
// headers. The rest is for C++, or for other processors.
var (
	forC = regexp.MustCompile(`^(` +
		`include/wasm32-wasip1/.*|include/(__std|__float|std|float|limits|inttypes|iso646|tgmath)[^/]*|` +
		`lib/[^/]*/(libc\.a|libc-printscan-long-double\.a|libclang_rt\.builtins\.a)` +
		`)$`)
	forCPP = regexp.MustCompile(`^(include/(wasm32-wasip1/)?c\+\+/v1/.*|lib/[^/]*/libc\+\+(abi)?\.a)$`)
)

// compilerMemory is in bytes. Beyond it, a tool fails. All of bits/stdc++.h with <regex> in use fits into 256 MB.
const compilerMemory = 384 << 20

// clang returns the folders clang and cpp, which web/worker loads. The large
// files are compressed here, so that they stay small in the browser's cache too.
func clang(packages fs.FS) (site.Files, error) {
	names, _ := fs.Glob(packages, "@yowasp/clang/gen/*") // The pattern is well formed.
	if len(names) == 0 {
		return nil, errors.New(`node_modules has no @yowasp/clang; run "npm ci"`)
	}
	files := site.Files{}
	for _, name := range names {
		content, err := fs.ReadFile(packages, name)
		if err == nil && path.Ext(name) == ".tar" {
			library, libraryErr := subset(content, forCPP)
			content, err = subset(content, forC)
			files["cpp/library.tar.gz"], err = site.Gzip(library), errors.Join(err, libraryErr)
		}
		if err == nil && path.Base(name) == "llvm.core.wasm" {
			content, err = limitMemory(content, compilerMemory)
		}
		if err != nil {
			return nil, err
		}
		name = "clang/" + path.Base(name)
		if path.Ext(name) != ".js" {
			name, content = name+".gz", site.Gzip(content)
		}
		files[name] = content
	}
	return files, nil
}

// subset returns a tar archive's folders, and the files whose names match.
func subset(archive []byte, names *regexp.Regexp) ([]byte, error) {
	var kept bytes.Buffer
	r, w := tar.NewReader(bytes.NewReader(archive)), tar.NewWriter(&kept)
	for {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			err = w.Close()
			return kept.Bytes(), err
		}
		if err == nil && (header.Typeflag == tar.TypeDir || names.MatchString(header.Name)) {
			if err = w.WriteHeader(header); err == nil {
				_, err = io.Copy(w, r)
			}
		}
		if err != nil {
			return nil, err
		}
	}
}
