// Package http is a stand-in; see package standin.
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
