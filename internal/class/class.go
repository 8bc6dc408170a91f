// Package class finds the programs in what a teacher has: files, folders, and
// zip archives as a course site exports them. Archives are read in memory, so
// no path in one is ever written to.
package class

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
)

// A Submission is one program.
type Submission struct {
	Name    string // its path, through archives as if they were folders
	Content []byte // cut off a byte after source.MaxSize
	Err     error  // why it could not be read
}

// A Class is what was handed in.
type Class struct {
	Submissions []Submission
	NoSource    []string // the students' folders and archives that hold no program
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
		c.Submissions = append(c.Submissions, Submission{"stdin", content, err})
		return
	case err != nil:
	case info.IsDir():
		entries, err = readFolder(name)
	case isZip(name):
		entries, err = readZipFile(name)
	default:
		content, err := readSource(opener(name))
		c.Submissions = append(c.Submissions, Submission{name, content, err})
		return
	}
	if err != nil {
		c.Submissions = append(c.Submissions, Submission{Name: name, Err: withoutPath(err)})
		return
	}
	c.addEntries(name, entries)
}

func (c *Class) addEntries(root string, entries []entry) {
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	if !slices.ContainsFunc(entries, entry.isSubmission) {
		c.NoSource = append(c.NoSource, root)
		return
	}
	for _, e := range entries {
		if e.isSubmission() {
			c.Submissions = append(c.Submissions, Submission{filepath.Join(root, e.path), e.content, e.err})
		}
	}
	for _, student := range withoutSource(entries) {
		c.NoSource = append(c.NoSource, filepath.Join(root, student))
	}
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

// withoutSource returns the students who have no program. Students are the
// folders at the first level that has more than one.
func withoutSource(entries []entry) []string {
	for level := ""; ; {
		var folders []string
		handedIn := map[string]bool{}
		for _, e := range entries {
			rest, isBelow := strings.CutPrefix(e.path, level)
			name, _, isFolder := strings.Cut(rest, "/")
			if isBelow && isFolder {
				folders = append(folders, level+name)
				handedIn[level+name] = handedIn[level+name] || e.isSubmission()
			}
		}
		if folders = slices.Compact(folders); len(folders) != 1 || !handedIn[folders[0]] {
			return slices.DeleteFunc(folders, func(name string) bool { return handedIn[name] })
		}
		level = folders[0] + "/"
	}
}

// isLitter reports whether a path leads through what a system or an IDE leaves behind.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "__MACOSX" || part == "CMakeFiles"
	})
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// readEntry reads a file if it is a source.
func readEntry(name string, open func() (io.ReadCloser, error)) entry {
	e := entry{path: name}
	if _, e.isSource = source.LanguageOf(name); e.isSource {
		e.content, e.err = readSource(open)
	} else if ext := strings.ToLower(path.Ext(name)); ext == ".rar" || ext == ".7z" {
		e.err = errors.New("only zip archives can be read; unpack this one first")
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
