package site

import (
	"bytes"
	"compress/gzip"
)

// Gzip compresses content at the usual level of static hosts.
func Gzip(content []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(content) // Writing to memory cannot fail.
	_ = w.Close()
	return compressed.Bytes()
}
