package clang_test

import (
	"encoding/binary"
	"slices"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/corpus"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

// stingy gives each run a ten-thousandth of its steps, which come first in a request.
type stingy struct{ clang.Machine }

func (m stingy) Run(request []byte) ([]byte, error) {
	binary.LittleEndian.PutUint32(request, binary.LittleEndian.Uint32(request)/10_000)
	return m.Machine.Run(request)
}

func TestTheBudgetIsTenThousandTimesAPlainSolutions(t *testing.T) {
	shared := clangtest.Toolchain(t)
	whole := shared.Machine
	shared.Machine = stingy{whole}
	defer func() { shared.Machine = whole }()
	if f, err := examine.Examine(t.Context(), shared, source.File{Text: corpus.Program("right/plain.c")}, nil); f.Verdict != judge.Accepted || err != nil {
		t.Errorf("got %s, %v for\n%s", f.Verdict, err, f.Case)
	}
}

// noting notes whether each large header could be precompiled. One that cannot only makes a check slow.
type noting struct {
	clang.Machine
	made *[]bool
}

func (m noting) Precompile(name string, args []string, files clang.Files) (bool, error) {
	ok, err := m.Machine.Precompile(name, args, files)
	*m.made = append(*m.made, ok)
	return ok, err
}

func TestAHeaderIsPrecompiledOnlyWhereThatChangesNothing(t *testing.T) {
	shared := clangtest.Toolchain(t)
	whole := shared.Machine
	defer func() { shared.Machine = whole }()
	for start, want := range map[string][]bool{
		"#include <cstdio>\n#include <iostream>\n": {true},
		"#include <cstdio>\n":                      nil,
		"#if 0\n#include <iostream>\n#endif\n":     nil,
	} {
		var made []bool
		shared.Machine = noting{whole, &made}
		build, err := shared.Build(t.Context(), source.File{Text: start + "int main() {}"}, source.CPP)
		if err != nil || build.Program.Run == nil || !slices.Equal(made, want) {
			t.Errorf("%q: got %v, %v %s", start, made, err, build.Printed)
		}
	}
}
