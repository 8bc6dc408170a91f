//go:build js

// Package rand is the browser's generator, without Go's ciphers around it.
package rand

import (
	"io"
	"syscall/js"
)

// Reader gives go-app its ids.
var Reader io.Reader = browser{}

type browser struct{}

func (browser) Read(p []byte) (int, error) {
	return js.CopyBytesToGo(p, js.Global().Get("crypto").Call("getRandomValues", js.Global().Get("Uint8Array").New(len(p)))), nil
}
