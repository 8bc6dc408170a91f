package native

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/source"
)

// This file finds out whether a compiler works, and what it can do.

const (
	fillGarbage = "-ftrivial-auto-var-init=pattern"
	fillZero    = "-ftrivial-auto-var-init=zero"
)

// The compiler must know these.
var (
	judgeFlags   = []string{"-O2", "-DONLINE_JUDGE", "-g"}
	warningFlags = []string{"-Wall", "-Wempty-body", "-Wshadow", "-Wno-unused-variable", "-Wno-unused-result", largeObjectFlag}
)

// dialects holds what differs between the languages.
var dialects = map[source.Language]struct {
	name, standard string
	libraries      []string
	optional       []string // flags for a compiler that knows them
}{
	source.C:   {"C", "-std=c99", []string{"-lm"}, []string{hideNames, keepLoops, "-Wno-error=declaration-missing-parameter-type"}},
	source.CPP: {"C++", "-std=gnu++17", []string{"-lstdc++", "-lm"}, []string{hideNames, keepLoops}},
}

const (
	// Otherwise the libraries may take a student's free or read for their own.
	hideNames = "-fvisibility=hidden"
	// Otherwise gcc drops the test of a loop whose last round reads outside an array.
	keepLoops = "-fno-aggressive-loop-optimizations"
)

// probe returns the compiler for a language, having tried it in dir.
func probe(ctx context.Context, dir string, language source.Language) (*compiler, error) {
	command, err := findCompiler(language)
	if err != nil {
		return nil, err
	}
	dialect := dialects[language]
	c := &compiler{args: slices.Concat(command, judgeFlags, []string{dialect.standard}), libraries: dialect.libraries, language: language}
	file := "probe" + string(language)
	if err := os.WriteFile(filepath.Join(dir, file), []byte("int main(void) { return 0; }\n"), 0o600); err != nil {
		return nil, err
	}
	works := func(flags ...string) error {
		path, printed, err := c.compile(ctx, dir, file, "probe", flags...)
		if err != nil {
			return err
		} else if path == "" {
			return fmt.Errorf("the compiler %s fails on an empty %s program: %s", command[0], dialect.name, gist(printed))
		}
		outcome, err := Command{Args: []string{path}, Dir: dir, Env: []string{sanitizerOptions}, Time: compileTime}.run(ctx, "")
		if err == nil && outcome.Fault != "" {
			return fmt.Errorf("the compiler %s makes programs that do not run: %s", command[0], gist(outcome.Stderr))
		}
		return err
	}
	knows := func(flags ...string) bool {
		outcome, err := c.invoke(ctx, dir, slices.Concat(flags, []string{"-Werror", "-fsyntax-only", file})...)
		return err == nil && outcome.Fault == ""
	}

	if err := works(warningFlags...); err != nil {
		return nil, err
	}
	for _, flag := range slices.Concat(dialect.optional, lenient.Flags[language]) {
		if knows(flag) {
			c.args = append(c.args, flag)
		}
	}
	c.fillsUnset, c.dumps = knows(fillZero), knows(dumpFlag)
	if i := slices.IndexFunc(sanitizerChoices, func(flags []string) bool { return works(flags...) == nil }); i >= 0 {
		c.sanitizers = sanitizerChoices[i]
	}
	return c, context.Cause(ctx) // What was cut short proves nothing.
}
