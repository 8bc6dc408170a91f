// Package clangtest gives tests the page's toolchain without a browser, by
// running its Clang under Node.js.
package clangtest

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"slide2048/internal/examine/clang"
)

// idle holds the toolchains that no test has. Each has a Node.js, which ends with its input, when the tests do.
var idle = make(chan *clang.Toolchain, runtime.NumCPU())

// Toolchain returns one that is the test's own until it ends.
func Toolchain(t testing.TB) (toolchain *clang.Toolchain) {
	t.Helper()
	if testing.Short() {
		t.Skip(`this needs a build and Node.js; "make test" runs it`)
	}
	select {
	case toolchain = <-idle:
	default:
		toolchain = start(t)
	}
	t.Cleanup(func() {
		if t.Failed() { // Its Node.js may have died, and would fail every later test.
			return
		}
		select {
		case idle <- toolchain:
		default:
		}
	})
	return toolchain
}

func start(t testing.TB) *clang.Toolchain {
	_, here, _, _ := runtime.Caller(0)
	// The tests keep every core busy, so threads that optimise code and collect garbage only add work.
	cmd := exec.Command("node", "--single-threaded", "--wasm-tiering-budget=100000000", filepath.Join(filepath.Dir(here), "serve.js"))
	cmd.Stderr = os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	return &clang.Toolchain{Machine: node{cmd, in, bufio.NewReader(out)}}
}

// A node exchanges messages with serve.js. Each is two sizes, and so many bytes of JSON and of content.
type node struct {
	process  *exec.Cmd
	requests io.Writer
	replies  io.Reader
}

type request struct {
	Call    string
	Args    []string    `json:",omitempty"`
	Files   clang.Files `json:",omitzero"`
	Output  string      `json:",omitempty"`
	WithCPP bool        `json:",omitempty"`
}

type reply struct {
	OK             bool
	Printed, Error string
	content        []byte
}

func (n node) ask(question request, content []byte) (r reply, err error) {
	text, _ := json.Marshal(question) // Strings and bytes always encode.
	sizes := [2]uint32{uint32(len(text)), uint32(len(content))}
	head, _ := binary.Append(nil, binary.LittleEndian, sizes[:])
	if _, err := n.requests.Write(slices.Concat(head, text, content)); err != nil {
		return r, err
	}
	if err := binary.Read(n.replies, binary.LittleEndian, sizes[:]); err != nil {
		return r, errors.Join(err, n.process.Wait())
	}
	body := make([]byte, sizes[0]+sizes[1])
	if _, err := io.ReadFull(n.replies, body); err != nil {
		return r, err
	}
	r.content = body[sizes[0]:]
	err = json.Unmarshal(body[:sizes[0]], &r)
	if r.Error != "" {
		err = errors.New(r.Error)
	}
	return r, err
}

func (n node) LLVM(args []string, files clang.Files, output string, withCPP bool) ([]byte, string, error) {
	r, err := n.ask(request{"llvm", args, files, output, withCPP}, nil)
	if !r.OK {
		return nil, r.Printed, err
	}
	return r.content, r.Printed, err
}

func (n node) Precompile(name string, args []string, files clang.Files) (bool, error) {
	r, err := n.ask(request{Call: "precompile", Args: args, Files: files, Output: name}, nil)
	return r.OK, err
}

func (n node) Load(wasm []byte) error {
	_, err := n.ask(request{Call: "load"}, wasm)
	return err
}

func (n node) Run(encoded []byte) ([]byte, error) {
	r, err := n.ask(request{Call: "run"}, encoded)
	return r.content, err
}
