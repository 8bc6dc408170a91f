// Slide2048 answers the judge exercise of sliding a 2048 board down N times,
// serves the page that explains it, and checks students' programs.
// Run "slide2048 -h" for its commands; docs/command.md is the manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"slide2048/internal/text/words"
)

// version is set by make.
var version = "development"

const usage = `slide2048 slides a 4x4 board of 2048 tiles down N times and counts the spaces.

Usage:
  slide2048 serve [-addr HOST:PORT]           serve the page
  slide2048 site DIR                          write the page to a folder, for a static host
  slide2048 solve [-steps] [FILE...]          answer cases from files or standard input
  slide2048 check [-json] FILE|FOLDER|ZIP...  judge C and C++ programs, unsandboxed
  slide2048 check [-json] -- COMMAND [ARG...] judge a program in any language, unsandboxed
  slide2048 gen [-seed S] [-count K] DIR      write test files for a judge
  slide2048 version

Run "slide2048 COMMAND -h" for a command's flags.
`

// A misuse is an error in the command line.
type misuse string

func (m misuse) Error() string { return string(m) }

// errReported makes the exit status 1 when all has been said already.
var errReported = errors.New("reported")

func main() {
	err := run(os.Args[1:])
	_, misused := errors.AsType[misuse](err)
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return
	case misused:
		warn("%v\nRun \"slide2048 -h\" for help.", err)
		os.Exit(2)
	case errors.Is(err, context.Canceled):
		os.Exit(130) // as a shell reports Ctrl-C
	case !errors.Is(err, errReported):
		warn("%v", err)
	}
	os.Exit(1)
}

func run(args []string) error {
	if len(args) == 0 {
		return misuse("expected a command: serve, site, solve, check or gen")
	}
	command, args := args[0], args[1:]
	switch command {
	case "serve":
		return serve(args)
	case "site":
		return writeSite(args)
	case "solve":
		return solve(args)
	case "check":
		return check(args)
	case "gen":
		return gen(args)
	case "help", "-h", "-help", "--help":
		_, err := fmt.Print(usage)
		return err
	case "version", "-version", "--version":
		_, err := fmt.Println("slide2048", version)
		return err
	default:
		return misuse(fmt.Sprintf("%q is not a command; expected serve, site, solve, check or gen", command))
	}
}

// tell words facts. The command speaks English only.
var tell = words.English.Tell

func warn(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "slide2048: "+format+"\n", args...)
}

// interruptible returns a context that ends on Ctrl-C and similar signals, so
// that the caller can clean up.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
