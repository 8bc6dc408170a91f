package main

import (
	"archive/tar"
	"bytes"
	"encoding/json"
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
		`lib/[^/]*/(libc\.a|libclang_rt\.builtins\.a)` +
		`)$`)
	forCPP = regexp.MustCompile(`^(include/(wasm32-wasip1/)?c\+\+/v1/.*|lib/[^/]*/libc\+\+(abi)?\.a)$`)
)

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
			var library []byte
			content, library, err = splitSysroot(content)
			files["cpp/library.gz"] = site.Gzip(library)
		}
		if err != nil {
			return nil, err
		}
		if name = "clang/" + path.Base(name); path.Ext(name) != ".js" {
			name, content = name+".gz", site.Gzip(content)
		}
		files[name] = content
	}
	return files, nil
}

// splitSysroot returns the sysroot for C, and the library of C++. That is a line
// of JSON with each file's name and size, and then the files' contents.
func splitSysroot(sysroot []byte) (c, cpp []byte, err error) {
	type entry struct {
		Name string
		Size int64
	}
	var (
		cut, contents bytes.Buffer
		index         []entry
	)
	r, w := tar.NewReader(bytes.NewReader(sysroot)), tar.NewWriter(&cut)
	for err == nil {
		var header *tar.Header
		switch header, err = r.Next(); {
		case err != nil:
		case header.Typeflag == tar.TypeReg && forCPP.MatchString(header.Name):
			index = append(index, entry{header.Name, header.Size})
			_, err = io.Copy(&contents, r)
		case header.Typeflag == tar.TypeDir || forC.MatchString(header.Name):
			if err = w.WriteHeader(header); err == nil {
				_, err = io.Copy(w, r)
			}
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, nil, err
	}
	line, _ := json.Marshal(index) // Strings and numbers always encode.
	err = w.Close()
	return cut.Bytes(), append(append(line, '\n'), contents.Bytes()...), err
}
