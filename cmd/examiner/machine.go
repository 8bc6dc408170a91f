//go:build js

package main

import (
	"syscall/js"
	"time"

	"slide2048/internal/examine/clang"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
)

// machine is web/worker/machine.js as a clang.Machine.
type machine struct{ js.Value }

func (m machine) LLVM(args []string, files clang.Files, output string, withCPP bool) ([]byte, string, error) {
	if withCPP { // so that no download counts as the tool's time
		if _, err := await(m.Call("loadCPP")); err != nil {
			return nil, "", err
		}
	}
	list, tree := start(args, files)
	post(job.Reply{Patience: new(patienceFor(withCPP))})
	done, err := await(m.Call("llvm", list, tree, output, withCPP))
	post(job.Reply{Patience: new(time.Duration(0))})
	if err != nil {
		return nil, "", err
	}
	return toGo(done.Get("result")), done.Get("printed").String(), nil
}

func (m machine) Precompile(name string, args []string, files clang.Files) (bool, error) {
	list, tree := start(args, files)
	ok, err := await(m.Call("precompile", name, list, tree))
	return ok.Truthy(), err
}

// start tells the page that a tool is about to run, and converts its input.
func start(args []string, files clang.Files) (list []any, tree map[string]any) {
	post(job.Reply{Progress: &job.Progress{Stage: fact.Of("stage.compiling")}})
	return toTool(args, files)
}

func toTool(args []string, files clang.Files) (list []any, tree map[string]any) {
	for _, arg := range args {
		list = append(list, arg)
	}
	tree = map[string]any{}
	for name, content := range files {
		tree[name] = toJS(content)
	}
	return list, tree
}

func (m machine) Load(wasm []byte) error {
	_, err := await(m.Call("load", toJS(wasm)))
	return err
}

func (m machine) Run(request []byte) ([]byte, error) { return toGo(m.Call("run", toJS(request))), nil }

var bytesType = js.Global().Get("Uint8Array")

func toJS(content []byte) js.Value {
	array := bytesType.New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

func toGo(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

// await waits for a promise.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer done.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", done)
	result := <-settled
	if result.Get("status").String() == "rejected" {
		return js.Undefined(), fact.NewError(fact.Kind(host.Call("kindOf", result.Get("reason")).String()))
	}
	return result.Get("value"), nil
}
