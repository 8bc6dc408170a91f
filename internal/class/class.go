// Package class finds the programs in what a teacher has: files, folders, and
// zip archives as a course site exports them. Archives are read in memory, so
// no path in one is ever written to.
package class

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// A Submission is one program.
type Submission struct {
	Name    string // its path, through archives as if they were folders
	Student string
	Content []byte // cut off a byte after source.MaxSize
	Err     error  // why it could not be read
}

// A Class is what was handed in.
type Class struct {
	Submissions []Submission
	NoSource    []Submission // of the students who have no program; only Name and Student are set
}

// Collect reads files, folders, zip archives, patterns such as *.c, and "-" for
// standard input. A file that is named is a program, whatever its extension.
func Collect(args []string) (c Class) {
	for _, arg := range args {
		for _, name := range expand(arg) {
			c.add(name)
		}
	}
	return c
}

// expand does what the shells of Windows leave to the program.
func expand(pattern string) []string {
	if _, err := os.Lstat(pattern); err != nil {
		if matches, _ := filepath.Glob(pattern); matches != nil {
			return matches
		}
	}
	return []string{pattern}
}

func (c *Class) add(name string) {
	info, err := os.Stat(name)
	var entries []entry
	switch {
	case name == "-":
		content, err := readSource(func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil })
		c.Submissions = append(c.Submissions, Submission{Name: "stdin", Content: content, Err: err})
		return
	case err != nil:
	case info.IsDir():
		entries, err = readFolder(name)
	case isArchive(name):
		entries, err = readArchiveFile(name)
	default:
		content, err := readSource(opener(name))
		c.Submissions = append(c.Submissions, Submission{name, studentOf(filepath.Base(name)), content, err})
		return
	}
	if err != nil {
		c.Submissions = append(c.Submissions, Submission{Name: name, Student: studentOf(filepath.Base(name)), Err: withoutPath(err)})
		return
	}
	c.addEntries(name, entries)
}

// An Upload is a file that a browser offers.
type Upload struct {
	Path string // with slashes
	Size int64
	io.ReaderAt
}

// FromUploads takes several files as if they were in one folder.
func FromUploads(uploads []Upload) (c Class) {
	var entries []entry
	for _, u := range uploads {
		switch {
		case isLitter(u.Path):
			entries = append(entries, folderOfLitter(u.Path)...)
		case isArchive(u.Path):
			below, err := readArchive(u.Path, u, u.Size)
			entries = append(entries, nest(u.Path, below, err)...)
		default:
			entries = append(entries, readEntry(u.Path, func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(u, 0, u.Size)), nil }))
		}
	}
	c.addEntries("", entries)
	return c
}

func (c *Class) addEntries(root string, entries []entry) {
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	level, isOneProject := studentsLevel(entries)
	owner := cmp.Or(strings.TrimSuffix(level, "/"), filepath.ToSlash(root))
	var absent []Submission
	handedIn := map[string]bool{}
	for _, e := range entries {
		place, student := placeOf(e, level)
		if isOneProject {
			place, student = strings.TrimSuffix(level, "/"), studentOf(path.Base(owner))
		}
		if e.isSubmission() {
			c.Submissions, handedIn[student] = append(c.Submissions, Submission{filepath.Join(root, e.path), student, e.content, e.err}), true
		} else if student != "" && !slices.ContainsFunc(absent, func(s Submission) bool { return s.Student == student }) {
			absent = append(absent, Submission{Name: filepath.Join(root, place), Student: student})
		}
	}
	if len(handedIn)+len(absent) == 0 && owner != "" {
		absent = []Submission{{Name: cmp.Or(root, owner), Student: studentOf(path.Base(owner))}}
	}
	c.NoSource = append(c.NoSource, slices.DeleteFunc(absent, func(s Submission) bool { return handedIn[s.Student] })...)
}

// An entry is a file or a folder below one that was named.
type entry struct {
	path     string // with slashes, and one at the end for a folder or an archive
	isSource bool
	content  []byte
	err      error
}

// isSubmission counts what could not be read, since it may hold a program.
func (e entry) isSubmission() bool { return e.isSource || e.err != nil }

// isLitter reports whether a path leads through what a system or an IDE leaves behind.
func isLitter(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), isLitterName) }

func isLitterName(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "CMakeFiles"
}

// folderOfLitter returns the folder that some litter is in, since that may be all there is of a student.
func folderOfLitter(name string) []entry {
	parts := strings.Split(name, "/")
	if parts = parts[:slices.IndexFunc(parts, isLitterName)]; len(parts) > 0 {
		return []entry{{path: strings.Join(parts, "/") + "/"}}
	}
	return nil
}

// readEntry reads a file if it is a source. Notepad adds .txt to a name.
func readEntry(name string, open func() (io.ReadCloser, error)) entry {
	e := entry{path: name}
	if _, e.isSource = source.LanguageOf(strings.TrimSuffix(strings.ToLower(name), ".txt")); e.isSource {
		e.content, e.err = readSource(open)
	} else if ext := strings.ToLower(path.Ext(name)); ext == ".rar" || ext == ".7z" {
		e.err = fact.NewError("archive.other-kind")
	}
	return e
}

func readSource(open func() (io.ReadCloser, error)) ([]byte, error) {
	return readUpTo(open, source.MaxSize+1)
}

func readUpTo(open func() (io.ReadCloser, error), limit int) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

// withoutPath leaves out the name, which a Submission has already.
func withoutPath(err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		return inPath.Err
	}
	return err
}
