package native

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

const compileTime = 30 * time.Second

// A compiler is gcc or Clang, set up for one language.
type compiler struct {
	args      []string // the command, and the flags of every build
	libraries []string
	language  source.Language

	fillsUnset bool     // whether it knows fillGarbage and fillZero
	dumps      bool     // whether it knows dumpFlag
	sanitizers []string // the flags of the Watched variant; nil if none work
}

// findCompiler returns the command in $CC, or else the first C compiler on PATH.
// The same one compiles C++, unless $CXX names another.
func findCompiler(language source.Language) ([]string, error) {
	variable := "CC"
	if language == source.CPP && os.Getenv("CXX") != "" {
		variable = "CXX"
	}
	if setting := strings.TrimSpace(os.Getenv(variable)); setting != "" {
		if args := splitCommand(setting); args != nil {
			return args, nil
		}
		return nil, fmt.Errorf("%s is %q, which is no program that can be run", variable, setting)
	}
	for _, name := range []string{"cc", "gcc", "clang"} {
		if args := splitCommand(name); args != nil {
			return args, nil
		}
	}
	return nil, errors.New("found no C compiler; install gcc or clang, or name one in CC")
}

// splitCommand takes the longest start of line that names a program for its
// path, which may thus have spaces. It returns nil if there is none.
func splitCommand(line string) []string {
	for end := len(line); end > 0; end = strings.LastIndexByte(line[:end], ' ') {
		path, err := exec.LookPath(strings.Trim(line[:end], `"'`))
		if err == nil {
			path, err = filepath.Abs(path) // It will run in another folder.
		}
		if err == nil {
			return append([]string{path}, strings.Fields(line[end:])...)
		}
	}
	return nil
}

// mainFile is what the source is called for the compiler.
func (c *compiler) mainFile() string { return "main" + string(c.language) }

// invoke runs the compiler in dir.
func (c *compiler) invoke(ctx context.Context, dir string, args ...string) (report.Outcome, error) {
	return Command{Args: capped(slices.Concat(c.args, args)...), Dir: dir, Env: environment(dir), Time: compileTime}.run(ctx, "")
}

// environment keeps temporary files in dir, and messages in the English that is parsed.
func environment(dir string) []string { return []string{"TMPDIR=" + dir, "LC_ALL=C"} }

var (
	// Neither matches a quoted line of the source, which is indented.
	rejection = regexp.MustCompile(`(?m)^\S.*(?:error: |undefined reference)`)
	breakdown = regexp.MustCompile(
		`(?m)^(?:\S.*)?(?:out of memory|memory exhausted|No space left|internal compiler error|signal terminated|cannot execute)`,
	)
)

// compile makes a program of a file in dir. It returns the program's path, or
// "" if the compiler finds fault with the file.
func (c *compiler) compile(ctx context.Context, dir, file, name string, flags ...string) (path, printed string, err error) {
	name += ".exe" // Windows needs the suffix, and others do not mind.
	outcome, err := c.invoke(ctx, dir, slices.Concat(flags, []string{"-o", name, file}, c.libraries)...)
	switch printed = outcome.Output + outcome.Stderr; {
	case err != nil:
		return "", "", err
	case outcome.Fault == "":
		return filepath.Join(dir, name), printed, nil
	case outcome.Fault == judge.TimeLimit:
		return "", "", errors.New("the compiler took too long and was stopped")
	case len(outcome.Stderr) == report.MaxOutput && !slices.Contains(flags, "-w"):
		// Warnings may have crowded out the errors.
		return c.compile(ctx, dir, file, name, slices.Concat(flags, []string{"-w"})...)
	case rejection.MatchString(printed) && !breakdown.MatchString(printed):
		return "", printed, nil
	}
	return "", "", fmt.Errorf("the compiler %s failed: %s", c.args[0], gist(printed))
}

// gist returns the line that best says why a compiler has failed.
func gist(printed string) string {
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	return cmp.Or(lines[max(0, slices.IndexFunc(lines, breakdown.MatchString))], "it gave no reason")
}
