package native

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"slide2048/internal/examine"
	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// A Machine has the compilers. It looks for each when it is first needed, and
// probes it once. The zero Machine is ready, for one goroutine.
type Machine struct {
	compilers map[source.Language]*compiler
}

func (m *Machine) compiler(ctx context.Context, dir string, language source.Language) (*compiler, error) {
	if c, ok := m.compilers[language]; ok {
		return c, nil
	}
	c, err := probe(ctx, dir, language)
	if err != nil {
		return nil, err
	}
	if m.compilers == nil {
		m.compilers = map[source.Language]*compiler{}
	}
	m.compilers[language] = c
	return c, nil
}

// A Toolchain is the examine.Toolchain for one program.
type Toolchain struct {
	Machine *Machine
	Dir     string        // for all that the compiler and the program write; the caller removes it
	Time    time.Duration // the CPU time that one run may take
}

// Build compiles the Plain variant. The others are compiled when they first run.
func (t Toolchain) Build(ctx context.Context, file source.File, language source.Language) (examine.Build, error) {
	dir, err := filepath.Abs(t.Dir)
	if err != nil {
		return examine.Build{}, err
	}
	c, err := t.Machine.compiler(ctx, dir, language)
	if err != nil {
		return examine.Build{}, err
	}
	w := workshop{compiler: c, dir: dir, time: t.Time, unit: new(lenient.NewUnit(language, string(file.Bytes())))}
	if err := w.write("include/"+source.AllHeaders, source.AllHeadersText()); err != nil {
		return examine.Build{}, err
	}
	plain, diagnostics, err := w.buildPlain(ctx)
	if plain == nil {
		return examine.Build{Diagnostics: diagnostics}, err
	}
	dump, _ := os.ReadFile(filepath.Join(dir, dumpFile)) // Only gcc writes one.
	return examine.Build{
		Diagnostics: diagnostics, Remarks: sharedCounters(string(dump)), Program: w.executable(ctx, *plain, diagnostics),
	}, nil
}

// buildPlain writes the source, and repairs it if the compiler is a Clang that is stricter than gcc.
func (w workshop) buildPlain(ctx context.Context) (plain *Command, diagnostics []message.Diagnostic, err error) {
	flags := slices.Clone(warningFlags)
	if w.dumps {
		flags = append(flags, dumpFlag)
	}
	for range lenient.MaxRepairs + 1 {
		if err = errors.Join(w.write(w.mainFile(), []byte(w.unit.Code)), w.write("prelude.h", []byte(w.unit.Prelude))); err != nil {
			break
		}
		var printed string
		plain, printed, err = w.build(ctx, w.mainFile(), "plain", garbage, flags...)
		diagnostics = message.Parse(printed)
		if plain != nil || err != nil || !w.unit.Repair(diagnostics) {
			break
		}
	}
	return plain, w.unit.Restore(diagnostics), err
}

// A filling is what memory holds before it is set.
type filling struct {
	flag string // the compiler's flag that fills the stack
	env  string // for glibc's malloc, which fills with the complement
}

var (
	garbage = filling{fillGarbage, "MALLOC_PERTURB_=1"}
	zeros   = filling{fillZero, "MALLOC_PERTURB_=255"}
)

// A workshop builds the variants of one source.
type workshop struct {
	*compiler
	dir  string
	time time.Duration
	unit *lenient.Unit
}

func (w workshop) write(name string, content []byte) error {
	path := filepath.Join(w.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o600)
}

// build returns nil if the file does not compile.
func (w workshop) build(ctx context.Context, file, name string, fill filling, flags ...string) (_ *Command, printed string, _ error) {
	flags, env := slices.Concat(flags, []string{"-idirafter", "include", "-include", "prelude.h"}), environment(w.dir)
	if w.fillsUnset {
		flags, env = append(flags, fill.flag), append(env, fill.env)
	}
	path, printed, err := w.compile(ctx, w.dir, file, name, flags...)
	if path == "" {
		return nil, printed, err
	}
	return &Command{
		Args: []string{path}, Dir: w.dir, Env: env, Time: w.time, MemoryMB: MemoryMB,
		capsAddresses: !slices.Contains(flags, sanitizeAddress), // That reserves terabytes.
	}, printed, nil
}

// program offers the variants that the compiler can make. They are built under
// ctx, so that the end of one run does not cut short a build that others await.
func (w workshop) executable(ctx context.Context, plain Command, warnings []message.Diagnostic) examine.Executable {
	runners := map[examine.Variant]examine.Runner{
		examine.Plain:      plain.runCase,
		examine.Unbuffered: lazily(func() (examine.Runner, error) { return w.unbuffered(ctx, plain) }),
	}
	var variants []examine.Variant
	if w.fillsUnset {
		variants = append(variants, examine.UnsetIsZero)
		runners[examine.Plain] = w.blamingUnset(ctx, plain, warnings)
		runners[examine.UnsetIsZero] = lazily(func() (examine.Runner, error) { return w.zeroed(ctx) })
	}
	if w.sanitizers != nil {
		variants = append(variants, examine.Watched)
		runners[examine.Watched] = lazily(func() (examine.Runner, error) { return w.watched(ctx, w.largeLocal(warnings)) })
	}
	return examine.Executable{
		Run: func(ctx context.Context, run examine.Run) (report.Outcome, error) {
			return runners[run.Variant](ctx, run)
		},
		Variants: variants,
		Parallel: runtime.GOMAXPROCS(0),
	}
}

// unbuffering is both C and C++.
const unbuffering = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`

// unbuffered falls back on the plain build, if the compiler cannot make this one.
func (w workshop) unbuffered(ctx context.Context, plain Command) (examine.Runner, error) {
	file := "unbuffering" + string(w.unit.Language)
	if err := w.write(file, []byte(unbuffering)); err != nil {
		return nil, err
	}
	built, _, err := w.build(ctx, w.mainFile(), "unbuffered", garbage, file)
	return cmp.Or(built, &plain).runCase, err
}

func lazily(build func() (examine.Runner, error)) examine.Runner {
	once := sync.OnceValues(build)
	return func(ctx context.Context, run examine.Run) (report.Outcome, error) {
		runner, err := once()
		if err != nil {
			return report.Outcome{}, err
		}
		return runner(ctx, run)
	}
}
