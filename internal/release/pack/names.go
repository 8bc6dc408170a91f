package main

import (
	"bytes"
	"encoding/binary"
)

// A Go program holds the name of each of its functions, for the trace of a panic. Those are 2% of
// app.wasm's download, and a trace without them still has every file and line.

// tableStart begins the header of Go's table of functions: its magic number, and the sizes of an instruction and of a pointer.
var tableStart = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// The header goes on with 64-bit fields. These two say where the names start and end, from the header's own start.
const (
	namesStartField = 32
	namesEndField   = 40
)

// blankFunctionNames overwrites them with zeros, but for what the runtime looks for: the names in reflect, and the start
// of its own. A table of another Go's format stays as it is.
func blankFunctionNames(memory []byte) {
	at := bytes.Index(memory, tableStart)
	if at < 0 || at+namesEndField+8 > len(memory) {
		return
	}
	table := memory[at:]
	start, end := binary.LittleEndian.Uint64(table[namesStartField:]), binary.LittleEndian.Uint64(table[namesEndField:])
	if start > end || end > uint64(len(table)) {
		return
	}
	for name := range bytes.SplitSeq(table[start:end], []byte{0}) {
		if !bytes.HasPrefix(name, []byte("reflect.")) {
			clear(bytes.TrimPrefix(name, []byte("runtime.")))
		}
	}
}
