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
	"sync"
	"testing"

	"slide2048/internal/examine/clang"
)

// Toolchain returns the toolchain that a package's tests share, in turn.
func Toolchain(t testing.TB) *clang.Toolchain {
	t.Helper()
	if testing.Short() {
		t.Skip(`this needs a build and Node.js; "make test" runs it`)
	}
	toolchain, err := start()
	if err != nil {
		t.Fatal(err)
	}
	return toolchain
}

// start leaves Node.js running. It ends with its input, when the tests do.
var start = sync.OnceValues(func() (*clang.Toolchain, error) {
	_, here, _, _ := runtime.Caller(0)
	cmd := exec.Command("node", filepath.Join(filepath.Dir(here), "serve.js"))
	cmd.Stderr = os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	return &clang.Toolchain{Machine: node{json.NewEncoder(in), json.NewDecoder(out)}}, errors.Join(inErr, outErr, cmd.Start())
})

type node struct {
	requests *json.Encoder
	replies  *json.Decoder
}

type reply struct {
	Result         []byte
	Parts          [][]byte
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

func (n node) Load(wasm []byte) error {
	_, err := n.ask(map[string]any{"Wasm": wasm})
	return err
}

func (n node) Run(request []byte) ([][]byte, error) {
	r, err := n.ask(map[string]any{"Request": request})
	return r.Parts, err
}
