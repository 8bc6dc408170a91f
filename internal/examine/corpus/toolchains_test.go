package corpus

import (
	"context"
	"flag"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/examine"
	"slide2048/internal/examine/native"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// This file decides how much of an examination each test program gets from gcc.

var whole = flag.Bool("whole", false, "give gcc the whole suite and every build for every program, which takes minutes")

// A sparing toolchain leaves out a part of an examination.
type sparing struct {
	examine.Toolchain
	cases      []judge.Case // in the place of the suite, unless nil
	noVariants bool
}

func (s sparing) Build(ctx context.Context, file source.File, language source.Language) (examine.Build, error) {
	build, err := s.Toolchain.Build(ctx, file, language)
	build.Program.Cases = s.cases
	if s.noVariants {
		build.Program.Variants = nil
	}
	return build, err
}

// fewCases returns enough of the suite to tell every known mistake.
func fewCases(more ...judge.Case) []judge.Case {
	cases := append(judge.Samples(), more...)
	for some := range slices.Chunk(suite.Cases(), 128) {
		cases = append(cases, some[len(some)-1])
	}
	return slices.Concat(cases, suite.Tricky())
}

func isIn(name string, folders ...string) bool {
	folder, _, _ := strings.Cut(name, "/")
	return slices.Contains(folders, folder)
}

// gccToolchain spares every program most of the suite, since each case costs a process. The
// builds that look for bad accesses and unset variables are made where those are the point.
func gccToolchain(t *testing.T, name string, inPage report.Finding) examine.Toolchain {
	gcc := native.Toolchain{Machine: machineFor(t), Dir: t.TempDir(), Time: 500 * time.Millisecond}
	if *whole {
		return gcc
	}
	cases := fewCases()
	if inPage.HasCase() {
		cases = fewCases(inPage.Case)
	}
	needsVariants := len(inPage.Remarks) > 0 || isIn(name, "right", "faults", "remarks", "slips", "students", "no-verdict")
	return sparing{gcc, cases, !needsVariants}
}

// machines are kept, so that each probes its compilers once.
var machines = make(chan *native.Machine, runtime.NumCPU())

func machineFor(t *testing.T) (machine *native.Machine) {
	select {
	case machine = <-machines:
	default:
		machine = new(native.Machine)
	}
	t.Cleanup(func() {
		select {
		case machines <- machine:
		default:
		}
	})
	return machine
}
