package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// To find the function at an address, Go's runtime looks up where to start in its list of functions, and
// searches on from there. In a wasm that index has 16 buckets for every function, which is over 2 MB.

const (
	bucketSize         = 20 // a function's number, and 16 offsets that a wasm leaves at 0
	bucketsPerFunction = 16
	coarseness         = 32 // functions that then share one place to start from
)

func bucket(function uint32) []byte {
	return append(binary.LittleEndian.AppendUint32(nil, function), make([]byte, bucketSize-4)...)
}

// coarsenFunctionIndex lets each search start a little earlier, so that the index compresses far better.
// One of another format stays as it is.
func coarsenFunctionIndex(memory []byte) {
	start := bytes.Index(memory, slices.Concat(bytes.Repeat(bucket(1), bucketsPerFunction), bucket(2)))
	if start < 0 {
		return
	}
	for function, rest := uint32(1), memory[start:]; ; function++ {
		buckets := bytes.Repeat(bucket(function), bucketsPerFunction)
		if !bytes.HasPrefix(rest, buckets) {
			return
		}
		copy(rest, bytes.Repeat(bucket(function-function%coarseness), bucketsPerFunction))
		rest = rest[len(buckets):]
	}
}
