package main

import (
	"encoding/binary"
	"slices"
	"testing"
)

func TestOnlyWhatTheRuntimeLooksForIsLeftOfTheNames(t *testing.T) {
	memoryWith := func(names string) []byte {
		header := append(slices.Clone(tableStart), make([]byte, 40)...)
		binary.LittleEndian.PutUint64(header[namesStartField:], uint64(len(header)))
		binary.LittleEndian.PutUint64(header[namesEndField:], uint64(len(header)+len(names)))
		return []byte("main.x" + string(header) + names + "main.go")
	}
	memory := memoryWith("runtime.main\x00a.b\x00reflect.call\x00")
	blankFunctionNames(memory)
	if want := memoryWith("runtime.\x00\x00\x00\x00\x00\x00\x00\x00\x00reflect.call\x00"); !slices.Equal(memory, want) {
		t.Errorf("got %q", memory)
	}
}
