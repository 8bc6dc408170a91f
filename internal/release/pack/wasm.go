package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

const headerSize = 8 // of a wasm file

var errUnexpected = errors.New("this is no wasm file of the kind that was expected")

// rewriteSection returns a wasm file in which each section with an id has been changed.
func rewriteSection(wasm []byte, changed int, change func(content []byte) ([]byte, error)) ([]byte, error) {
	file := &reader{rest: wasm}
	rewritten := slices.Clone(file.bytes(headerSize))
	for len(file.rest) > 0 {
		id, content := file.number(), file.vector()
		if id == changed {
			var err error
			if content, err = change(content); err != nil {
				return nil, err
			}
		}
		rewritten = appendVector(append(rewritten, byte(id)), content)
	}
	return rewritten, file.err
}

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A reader has nothing left after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errUnexpected }

func (r *reader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) expect(want []byte) {
	if !slices.Equal(r.bytes(len(want)), want) {
		r.fail()
	}
}

func (r *reader) number() int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.bytes(size)
	return int(number)
}

func (r *reader) vector() []byte { return r.bytes(r.number()) }
