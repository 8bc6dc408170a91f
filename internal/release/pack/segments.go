package main

import "os"

// Go's linker cuts a wasm's data at every run of zeros, into up to 100,000
// segments. That makes the file shorter, but its download longer: zeros compress
// to almost nothing, and the segments' addresses do not.

const dataSection = 11

// atZero starts a segment for address 0 of the only memory: "i32.const 0, end".
var atZero = []byte{0, 0x41, 0, 0x0b}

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

// joinSegments returns a wasm file that fills its memory from one segment: in the same way, but for the names of functions and their index.
func joinSegments(wasm []byte) ([]byte, error) {
	return rewriteSection(wasm, dataSection, func(content []byte) ([]byte, error) {
		memory, err := memoryOf(content)
		blankFunctionNames(memory)
		coarsenFunctionIndex(memory)
		return appendVector(append([]byte{1}, atZero...), memory), err
	})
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
