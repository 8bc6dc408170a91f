package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"
)

// Limits for an archive, together with those inside it.
const (
	maxArchive  = 1 << 30   // bytes of its file
	maxUnpacked = 256 << 20 // bytes of the sources and archives in it; nothing else is unpacked
	maxEntries  = 20000
	maxDepth    = 3
)

var (
	errTooLarge = fmt.Errorf("the archive is larger than %d MB, or unpacks to more than %d MB", maxArchive>>20, maxUnpacked>>20)
	errTooMany  = fmt.Errorf("the archive has more than %d files", maxEntries)
	errTooDeep  = fmt.Errorf("archives are nested more than %d deep", maxDepth)
)

// A budget is what may still be unpacked.
type budget struct{ bytes, entries int }

func readZipFile(name string) ([]entry, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	} else if info.Size() > maxArchive {
		return nil, errTooLarge
	}
	return (&budget{maxUnpacked, maxEntries}).readZip(file, info.Size(), 1)
}

func (b *budget) readZip(file io.ReaderAt, size int64, depth int) (entries []entry, err error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	} else if len(archive.File) > b.entries {
		return nil, errTooMany
	}
	b.entries -= len(archive.File)
	var names []string
	for _, f := range archive.File {
		names = append(names, f.Name)
	}
	for i, name := range readable(names) {
		// Only now is a backslash sure not to be half of a character.
		f, name := archive.File[i], strings.ReplaceAll(name, `\`, "/")
		isFolder := strings.HasSuffix(name, "/")
		switch name = path.Clean("/" + name)[1:]; {
		case name == "" || isLitter(name):
		case isFolder:
			entries = append(entries, entry{path: name + "/"})
		case isZip(name):
			below, err := b.readInner(f, depth+1)
			entries = append(entries, nest(name, below, err)...)
		default:
			e := readEntry(name, f.Open)
			entries, b.bytes = append(entries, e), b.bytes-len(e.content)
		}
		if b.bytes < 0 {
			return nil, errTooLarge
		}
	}
	return entries, nil
}

func (b *budget) readInner(f *zip.File, depth int) ([]entry, error) {
	switch {
	case depth > maxDepth:
		return nil, errTooDeep
	case f.UncompressedSize64 > uint64(b.bytes): // Package zip holds a file to its stated size.
		return nil, errTooLarge
	}
	content, err := readUpTo(f.Open, b.bytes)
	if b.bytes -= len(content); err != nil {
		return nil, err
	}
	return b.readZip(bytes.NewReader(content), int64(len(content)), depth)
}
