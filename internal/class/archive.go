package class

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"slide2048/internal/text/fact"
)

// A load is what reading an archive costs, together with those inside it.
type load struct {
	entries  int64
	unpacked int64 // bytes of the archives in it, and of all that a tar must pass over
	kept     int64 // bytes of its sources
}

// An archive inside another has limits of its own, so that no student can use up those of the class.
var (
	mostForClass   = load{entries: 200_000, unpacked: 4 << 30, kept: 256 << 20}
	mostForStudent = load{entries: 20_000, unpacked: 256 << 20, kept: 32 << 20}
)

const maxDepth = 3

var (
	errTooDeep = fact.NewError("archive.too-deep", maxDepth)
	errDamaged = fact.NewError("archive.damaged")
)

func isArchive(name string) bool {
	return slices.ContainsFunc([]string{".zip", ".tar", ".tar.gz", ".tgz"}, func(end string) bool {
		return strings.HasSuffix(strings.ToLower(name), end)
	})
}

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
	r := &archiveReader{most: mostForClass, mostInside: mostForStudent, depth: 1}
	return r.read(name, io.NewSectionReader(file, 0, size))
}

// An archiveReader reads one archive.
type archiveReader struct {
	used, most, mostInside load
	depth                  int
}

// excess tells which limit the archive has passed, if any.
func (r *archiveReader) excess() error {
	switch {
	case r.used.entries > r.most.entries:
		return fact.NewError("archive.too-many", r.most.entries)
	case r.used.unpacked > r.most.unpacked:
		return fact.NewError("archive.too-large", r.most.unpacked>>20)
	case r.used.kept > r.most.kept:
		return fact.NewError("archive.too-much-source", r.most.kept>>20)
	}
	return nil
}

func (r *archiveReader) read(name string, file *io.SectionReader) ([]entry, error) {
	switch strings.ToLower(path.Ext(name)) {
	case ".zip":
		return r.readZip(file)
	case ".tar":
		return r.readTar(file)
	}
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, errDamaged
	}
	return r.readTar(unzipped)
}

func (r *archiveReader) readTar(file io.Reader) (entries []entry, _ error) {
	archive := tar.NewReader(file)
	open := func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, errDamaged
		}
		r.used.entries++
		r.used.unpacked += min(header.Size, r.most.unpacked+1)
		if r.excess() == nil && (header.Typeflag == tar.TypeReg || header.Typeflag == tar.TypeDir) {
			file := member{name: readable([]string{header.Name})[0], size: uint64(header.Size), open: open}
			entries = append(entries, r.readMember(file)...)
		}
		if err := r.excess(); err != nil {
			return nil, err
		}
	}
}

// A member is a file of an archive. Both kinds of archive hold it to its stated size.
type member struct {
	name   string
	size   uint64
	open   openFunc
	stored *io.SectionReader // its bytes, if they need no unpacking
}

func (r *archiveReader) readMember(m member) []entry {
	name := path.Clean("/" + m.name)[1:]
	switch {
	case name == "":
		return nil
	case isLitter(name):
		return folderOfLitter(name)
	case strings.HasSuffix(m.name, "/"):
		return []entry{{path: name + "/"}}
	case isArchive(name):
		below, err := r.readInner(m)
		return nest(name, below, err)
	}
	e := readEntry(name, m.open)
	r.used.kept += int64(len(e.content))
	if e.err != nil {
		e.err = inPlainWords(e.err)
	}
	return []entry{e}
}

// readInner reads an archive inside this one. Only one at a time is in memory.
func (r *archiveReader) readInner(m member) ([]entry, error) {
	if r.depth >= maxDepth {
		return nil, errTooDeep
	}
	inner := &archiveReader{most: r.mostInside, mostInside: r.mostInside, depth: r.depth + 1}
	file := m.stored
	if file == nil {
		if m.size > uint64(inner.most.unpacked) {
			return nil, fact.NewError("archive.too-large", inner.most.unpacked>>20)
		}
		r.used.unpacked += int64(m.size)
		content, err := m.unpack()
		if err != nil {
			return nil, inPlainWords(err)
		}
		file = io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))
	}
	entries, err := inner.read(m.name, file)
	r.used.entries += min(inner.used.entries, inner.most.entries)
	r.used.unpacked += min(inner.used.unpacked, inner.most.unpacked)
	if err == nil {
		r.used.kept += inner.used.kept
	}
	return entries, err
}

func (m member) unpack() ([]byte, error) {
	file, err := m.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := make([]byte, m.size)
	_, err = io.ReadFull(file, content)
	return content, err
}

// inPlainWords takes any error of the unpacking itself for damage.
func inPlainWords(err error) error {
	if _, isWorded := errors.AsType[*fact.Error](err); isWorded {
		return err
	}
	return errDamaged
}
