package class

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"slide2048/internal/text/fact"
)

// Limits for an archive, together with those inside it.
const (
	maxArchive  = 1 << 30   // bytes of its file
	maxUnpacked = 256 << 20 // bytes of the sources and archives in it; nothing else is unpacked
	maxEntries  = 20000
	maxDepth    = 3
)

var (
	errTooLarge = fact.NewError("archive.too-large", maxArchive>>20, maxUnpacked>>20)
	errTooMany  = fact.NewError("archive.too-many", maxEntries)
	errTooDeep  = fact.NewError("archive.too-deep", maxDepth)
	errDamaged  = fact.NewError("archive.damaged")
)

func isArchive(name string) bool {
	return slices.ContainsFunc([]string{".zip", ".tar", ".tar.gz", ".tgz"}, func(end string) bool { return strings.HasSuffix(strings.ToLower(name), end) })
}

// A budget is what may still be unpacked.
type budget struct{ bytes, entries int }

func readArchiveFile(name string) ([]entry, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readArchive(name, file, info.Size())
}

func readArchive(name string, file io.ReaderAt, size int64) ([]entry, error) {
	if size > maxArchive {
		return nil, errTooLarge
	}
	return (&budget{maxUnpacked, maxEntries}).read(name, file, size, 1)
}

func (b *budget) read(name string, file io.ReaderAt, size int64, depth int) ([]entry, error) {
	if name = strings.ToLower(name); strings.HasSuffix(name, ".zip") {
		return b.readZip(file, size, depth)
	}
	var stream io.Reader = io.NewSectionReader(file, 0, size)
	if !strings.HasSuffix(name, ".tar") {
		var err error
		if stream, err = gzip.NewReader(stream); err != nil {
			return nil, errDamaged
		}
	}
	return b.readTar(tar.NewReader(stream), depth)
}

func (b *budget) readZip(file io.ReaderAt, size int64, depth int) (entries []entry, err error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errDamaged
	} else if len(archive.File) > b.entries {
		return nil, errTooMany
	}
	b.entries -= len(archive.File)
	var names []string
	for _, f := range archive.File {
		names = append(names, cmp.Or(unicodePath(f), f.Name))
	}
	for i, name := range readable(names) {
		// Only now is a backslash sure not to be half of a character.
		f := archive.File[i]
		if entries = append(entries, b.readMember(strings.ReplaceAll(name, `\`, "/"), f.UncompressedSize64, f.Open, depth)...); b.bytes < 0 {
			return nil, errTooLarge
		}
	}
	return entries, nil
}

// unicodePath returns the name in Info-ZIP's field 0x7075, unless the file has been renamed since.
func unicodePath(f *zip.File) string {
	const id, header = 0x7075, 5 // a version, and the checksum of the other name
	for extra := f.Extra; len(extra) >= 4; {
		field := extra[4:min(len(extra), 4+int(binary.LittleEndian.Uint16(extra[2:])))]
		if binary.LittleEndian.Uint16(extra) == id && len(field) > header && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return string(field[header:])
		}
		extra = extra[4+len(field):]
	}
	return ""
}

func (b *budget) readTar(archive *tar.Reader, depth int) (entries []entry, _ error) {
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, errDamaged
		}
		if b.entries--; b.entries < 0 {
			return nil, errTooMany
		}
		left := int64(b.bytes) - header.Size // What is passed over must be unpacked too.
		if left >= 0 && (header.Typeflag == tar.TypeReg || header.Typeflag == tar.TypeDir) {
			open := func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
			entries = append(entries, b.readMember(readable([]string{header.Name})[0], uint64(header.Size), open, depth)...)
		}
		if b.bytes = int(max(-1, min(int64(b.bytes), left))); b.bytes < 0 {
			return nil, errTooLarge
		}
	}
}

// readMember reads one file of an archive. Both packages hold a file to its stated size.
func (b *budget) readMember(name string, size uint64, open func() (io.ReadCloser, error), depth int) []entry {
	isFolder := strings.HasSuffix(name, "/")
	switch name = path.Clean("/" + name)[1:]; {
	case name == "":
		return nil
	case isLitter(name):
		return folderOfLitter(name)
	case isFolder:
		return []entry{{path: name + "/"}}
	case !isArchive(name):
		e := readEntry(name, open)
		b.bytes -= len(e.content)
		return []entry{e}
	case depth >= maxDepth:
		return nest(name, nil, errTooDeep)
	case size > uint64(b.bytes):
		return nest(name, nil, errTooLarge)
	}
	content, err := readUpTo(open, b.bytes)
	if b.bytes -= len(content); err != nil {
		return nest(name, nil, errDamaged)
	}
	below, err := b.read(name, bytes.NewReader(content), int64(len(content)), depth+1)
	return nest(name, below, err)
}
