// Package e2e tests the built site in real Chromium. Run it with "make test".
package e2e

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"slide2048/internal/release/server"
	"slide2048/internal/release/site"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	sources = sync.OnceValue(func() site.Files { return must(site.Read(os.DirFS("../web"))) })
	built   = sync.OnceValue(func() http.Handler { return release(func(site.Files) {}) })
)

func asFS(files site.Files) fs.FS {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: content}
	}
	return folder
}

// release assembles the site after change has had its way with the sources.
func release(change func(site.Files)) http.Handler {
	files := site.Files{}
	for name, content := range sources() {
		files[name] = slices.Clip(content)
	}
	change(files)
	return server.Handler(must(site.Assemble(asFS(files))))
}

// nextRelease differs in its page, its worker, its examiner and its wasm.
var nextRelease = sync.OnceValue(func() http.Handler {
	return release(func(files site.Files) {
		files["index.html"] = []byte(strings.Replace(string(files["index.html"]), `"title":"slide2048"`, `"title":"next"`, 1))
		files["examiner/wasm_exec.js"] = append(files["examiner/wasm_exec.js"], "// next\n"...)
		files["worker/worker.js"] = append(files["worker/worker.js"], "// next\n"...)
		files["app.wasm"] = []byte(strings.Replace(string(files["app.wasm"]), "Everything runs", "EVERYTHING runs", 1))
	})
})

// A host behaves like GitHub Pages: a sub-path, gzip, ETags, max-age=600, and
// no headers of ours.
type host struct {
	*httptest.Server
	home string // the site's URL

	mutex     sync.Mutex
	site      http.Handler
	intercept func(w http.ResponseWriter, r *http.Request) (handled bool)
	sent      []string // the paths answered with a body
}

func newHost(t testing.TB, prefix string) *host {
	skipIfShort(t)
	h := &host{site: built()}
	h.Server = httptest.NewServer(http.StripPrefix(strings.TrimSuffix(prefix, "/"), h))
	h.home = h.URL + (&url.URL{Path: prefix}).EscapedPath()
	t.Cleanup(h.stop)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	site, intercept := h.site, h.intercept
	h.mutex.Unlock()
	if r.URL.Path == "" {
		http.Redirect(w, r, h.home, http.StatusMovedPermanently)
	} else if intercept == nil || !intercept(w, r) {
		site.ServeHTTP(pagesWriter{w, h, r.URL.Path}, r)
	}
}

type pagesWriter struct {
	http.ResponseWriter
	host *host
	path string
}

func (w pagesWriter) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "max-age=600")
	w.Header().Del("X-Content-Type-Options")
	if status == http.StatusOK {
		w.host.locked(func() { w.host.sent = append(w.host.sent, w.path) })
	}
	w.ResponseWriter.WriteHeader(status)
}

func (h *host) locked(f func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	f()
}

func (h *host) deploy(site http.Handler) { h.locked(func() { h.site = site }) }

// on takes over the requests whose path ends in suffix, for as long as handle
// reports that it answered them. A later call replaces an earlier one.
func (h *host) on(suffix string, handle func(w http.ResponseWriter, r *http.Request) bool) {
	h.locked(func() {
		h.intercept = func(w http.ResponseWriter, r *http.Request) bool {
			return strings.HasSuffix(r.URL.Path, suffix) && handle(w, r)
		}
	})
}

// hold delays a file until release is called.
func (h *host) hold(suffix string) (release func()) {
	released := make(chan struct{})
	h.on(suffix, func(_ http.ResponseWriter, r *http.Request) bool {
		select {
		case <-released:
			return false
		case <-r.Context().Done():
			return true
		}
	})
	return func() { close(released) }
}

// downloads counts the bodies sent for paths that contain part.
func (h *host) downloads(part string) (count int) {
	h.locked(func() {
		for _, path := range h.sent {
			if strings.Contains(path, part) {
				count++
			}
		}
	})
	return count
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}
