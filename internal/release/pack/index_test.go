package main

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func TestNoSearchForAFunctionStartsPastIt(t *testing.T) {
	const functions, after = 100, "other data"
	var memory []byte
	for function := range uint32(functions) {
		memory = append(memory, bytes.Repeat(bucket(function), bucketsPerFunction)...)
	}
	memory = append(memory, after...)
	coarsenFunctionIndex(memory)
	for i := range functions * bucketsPerFunction {
		function, start := i/bucketsPerFunction, int(binary.LittleEndian.Uint32(memory[i*bucketSize:]))
		if start != function/coarseness*coarseness {
			t.Fatalf("the search for function %d starts at %d", function, start)
		}
	}
	if !bytes.HasSuffix(memory, []byte(after)) {
		t.Error("what follows the index has changed")
	}
}
