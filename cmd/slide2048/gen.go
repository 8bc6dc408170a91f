package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
)

const genHelp = `Usage: slide2048 gen [-seed S] [-count K] [-force] DIR

Writes 001.in, 001.out and so on into DIR, one case to a pair. The cases that
expose the most mistakes come first. The same seed gives the same files.`

const maxCount = 10000

func gen(args []string) error {
	flags := flag.NewFlagSet("gen", flag.ContinueOnError)
	seed := flags.Int64("seed", 1, "`number` that decides the cases")
	count := flags.Int("count", 20, "`number` of cases")
	force := flags.Bool("force", false, "overwrite files that exist")
	before, after, err := parse(flags, genHelp, args)
	dirs := slices.Concat(before, after)
	switch {
	case err != nil:
		return err
	case len(dirs) != 1:
		return misuse("gen takes one directory")
	case *count < 1 || *count > maxCount:
		return misuse(fmt.Sprintf("gen: -count is %d; expected 1 to %d", *count, maxCount))
	}

	type file struct{ path, text string }
	var files []file
	digits := max(3, len(strconv.Itoa(*count)))
	for c := range mistakes.Strongest(uint64(*seed)) {
		stem := filepath.Join(dirs[0], fmt.Sprintf("%0*d", digits, len(files)/2+1))
		files = append(files, file{stem + ".in", c.String()}, file{stem + ".out", judge.FormatAnswer(c.Solve())})
		if len(files) == 2**count {
			break
		}
	}
	for _, f := range files {
		if _, err := os.Lstat(f.path); err == nil && !*force {
			return fmt.Errorf("%s exists, so nothing was written; use another directory, or -force to overwrite", f.path)
		}
	}
	if err := os.MkdirAll(dirs[0], 0o777); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(f.path, []byte(f.text), 0o666); err != nil {
			return err
		}
	}
	return nil
}
