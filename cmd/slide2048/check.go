package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine"
	"slide2048/internal/examine/native"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

var checkHelp = fmt.Sprintf(`Usage: slide2048 check [-json | -csv] [-o FILE] [-timeout 2s] FILE|FOLDER|ZIP...
       slide2048 check [-json | -csv] [-o FILE] [-timeout 2s] -- COMMAND [ARG...]

Runs each program on about a thousand cases, one case a run. For a program that
fails, it prints the smallest failing input and the likely mistake. C and C++
are compiled with $CC, or else cc, gcc or clang. Folders and zip archives are
searched for sources, and "-" is standard input.

On Linux, a program may use %d MB of memory and the compiler %d MB. On other
systems, memory is not limited.

Programs run unsandboxed, with all your rights. For code that you do not trust,
or without a compiler, use "Mark a class" in the page that "slide2048 serve" serves.`, native.MemoryMB, native.AddressSpaceMB)

// A result is all that was learned about one program.
type result struct {
	name, student  string
	isStudentsLast bool
	report.Finding
	err error // why it has no verdict
}

// An examiner judges programs, one after the other.
type examiner struct {
	machine           native.Machine
	timeout, deadline time.Duration
	known             map[source.File]report.Finding // by a file's text, and the extension of its name
}

// trouble words the error. One of the system's is passed on as it is.
func (r result) trouble() fact.Fact {
	if known, ok := errors.AsType[*fact.Error](r.err); ok {
		return known.Fact
	}
	return fact.Of("verbatim", r.err)
}

func check(args []string) (err error) {
	e := examiner{known: map[source.File]report.Finding{}}
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print one JSON object for each program")
	asCSV := flags.Bool("csv", false, "print one row of a spreadsheet for each program")
	outName := flags.String("o", "", "write to this `file`, and not to standard output")
	flags.DurationVar(&e.timeout, "timeout", 2*time.Second, "CPU `time` allowed for one case")
	flags.DurationVar(&e.deadline, "deadline", 10*time.Minute, "`time` after which a program is left without a verdict")
	paths, command, err := parse(flags, checkHelp, args)
	switch {
	case err != nil:
		return err
	case (len(paths) == 0) == (len(command) == 0):
		return misuse("check takes either files, folders and zip archives, or -- and a command")
	case e.timeout <= 0 || e.deadline <= 0:
		return misuse("check: -timeout and -deadline must be above zero, as in -timeout 2s")
	case *asJSON && *asCSV:
		return misuse("check takes -json or -csv, not both")
	}
	var submissions class.Class
	judgeOne := e.judgeSource
	if len(command) == 0 {
		submissions = class.Collect(paths)
	} else {
		submissions = class.Class{Submissions: []class.Submission{{Name: strings.Join(command, " ")}}, Rosters: []mark.Roster{{}}}
		judgeOne = e.commandJudge(command)
	}
	file := os.Stdout
	if _, isSource := source.LanguageOf(*outName); isSource || slices.Contains(paths, *outName) {
		return misuse("check: -o names the file for the results, and would overwrite " + *outName)
	} else if *outName != "" {
		if file, err = os.Create(*outName); err != nil {
			return err
		}
		defer func() { err = cmp.Or(file.Close(), err) }()
	}
	var out format = &textFormat{out: file}
	if *asJSON {
		out = jsonFormat{file}
	} else if *asCSV {
		out = newCSVFormat(file)
	}
	return e.mark(submissions, judgeOne, out)
}

// A judgeFunc judges one program.
type judgeFunc func(context.Context, class.Submission, examine.Meter) (report.Finding, error)

// mark judges a class. One program that cannot be judged does not stop the rest.
func (e *examiner) mark(c class.Class, judgeOne judgeFunc, out format) (status error) {
	ctx, stop := interruptible()
	defer stop()
	owners, noSource := c.Owners()
	for i, s := range c.Submissions {
		r := e.examine(ctx, s, judgeOne)
		r.student, r.isStudentsLast = owners[i], !slices.Contains(owners[i+1:], owners[i])
		if r.LacksAFunction() {
			r.Finding = r.Beside(c.Beside(i))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if r.err != nil {
			warn("%s", charset.Printable(r.name+": "+tell(r.trouble())))
		}
		if err := out.print(r); err != nil {
			return err
		}
		if r.Verdict != judge.Accepted {
			status = errReported
		}
	}
	if err := out.finish(noSource); err != nil {
		return err
	}
	if len(noSource) > 0 {
		return errReported
	}
	return status
}

func (e *examiner) examine(ctx context.Context, s class.Submission, judgeOne judgeFunc) result {
	if s.Err != nil {
		return result{name: s.Name, err: s.Err}
	}
	ctx, cancel := native.WithDeadline(ctx, e.deadline, fmt.Errorf("no verdict after %v; -deadline allows more", e.deadline))
	defer cancel()
	progress, erase := showProgress(s.Name)
	defer erase()
	finding, err := judgeOne(ctx, s, progress)
	if err != nil {
		return result{name: s.Name, err: err}
	}
	return result{name: s.Name, Finding: finding}
}

func (e *examiner) judgeSource(ctx context.Context, s class.Submission, progress examine.Meter) (report.Finding, error) {
	file, err := source.Open(s.Name, s.Content)
	if err != nil {
		return report.Refusal(fact.From(err)), nil
	}
	same := file
	same.Name = filepath.Ext(file.Name)
	if found, isKnown := e.known[same]; isKnown {
		return found, nil
	}
	found, err := e.judgeFile(ctx, file, progress)
	if err == nil {
		e.known[same] = found
	}
	return found, err
}

func (e *examiner) judgeFile(ctx context.Context, file source.File, progress examine.Meter) (report.Finding, error) {
	dir, err := os.MkdirTemp("", "slide2048-")
	if err != nil {
		return report.Finding{}, err
	}
	defer func() {
		if err := os.RemoveAll(dir); err != nil {
			warn("temporary files are left: %s", charset.Printable(err.Error()))
		}
	}()
	return examine.Examine(ctx, native.Toolchain{Machine: &e.machine, Dir: dir, Time: e.timeout}, file, progress)
}

func (e *examiner) commandJudge(args []string) judgeFunc {
	command := native.Command{Args: args, Time: e.timeout, MemoryMB: native.MemoryMB}
	return func(ctx context.Context, _ class.Submission, progress examine.Meter) (report.Finding, error) {
		return examine.Judge(ctx, command.Executable(), progress)
	}
}
