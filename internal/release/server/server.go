// Package server serves the site's files. It computes nothing for the page.
package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"slide2048/internal/release/site"
)

// mimeTypes is our own table, because the system's can be wrong: on Windows,
// .js is often text/plain, which browsers refuse to run.
var mimeTypes = map[string]string{
	".gz":   "application/gzip",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

type file struct {
	mimeType, hash string
	content        []byte
	gzipped        func() []byte // nil for a format that is compressed already
}

// Handler serves the files, with index.html at the root.
func Handler(files site.Files) http.Handler {
	mux := http.NewServeMux()
	for name, content := range files {
		ext := path.Ext(name)
		f := &file{
			mimeType: cmp.Or(mimeTypes[ext], "application/octet-stream"),
			hash:     fmt.Sprintf("%.8x", sha256.Sum256(content)),
			content:  content,
		}
		if ext != ".gz" && ext != ".png" {
			f.gzipped = sync.OnceValue(func() []byte { return site.Gzip(content) })
		}
		mux.Handle("GET /"+name, f)
		if name == "index.html" {
			mux.Handle("GET /{$}", f)
		}
	}
	return mux
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", f.mimeType)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	content, tag := f.content, f.hash
	if f.gzipped != nil && acceptsGzip(r) && r.Header.Get("Range") == "" {
		content, tag = f.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, _ := strings.Cut(choice, ";q="); coding == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

// Serve answers requests until ctx ends, then lets those under way finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	const grace = 2 * time.Second
	server := &http.Server{
		Handler:      handler,
		ReadTimeout:  10 * time.Second,
		WriteTimeout: 15 * time.Minute, // The compiler is large, and a classroom's Wi-Fi slow.
		IdleTimeout:  time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := server.Shutdown(closing); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
