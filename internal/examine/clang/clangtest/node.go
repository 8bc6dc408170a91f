// Package clangtest gives tests the page's toolchain without a browser, by
// running its Clang under Node.js.
package clangtest

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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
		select {
		case idle <- toolchain:
		default:
		}
	})
	return toolchain
}

func start(t testing.TB) *clang.Toolchain {
	_, here, _, _ := runtime.Caller(0)
	cmd := exec.Command("node", filepath.Join(filepath.Dir(here), "serve.js"))
	cmd.Stderr = os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	return &clang.Toolchain{Machine: node{json.NewEncoder(in), json.NewDecoder(out)}}
}

type node struct {
	requests *json.Encoder
	replies  *json.Decoder
}

type reply struct {
	Result         []byte
	OK             bool
	Printed, Error string
}

func (n node) ask(request map[string]any) (r reply, err error) {
	if err = errors.Join(n.requests.Encode(request), n.replies.Decode(&r)); err == nil && r.Error != "" {
		err = errors.New(r.Error)
	}
	return r, err
}

func (n node) LLVM(args []string, files clang.Files, output string, withCPP bool) ([]byte, string, error) {
	r, err := n.ask(map[string]any{"Args": args, "Files": files, "Output": output, "WithCPP": withCPP})
	return r.Result, r.Printed, err
}

func (n node) Precompile(name string, args []string, files clang.Files) (bool, error) {
	r, err := n.ask(map[string]any{"Precompiled": name, "Args": args, "Files": files})
	return r.OK, err
}

func (n node) Load(wasm []byte) error {
	_, err := n.ask(map[string]any{"Wasm": wasm})
	return err
}

func (n node) Run(request []byte) ([]byte, error) {
	r, err := n.ask(map[string]any{"Request": request})
	return r.Result, err
}
