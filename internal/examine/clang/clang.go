// Package clang is the page's examine.Toolchain. It compiles with a Clang that
// runs as WebAssembly, and builds the monitor into each program.
package clang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// Files maps names to contents.
type Files map[string][]byte

// A Machine is web/worker/machine.js: in the worker, or under Node.js in tests.
type Machine interface {
	// LLVM runs a tool on the files, and returns the file named output, which is
	// nil if the tool failed; "-" is its standard output. withCPP puts the library of C++ in the folder /cpp.
	// monitor.o, which make has compiled from monitor.c, is always there.
	LLVM(args []string, files Files, output string, withCPP bool) (result []byte, printed string, err error)
	// Load takes the program that Run runs.
	Load(wasm []byte) error
	// Run passes a request to monitor.c, and returns the parts of its answer.
	Run(request []byte) ([][]byte, error)
}

// A Toolchain builds one program at a time: a later one ends the earlier.
type Toolchain struct {
	Machine Machine

	loaded      unitKey // is not built again for a replay, or a second check
	loadedBuild examine.Build
}

type unitKey struct {
	file     source.File
	language source.Language
}

var (
	// internal/examine/monitor/runtime/compile.js must build for the same target.
	target   = strings.Fields("clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -D_WASI_EMULATED_PROCESS_CLOCKS -disable-llvm-verifier -disable-free")
	cHeaders = strings.Fields("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1")

	front = strings.Fields(`-emit-llvm -o - -debug-info-kind=constructor -DONLINE_JUDGE -ferror-limit 20
		-Wall -Wshadow -Wno-unused-variable -Wno-unused-but-set-variable -Wno-invalid-source-encoding -Werror=unicode-whitespace`)
	// Clang refuses much that gcc 12, as on a judge, only warns of.
	asC = strings.Fields(`-std=c99 -Wno-deprecated-non-prototype -Wno-error=implicit-function-declaration -Wno-error=implicit-int
		-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch`)
	// The library is built without exceptions, so try compiles, and throw ends the run.
	asCPP = strings.Fields(`-std=gnu++17 -fcxx-exceptions -fexceptions -fignore-exceptions -mconstructor-aliases -fno-threadsafe-statics -fdelayed-template-parsing
		-Wno-vla-cxx-extension -Wno-register -Wno-error=c++11-narrowing -Wno-error=reserved-user-defined-literal`)
	cppHeaders = strings.Fields("-internal-isystem /cpp/include/wasm32-wasip1/c++/v1 -internal-isystem /cpp/include/c++/v1 -internal-isystem /gnu")

	assemble = strings.Fields("-emit-obj -o main.o main.ll")
	link     = []string{
		"wasm-ld", "main.o", "monitor.o", "-o", "main.wasm", "--allow-multiple-definition", "--no-entry", "--strip-all", "--import-memory", "--stack-first",
		"-z", fmt.Sprint("stack-size=", monitor.Stack), fmt.Sprint("--initial-memory=", monitor.Memory-monitor.Tables),
		"-L/usr/lib/wasm32-wasip1", "-lc", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
	}
	cppLibraries = strings.Fields("-L/cpp/lib/wasm32-wasip1 -lc++ -lc++abi")
)

// Build is a examine.Toolchain.
func (t *Toolchain) Build(_ context.Context, file source.File, language source.Language) (build examine.Build, err error) {
	if t.loaded == (unitKey{file, language}) {
		return t.loadedBuild, nil
	}
	u := unit{name: "main" + string(language), language: language, code: file.Bytes(), withCPP: file.NeedsCPPLibrary()}
	text, printed, err := t.translate(&u)
	if build.Printed = printed; text == nil || err != nil {
		return build, err
	}
	instrumented, sites, err := monitor.Instrument(string(text))
	if errors.Is(err, monitor.ErrNoMain) {
		build.Printed += "undefined reference to 'main'\n"
		return build, nil
	}
	wasm, printed, err := t.link(instrumented, u)
	switch {
	case err != nil:
		return build, err
	case wasm == nil && strings.Contains(printed, "initial memory too small"):
		return build, fact.NewError("compiler.too-much-memory")
	case wasm == nil && !undefinedSymbol.MatchString(printed):
		return build, fmt.Errorf("linking: %.500s", printed)
	case wasm == nil:
		build.Printed += placeUndefined(printed, sites)
		return build, nil
	}
	for _, shared := range sites.SharedCounters() {
		build.Remarks = append(build.Remarks, source.Remark{Line: shared.Line, Fact: fact.Of("remark.shared-counter", shared.Variable, shared.Function)})
	}
	build.Remarks = slices.CompactFunc(build.Remarks, func(a, b source.Remark) bool { return a.Line == b.Line })
	build.Program = program{t.Machine, sites, u.voidMain}.runnable()
	if err = t.Machine.Load(wasm); err == nil {
		t.loaded, t.loadedBuild = unitKey{file, language}, build
	}
	return build, err
}

// A unit is a source, and what it needs to compile.
type unit struct {
	name     string
	language source.Language
	code     []byte
	prelude  string // stands before the code, and takes none of its lines
	withCPP  bool
	voidMain bool
}

// translate returns the unit's IR, or nil if it does not compile.
func (t *Toolchain) translate(u *unit) (text []byte, printed string, err error) {
	args := slices.Concat(target, front, asC)
	if u.language == source.CPP {
		args = slices.Concat(target, front, asCPP)
	}
	// Without optimising, C99's plain inline functions would be left undefined.
	if u.language == source.C && !bytes.Contains(u.code, []byte("extern inline")) {
		args = append(args, "-fgnu89-inline")
	}
	if u.withCPP {
		args = append(args, cppHeaders...)
	}
	args = slices.Concat(args, cHeaders, []string{"-include", "prelude.h", u.name})
	for range maxRepairs + 1 {
		files := Files{u.name: u.code, "prelude.h": []byte(u.prelude), "gnu/bits/stdc++.h": allHeaders()}
		if text, printed, err = t.Machine.LLVM(args, files, "-", u.withCPP); text != nil || err != nil || !u.repair(printed) {
			break
		}
	}
	if text == nil && err == nil && hasNestedFunction(printed, u.language) {
		err = fact.NewError("compiler.nested-function")
	}
	return text, printed, err
}

// allHeaders is gcc's bits/stdc++.h, which Clang's library lacks.
func allHeaders() []byte {
	return []byte("#include <" + strings.Join(source.CPPHeaders, ">\n#include <") + ">\n")
}

func (t *Toolchain) link(text string, u unit) (wasm []byte, printed string, err error) {
	object, printed, err := t.Machine.LLVM(slices.Concat(target, assemble), Files{"main.ll": []byte(text)}, "main.o", false)
	if object == nil { // This IR is ours, so that is no fault of the student's.
		return nil, "", cmp.Or(err, fmt.Errorf("compiling the instrumented program: %.500s", printed))
	}
	files := Files{"main.o": object}
	if !u.withCPP {
		wasm, printed, err = t.Machine.LLVM(link, files, "main.wasm", false)
		// C++ such as new needs the library, but no header.
		if wasm != nil || err != nil || u.language == source.C || !needsCPP.MatchString(printed) {
			return wasm, printed, err
		}
	}
	return t.Machine.LLVM(slices.Concat(link, cppLibraries), files, "main.wasm", true)
}

var needsCPP = regexp.MustCompile(`undefined symbol: (operator|vtable|typeinfo|std::|__cxa)`)

var undefinedSymbol = regexp.MustCompile(`(?m)^.*undefined symbol: ([^\s(]+).*$`)

// placeUndefined words the linker's errors as gcc's does, with the line of the call.
func placeUndefined(printed string, sites *monitor.Map) string {
	return undefinedSymbol.ReplaceAllStringFunc(printed, func(line string) string {
		name, place := undefinedSymbol.FindStringSubmatch(line)[1], 0
		mangled := fmt.Sprint("_Z", len(name), name)
		if i := slices.IndexFunc(sites.Sites, func(s monitor.Site) bool { return s.Callee == name || strings.HasPrefix(s.Callee, mangled) }); i >= 0 {
			place = sites.Sites[i].Line
		}
		return fmt.Sprintf("main.c:%d: undefined reference to '%s'", place, name)
	})
}
