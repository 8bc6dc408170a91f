package program

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const compileLimit = 30 * time.Second

// A Build is the result of compiling a C file.
type Build struct {
	Program  *Command // nil if the file does not compile
	Messages string   // the compiler's errors and warnings
}

// FindCompiler returns the command in $CC, or else the first C compiler on PATH.
func FindCompiler() ([]string, error) {
	if cc := strings.Fields(os.Getenv("CC")); len(cc) > 0 {
		return cc, nil
	}
	for _, name := range []string{"cc", "gcc", "clang"} {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, nil
		}
	}
	return nil, errors.New("found no C compiler; install gcc or clang, or name one in CC")
}

// Compile builds a C file with the judge's flags. Everything that the compiler
// and later the program write by default goes into dir.
func Compile(ctx context.Context, compiler []string, file, dir string) (Build, error) {
	if strings.HasPrefix(file, "-") || strings.HasPrefix(file, "@") {
		file = "./" + file // Otherwise the compiler takes it for options.
	}
	binary := filepath.Join(dir, "program.exe") // Windows needs the suffix, and others do not mind.
	env := []string{"TMPDIR=" + dir}
	args := slices.Concat(compiler, []string{"-O2", "-std=c99", "-Wall", "-Wno-unused-variable", "-Wno-unused-result", "-o", binary, "-x", "c", file, "-lm"})
	outcome, err := Command{Args: args, Env: env}.Run(ctx, "", compileLimit)
	build := Build{Messages: outcome.Output + outcome.Stderr}
	switch {
	case err == nil && outcome.Fault == "":
		build.Program = &Command{Args: []string{binary}, Dir: dir, Env: env}
	case build.Messages == "":
		build.Messages = "the compiler was stopped: " + string(outcome.Fault) + "\n"
	}
	return build, err
}
