package main

import (
	"errors"
	"testing"
)

const (
	header       = "\x00asm\x01\x00\x00\x00"
	otherSection = "\x05\x03\x01\x00\x01"
	// twoSegments puts "ab" at address 4, and "c" at address 1.
	twoSegments = "\x0b\x0e\x02" + "\x00\x41\x04\x0b\x02ab" + "\x00\x41\x01\x0b\x01c"
)

func TestSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	const oneSegment = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00c\x00\x00ab"
	got, err := joinSegments([]byte(header + otherSection + twoSegments + otherSection))
	if want := header + otherSection + oneSegment + otherSection; string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAnotherKindOfFileIsRefused(t *testing.T) {
	for name, wasm := range map[string]string{
		"empty":             "",
		"cut short":         header + twoSegments[:9],
		"a passive segment": header + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := joinSegments([]byte(wasm)); !errors.Is(err, errUnexpected) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAMemoryGetsALimit(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	for _, memory := range []string{"\x05\x03\x01\x00\x02", "\x05\x04\x01\x01\x02\x7f"} {
		if got, err := limitMemory([]byte(header+memory), 200*pageSize); string(got) != header+"\x05\x05\x01\x01\x02\xc8\x01" {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if _, err := limitMemory([]byte(header), pageSize); err == nil {
		t.Error("a file without a memory gave no error")
	}
}
