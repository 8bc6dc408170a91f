package clang

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file turns a source into IR, as gcc would understand it.

var (
	// The macros let signal.h, setjmp.h and the like be included.
	front = strings.Fields(`-debug-info-kind=constructor -DONLINE_JUDGE -D__linux__ -ferror-limit 20 -fdiagnostics-parseable-fixits
		-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID -D__wasm_exception_handling__
		-Wall -Wshadow -Wno-unused-variable -Wno-unused-but-set-variable -Wno-invalid-source-encoding -Werror=unicode-whitespace`)
	dialects = map[source.Language][]string{
		source.C: strings.Fields("-std=c99 -Wno-deprecated-non-prototype"),
		// The library is built without exceptions, so try compiles, and throw ends the run.
		source.CPP: strings.Fields(`-std=gnu++17 -D_GNU_SOURCE -fcxx-exceptions -fexceptions -fignore-exceptions -mconstructor-aliases
			-fno-threadsafe-statics -Wno-register -Wno-deprecated-declarations -U__linux__
			-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
			-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`),
	}
	cHeaders   = strings.Fields("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -internal-isystem /gnu")
	cppHeaders = strings.Fields(`-internal-isystem /own
		-internal-isystem /cpp/include/wasm32-wasip1/c++/v1 -internal-isystem /cpp/include/c++/v1`)
)

// assertionHandler takes the place of libc++'s own, so that a check of an index tells the monitor, and ends no run.
const assertionHandler = `#pragma once
#include <__verbose_abort>
extern "C" void __m_missing_element();
#define _LIBCPP_ASSERTION_HANDLER(message) __m_missing_element()
`

// A unit is a source, and what it needs to compile.
type unit struct {
	lenient.Unit
	machine Machine
	written source.Tokens // the student's own tokens, before any repair
	withCPP bool
	stubs   []source.Token // headers of Linux that are empty here
	hidden  []string       // names of the library that the program must not see
}

func newUnit(machine Machine, file source.File, language source.Language) *unit {
	code := string(file.Bytes())
	u := &unit{Unit: lenient.NewUnit(language, code), machine: machine, written: source.Scan(code), withCPP: file.NeedsCPPLibrary()}
	u.stubs = slices.DeleteFunc(u.written.Headers(), func(header source.Token) bool { return !isLinuxOnly(header.Text) })
	if language == source.CPP {
		u.hideUnincluded()
	}
	return u
}

// translate returns the unit's IR, or nil if it does not compile.
func (u *unit) translate() (text []byte, diagnostics []message.Diagnostic, err error) {
	unrepaired := u.Code
	text, diagnostics, err = u.compile()
	atFirst := diagnostics
	for repairs := 0; text == nil && err == nil && repairs < lenient.MaxRepairs; repairs++ {
		if !u.Repair(diagnostics) && !u.repairNames(diagnostics) {
			break
		}
		text, diagnostics, err = u.compile()
	}
	if err != nil {
		return nil, nil, err
	}
	if text == nil {
		err = u.whyNotCompiled(diagnostics)
		if err == nil {
			err = u.blameEdits(diagnostics, atFirst, unrepaired)
		}
		return nil, u.Restore(diagnostics), err
	}
	if err := u.runsOtherwise(diagnostics); err != nil {
		return nil, nil, err
	}
	if refusal := u.refusalOfGCC(diagnostics); refusal != nil {
		return nil, refusal, nil
	}
	text, err = u.asOn64Bits(text, diagnostics)
	return u.originalIR(text), u.Restore(slices.DeleteFunc(diagnostics, isOfNarrowLong)), err
}

// blameEdits returns a limit if it may be our edits that keep the unit from compiling.
// atFirst is what the compiler said of the code before any repair.
func (u *unit) blameEdits(diagnostics, atFirst []message.Diagnostic, unrepaired string) error {
	first := *message.FirstError(diagnostics)
	limit := examine.LimitAt(first.Line, fact.Of("limit.edited"))
	hasStayed := slices.ContainsFunc(diagnostics, func(d message.Diagnostic) bool {
		return d.IsError && slices.ContainsFunc(atFirst, func(old message.Diagnostic) bool {
			return old.Line == d.Line && old.Text == d.Text
		})
	})
	switch {
	case u.isMeantOfAlias(first):
		return nil
	case !hasStayed && (first.Line == 0 || u.IsEdited(first.Line, unrepaired)):
		return limit
	case len(u.hidden) == 0:
		return nil
	}
	plain := *u
	plain.Code = u.Written
	if text, _, err := plain.compile(); text == nil {
		return err
	}
	return limit
}

// Smallest returns what compiles the smallest program to "-". A device's pace is measured by it.
func Smallest() (args []string, files Files) {
	u := &unit{Unit: lenient.Unit{Language: source.C}}
	const empty = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {}\n"
	return append(u.args(), "-emit-llvm", "-o", "-", "main.c"), Files{"main.c": []byte(empty)}
}

func (u *unit) args() []string {
	args := slices.Concat(target, front, dialects[u.Language], lenient.Flags[u.Language])
	// Without optimising, C99's plain inline functions would be left undefined.
	if u.Language == source.C && u.written.Find("extern", "inline") < 0 {
		args = append(args, "-fgnu89-inline")
	}
	if u.withCPP {
		args = append(args, cppHeaders...)
	}
	return append(args, cHeaders...)
}

func (u *unit) compile() (text []byte, _ []message.Diagnostic, err error) {
	name := "main" + string(u.Language)
	files := Files{name: []byte(u.Code), "prelude.h": []byte(u.Prelude), "gnu/" + source.AllHeaders: source.AllHeadersText()}
	files["own/__assertion_handler"] = []byte(assertionHandler)
	for _, stub := range u.stubs {
		files["gnu/"+stub.Text] = nil
	}
	precompiled, err := u.precompile(files)
	if err != nil {
		return nil, nil, err
	}
	args := slices.Concat(u.args(), precompiled, []string{"-emit-llvm", "-o", "-", "-include", "prelude.h", name})
	text, printed, err := u.machine.LLVM(args, files, "-", u.withCPP)
	if len(text) > maxIR {
		return nil, nil, errTooMuch
	}
	return text, message.Parse(printed), err
}

// largeHeader also instantiates the templates that nearly every program uses.
const largeHeader = `#include <%s>
inline void __common_uses(int n) { std::cin >> n; std::cout << n << " " << ' ' << "\n" << std::endl; }
`

// precompile returns the flags that spare Clang the reading of a large header.
// That must be among the includes which the program starts with, so that it sees
// the same declarations either way.
func (u *unit) precompile(files Files) (flags []string, _ error) {
	var leading []string
	for rest := u.written; rest.Match(0, "#", "include") || rest.Match(0, "#", "pragma"); {
		line := rest[0].Line
		leading = append(leading, rest.At(2).Text)
		for len(rest) > 0 && rest[0].Line == line {
			rest = rest[1:]
		}
	}
	for _, header := range []string{source.AllHeaders, "iostream"} {
		if u.withCPP && slices.Contains(leading, "<"+header+">") {
			files["large.h"] = fmt.Appendf(nil, largeHeader, header)
			const precompile = "-emit-pch -fpch-instantiate-templates -fmodules-debuginfo -fno-pch-timestamp -o - -x c++-header large.h"
			args := slices.Concat(u.args(), strings.Fields(precompile))
			name := fmt.Sprintf("%.6x.pch", sha256.Sum256(fmt.Append(nil, args, files["large.h"], source.CPPHeaders, assertionHandler)))
			if ok, err := u.machine.Precompile(name, args, files); !ok {
				return nil, err
			}
			return []string{"-fno-validate-pch", "-include-pch", "/kept/" + name}, nil
		}
	}
	return nil, nil
}
