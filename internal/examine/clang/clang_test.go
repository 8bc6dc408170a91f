package clang_test

import (
	"encoding/binary"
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
