package main

import (
	"encoding/binary"
	"errors"
	"os"
	"slices"
)

// Go's linker cuts a wasm's data at every run of zeros, into up to 100,000
// segments. That makes the file shorter, but its download longer: zeros compress
// to almost nothing, and the segments' addresses do not.

const (
	headerSize  = 8 // of a wasm file
	dataSection = 11
)

// atZero starts a segment for address 0 of the only memory: "i32.const 0, end".
var atZero = []byte{0, 0x41, 0, 0x0b}

var errNotFromGo = errors.New("this is no wasm file as Go's linker writes it")

func compact(file, to string) error {
	wasm, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	joined, err := joinSegments(wasm)
	if err != nil {
		return err
	}
	return os.WriteFile(to, joined, 0o666)
}

// joinSegments returns a wasm file that fills its memory in the same way, from one segment.
func joinSegments(wasm []byte) ([]byte, error) {
	file := &reader{rest: wasm}
	joined := slices.Clone(file.bytes(headerSize))
	for len(file.rest) > 0 {
		id, content := file.number(), file.vector()
		if id == dataSection {
			memory, err := memoryOf(content)
			if err != nil {
				return nil, err
			}
			content = appendVector(append([]byte{1}, atZero...), memory)
		}
		joined = appendVector(append(joined, byte(id)), content)
	}
	return joined, file.err
}

// memoryOf returns the memory that a data section describes.
func memoryOf(content []byte) (memory []byte, err error) {
	section := &reader{rest: content}
	for range section.number() {
		section.expect(atZero[:2])
		address := section.number()
		section.expect(atZero[3:])
		data := section.vector()
		if section.err != nil {
			break
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, section.err
}

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A reader has nothing left after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errNotFromGo }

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
