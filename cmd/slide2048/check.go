package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"slide2048/internal/coach"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
	"slide2048/internal/program"
)

const checkHelp = `Usage: slide2048 check [-json] [-timeout 2s] FILE.c...
       slide2048 check [-json] [-timeout 2s] -- COMMAND [ARG...]

Runs each program on about a thousand cases, one case a run. For a program that
fails, it prints the smallest failing input and the likely mistake. C files are
compiled with $CC, or else cc, gcc or clang.

Programs run unsandboxed, with all your rights. Check code that you do not trust
in a container or a virtual machine.`

// A result is all that was learned about one program.
type result struct {
	name string
	coach.Report
	messages string // the compiler's
	remarks  []coach.Remark
}

func check(args []string) error {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print one JSON object for each program")
	limit := flags.Duration("timeout", coach.DefaultTimeLimit, "`time` allowed for one case")
	files, command, err := parse(flags, checkHelp, args)
	switch {
	case err != nil:
		return err
	case (len(files) == 0) == (len(command) == 0):
		return misuse("check takes either C files, or -- and a command")
	case *limit <= 0:
		return misuse("check: -timeout must be above zero, as in -timeout 2s")
	}
	ctx, stop := interruptible()
	defer stop()

	names, judgeOne := files, checkFile
	if len(command) > 0 {
		names = []string{strings.Join(command, " ")}
		judgeOne = func(ctx context.Context, name string, limit time.Duration) (result, error) {
			report, err := runChecker(ctx, name, program.Command{Args: command}, limit)
			return result{name: name, Report: report}, err
		}
	}
	var (
		results []result
		status  error
	)
	for _, name := range names {
		r, err := judgeOne(ctx, name, *limit)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if r.Verdict != judge.Accepted {
			status = errReported
		}
		if err != nil { // One unreadable file must not stop the marking of a class.
			warn("%v", err)
			r = result{name: name}
		} else if err := printResult(r, *asJSON, len(results) > 0); err != nil {
			return err
		}
		results = append(results, r)
	}
	if len(results) > 1 && !*asJSON {
		if _, err := fmt.Print("\n", summary(results)); err != nil {
			return err
		}
	}
	return status
}

func checkFile(ctx context.Context, name string, limit time.Duration) (r result, err error) {
	r = result{name: name, Report: coach.Report{Verdict: judge.CompileError}}
	source, err := readSource(name)
	if err != nil {
		return r, err
	}
	if len(source) > coach.MaxSource {
		r.messages = tell(fact.From(coach.ErrSourceTooLarge)) + "\n"
		return r, nil
	}
	compiler, err := program.FindCompiler()
	if err != nil {
		return r, err
	}
	dir, err := os.MkdirTemp("", "slide2048-")
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	build, err := program.Compile(ctx, compiler, name, dir)
	r.messages, r.remarks = build.Messages, coach.Inspect(string(source))
	if build.Program != nil {
		r.Report, err = runChecker(ctx, name, *build.Program, limit)
	}
	return r, err
}

// readSource reads enough of a file to tell whether it is too large.
func readSource(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, coach.MaxSource+1))
}

func runChecker(ctx context.Context, name string, command program.Command, limit time.Duration) (coach.Report, error) {
	checker := coach.Checker{Run: command.Run, TimeLimit: limit, Parallel: runtime.GOMAXPROCS(0)}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		width := 0
		show := func(line string) { width, _ = fmt.Fprintf(os.Stderr, "\r%-*s", width-1, line) }
		checker.Progress = func(done, total int) {
			if done%10 == 1 {
				show(fmt.Sprintf("%.50s: case %d of %d", name, done, total))
			}
		}
		show(fmt.Sprintf("%.50s: running", name))
		defer fmt.Fprint(os.Stderr, "\r")
		defer show("")
	}
	return checker.Check(ctx)
}
