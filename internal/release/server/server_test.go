package server

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"slide2048/internal/release/site"
)

var files = site.Files{
	"index.html":        []byte("<p>page</p>"),
	"app.wasm":          bytes.Repeat([]byte("wasm"), 100),
	"sw.js":             []byte("// worker"),
	"clang-1/a.wasm.gz": []byte("compressed"),
}

func request(method, target string, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	Handler(files).ServeHTTP(w, r)
	return w
}

func TestTypesAndEncodings(t *testing.T) {
	for _, test := range []struct{ target, accept, name, mimeType, encoding string }{
		{"/", "", "index.html", "text/html; charset=utf-8", ""},
		{"/index.html?x", "br", "index.html", "text/html; charset=utf-8", ""},
		{"/app.wasm?v=1", "deflate, gzip", "app.wasm", "application/wasm", "gzip"},
		{"/app.wasm", "gzip;q=0.5", "app.wasm", "application/wasm", "gzip"},
		{"/sw.js", "gzip; q=0", "sw.js", "text/javascript; charset=utf-8", ""},
		{"/clang-1/a.wasm.gz", "gzip", "clang-1/a.wasm.gz", "application/gzip", ""},
	} {
		w := request("GET", test.target, "Accept-Encoding", test.accept)
		if w.Header().Get("Content-Type") != test.mimeType || w.Header().Get("Content-Encoding") != test.encoding {
			t.Fatalf("%+v: got %v", test, w.Header())
		}
		body := io.Reader(w.Body)
		if test.encoding == "gzip" {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, files[test.name]) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestStatusCodes(t *testing.T) {
	tag := request("GET", "/app.wasm").Header().Get("ETag")
	for name, test := range map[string]struct{ got, want int }{
		"unchanged":        {request("GET", "/app.wasm", "If-None-Match", tag).Code, http.StatusNotModified},
		"another file":     {request("GET", "/sw.js", "If-None-Match", tag).Code, http.StatusOK},
		"another encoding": {request("GET", "/app.wasm", "If-None-Match", tag, "Accept-Encoding", "gzip").Code, http.StatusOK},
		"missing":          {request("GET", "/embed.go").Code, http.StatusNotFound},
		"folder":           {request("GET", "/clang-1/").Code, http.StatusNotFound},
		"post":             {request("POST", "/").Code, http.StatusMethodNotAllowed},
	} {
		if test.got != test.want {
			t.Errorf("%s: status %d, want %d", name, test.got, test.want)
		}
	}
}
