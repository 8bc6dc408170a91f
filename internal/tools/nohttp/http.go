// Package http takes the place of net/http in app.wasm, and nowhere else.
//
// The server half of go-app imports net/http, which costs the page half a
// megabyte although it never runs. These declarations let that half compile.
// The functions have no body, so the link fails if the page could reach one.
package http

import (
	"io"
	"net/url"
)

//revive:disable:exported

const (
	MethodGet                 = "GET"
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

type (
	Dir    string
	Header interface {
		Get(string) string
		Set(string, string)
	}
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}
	ResponseWriter interface {
		io.Writer
		Header() Header
		WriteHeader(int)
	}
	Request struct {
		Header Header
		URL    *url.URL
		Host   string
		TLS    *struct{}
	}
	Response struct {
		Header     Header
		Body       io.ReadCloser
		StatusCode int
	}
)

var DefaultClient interface {
	Do(*Request) (*Response, error)
}

func FileServer(Dir) Handler
func Get(string) (*Response, error)
func NewRequest(string, string, io.Reader) (*Request, error)
func NotFound(ResponseWriter, *Request)
