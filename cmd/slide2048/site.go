package main

import (
	"flag"
	"fmt"
	"os"
	"slices"

	"slide2048/internal/release/site"
	"slide2048/web"
)

const siteHelp = `Usage: slide2048 site [-force] DIR

Writes the page, which is built into this binary, into DIR. Any host of static
files can serve that folder, at any path.`

func writeSite(args []string) error {
	flags := flag.NewFlagSet("site", flag.ContinueOnError)
	force := flags.Bool("force", false, "write into a folder that is not empty, over files of the same name")
	before, after, err := parse(flags, siteHelp, args)
	dirs := slices.Concat(before, after)
	if err != nil {
		return err
	} else if len(dirs) != 1 {
		return misuse("site takes one directory")
	}
	if entries, _ := os.ReadDir(dirs[0]); len(entries) > 0 && !*force { // If it cannot be read, writing will say why.
		return fmt.Errorf("%s is not empty, so nothing was written; use another directory, or -force", dirs[0])
	}
	files, err := site.Assemble(web.Files)
	if err != nil {
		return err
	}
	return files.Write(dirs[0])
}
