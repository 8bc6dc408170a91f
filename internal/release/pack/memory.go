package main

import (
	"encoding/binary"
	"errors"
)

const (
	memorySection = 5
	pageSize      = 64 << 10
)

// limitMemory returns a wasm file whose memory cannot grow beyond some bytes.
func limitMemory(wasm []byte, most int) ([]byte, error) {
	const withMaximum = 1 // a flag
	isLimited := false
	limited, err := rewriteSection(wasm, memorySection, func(content []byte) ([]byte, error) {
		section := &reader{rest: content}
		section.expect([]byte{1}) // memory
		section.number()          // its flags
		limits := binary.AppendUvarint([]byte{1, withMaximum}, uint64(section.number()))
		isLimited = true
		return binary.AppendUvarint(limits, uint64(most/pageSize)), section.err
	})
	if err == nil && !isLimited {
		err = errors.New("the wasm file has no memory of its own")
	}
	return limited, err
}
