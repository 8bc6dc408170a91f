package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
)

// parse reads the flags, wherever they stand before a "--". It returns the
// other arguments before the "--", and those after it.
func parse(flags *flag.FlagSet, help string, args []string) (before, after []string, err error) {
	if i := slices.Index(args, "--"); i >= 0 {
		args, after = args[:i], args[i+1:]
	}
	flags.SetOutput(io.Discard)
	for {
		switch err := flags.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			fmt.Print(help, "\n\nFlags:\n")
			flags.SetOutput(os.Stdout)
			flags.PrintDefaults()
			return nil, nil, err
		case err != nil:
			return nil, nil, misuse(flags.Name() + ": " + err.Error())
		case flags.NArg() == 0:
			return before, after, nil
		}
		before, args = append(before, flags.Arg(0)), flags.Args()[1:]
	}
}
