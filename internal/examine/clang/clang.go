// Package clang is the page's examine.Toolchain. It compiles with a Clang that
// runs as WebAssembly, and builds the monitor into each program.
package clang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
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
	// A tool that runs out of memory or stack fails, and prints nothing.
	LLVM(args []string, files Files, output string, withCPP bool) (result []byte, printed string, err error)
	// Precompile makes sure that later calls withCPP find the file /kept/name. The
	// tool writes it to its standard output, unless the device has it from before.
	Precompile(name string, args []string, files Files) (ok bool, err error)
	// Load takes the program that Run runs.
	Load(wasm []byte) error
	// Run passes a request to monitor.c, and returns its answer.
	Run(request []byte) ([]byte, error)
}

// A Toolchain is for one goroutine.
type Toolchain struct {
	Machine Machine

	last      unitKey // is not built again for a replay, or a second check
	lastBuild examine.Build
	loaded    *[]byte // into the machine
}

type unitKey struct {
	file     source.File
	language source.Language
}

var (
	// internal/examine/monitor/runtime/compile.js must build for the same target.
	target = strings.Fields("clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -disable-llvm-verifier -disable-free")

	assemble = strings.Fields("-emit-obj -o - main.ll")
	link     = []string{
		"wasm-ld", "main.o", "monitor.o", "-o", "main.wasm", "--allow-multiple-definition", "--no-entry", "--strip-all",
		"--import-memory", "--stack-first", "--export=__stack_pointer",
		"-z", fmt.Sprint("stack-size=", monitor.Stack), fmt.Sprint("--initial-memory=", monitor.Memory-monitor.Tables),
		"--wrap=fflush", "--wrap=setvbuf",
		"-L/usr/lib/wasm32-wasip1", "-lc-printscan-long-double", "-lc", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
	}
	// That pass of LLVM's takes time with the square of a function's size: most of an edited build's, even where it finds nothing to do.
	withoutUntangling = strings.Fields("-mllvm -wasm-disable-fix-irreducible-control-flow-pass")

	cppLibraries = strings.Fields("-L/cpp/lib/wasm32-wasip1 -lc++ -lc++abi")
)

// Build is a examine.Toolchain.
func (t *Toolchain) Build(_ context.Context, file source.File, language source.Language) (build examine.Build, err error) {
	if t.last == (unitKey{file, language}) {
		return t.lastBuild, nil
	}
	u := newUnit(t.Machine, file, language)
	text, diagnostics, err := u.translate()
	build.Diagnostics = diagnostics
	if text == nil || err != nil {
		return build, err
	}
	instrumented, sites, err := monitor.Instrument(string(text))
	if errors.Is(err, monitor.ErrNoMain) {
		build.Diagnostics = append(build.Diagnostics, message.UndefinedAt(0, "main"))
		return build, nil
	}
	if err := tooLarge(sites); err != nil {
		return build, err
	}
	wasm, printed, err := t.link(instrumented, u)
	if wasm == nil && err == nil {
		build.Diagnostics, err = u.unlinked(message.Parse(printed), diagnostics, sites)
	}
	if wasm == nil || err != nil {
		return build, err
	}
	for _, shared := range sites.SharedCounters() {
		said := fact.Of("remark.shared-counter", shared.Variable, shared.Function)
		build.Remarks = append(build.Remarks, source.Remark{Line: shared.Line, Fact: said})
	}
	build.Remarks = slices.CompactFunc(build.Remarks, func(a, b source.Remark) bool { return a.Line == b.Line })
	build.Program = binary{toolchain: t, file: file, unit: u, text: string(text), wasm: &wasm, sites: sites}.executable()
	t.last, t.lastBuild = unitKey{file, language}, build
	return build, nil
}

func (t *Toolchain) link(text string, u *unit) (wasm []byte, printed string, err error) {
	command := slices.Concat(target, assemble)
	if !ir.HasTangledLoop(text) {
		command = append(command, withoutUntangling...)
	}
	object, _, err := t.Machine.LLVM(command, Files{"main.ll": []byte(text)}, "-", false)
	if object == nil { // This IR is ours, so that is no fault of the student's.
		return nil, "", cmp.Or(err, u.unknownLimit())
	}
	files := Files{"main.o": object}
	if !u.withCPP {
		wasm, printed, err = t.Machine.LLVM(link, files, "main.wasm", false)
		// C++ such as new needs the library, but no header.
		if wasm != nil || err != nil || u.Language == source.C || !slices.ContainsFunc(message.Parse(printed), needsCPP) {
			return wasm, printed, err
		}
	}
	return t.Machine.LLVM(slices.Concat(link, cppLibraries), files, "main.wasm", true)
}

var cppSymbol = regexp.MustCompile(`^(operator|vtable|typeinfo|std::|__cxa)`)

func needsCPP(d message.Diagnostic) bool { return cppSymbol.MatchString(d.Undefined) }
