// Package class finds the programs in what a teacher has, and whose they are:
// files, folders, and archives as a course system exports them. Archives are
// read in memory, so no path in one is ever written to.
package class

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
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
	Rosters     []mark.Roster // the first is the likeliest
}

// Collect reads files, folders, archives, patterns such as *.c, and "-" for standard
// input, as if they were in one folder. A file that is named is a program, whatever its extension.
func Collect(args []string) Class {
	root := &node{isFolder: true}
	for _, arg := range args {
		for _, name := range expand(arg) {
			root.children = append(root.children, readArgument(name))
		}
	}
	return classOf(root)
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

func readArgument(name string) *node {
	n := &node{name: filepath.Base(name), path: name}
	info, err := os.Stat(name)
	var entries []entry
	switch {
	case name == "-":
		n.name, n.path, n.isSource = "stdin", "stdin", true
		n.content, err = readSource(func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil })
	case err != nil:
	case info.IsDir():
		n.isFolder = true
		entries, err = readFolder(name)
	case isArchive(name):
		n.isFolder = true
		entries, err = readArchiveFile(name)
	default:
		n.isSource = true
		n.content, err = readSource(opener(name))
	}
	n.err = withoutPath(err)
	n.grow(entries)
	return n
}

// An Upload is a file that a browser offers.
type Upload struct {
	Path string // its folders are parted by slashes, on every system
	Size int64
	io.ReaderAt
}

// FromUploads takes several files as if they were in one folder.
func FromUploads(uploads []Upload) Class {
	var entries []entry
	for _, u := range uploads {
		switch {
		case isLitter(u.Path):
			entries = append(entries, folderOfLitter(u.Path)...)
		case isArchive(u.Path):
			below, err := readArchive(u.Path, u, u.Size)
			entries = append(entries, nest(u.Path, below, err)...)
		default:
			entries = append(entries, readEntry(u.Path, func() (io.ReadCloser, error) {
				return io.NopCloser(io.NewSectionReader(u, 0, u.Size)), nil
			}))
		}
	}
	root := &node{isFolder: true}
	root.grow(entries)
	return classOf(root)
}

func classOf(root *node) (c Class) {
	for i, n := range root.programs() {
		n.index = i
		c.Submissions = append(c.Submissions, Submission{n.path, n.content, n.err})
	}
	c.Rosters = rostersOf(root)
	return c
}

// Owners returns each submission's student in the likeliest roster, and the students who have none.
// The work of a group goes by one of its members.
func (c Class) Owners() (owners []string, noSource []mark.Student) {
	owners = make([]string, len(c.Submissions))
	for _, s := range c.Rosters[0].Students {
		for _, program := range s.Programs {
			owners[program] = s.Name
		}
		if len(s.Programs) == 0 {
			noSource = append(noSource, s)
		}
	}
	return owners, noSource
}

// Records returns the class as the page stores it, with no program checked.
func (c Class) Records(now time.Time) mark.Records {
	upload, sources := mark.Upload{}, map[string]source.File{}
	for i, roster := range c.Rosters {
		if i == 0 || !reflect.DeepEqual(roster.Students, c.Rosters[0].Students) { // The likeliest stands for any that is missing.
			upload.Rosters = append(upload.Rosters, roster)
		}
	}
	for _, s := range c.Submissions {
		f := mark.File{Path: s.Name}
		switch file, err := source.Open(s.Name, s.Content); {
		case s.Err != nil:
			f.Refusal = new(mark.Failure(s.Err))
		case err != nil:
			f.Refusal = new(report.Refusal(fact.From(err)))
		default:
			sum := sha256.Sum256(s.Content)
			f.Sum = hex.EncodeToString(sum[:])
			sources[f.Sum] = file
		}
		upload.Files = append(upload.Files, f)
	}
	return upload.Records(sources, now)
}

// Beside returns a few of the other files of a submission's student.
func (c Class) Beside(submission int) (others []source.File) {
	for _, s := range c.Rosters[0].Students {
		if !slices.Contains(s.Programs, submission) {
			continue
		}
		for _, other := range s.Programs {
			if other != submission && len(others) < report.MostBeside {
				// One that is no source defines nothing.
				file, _ := source.Open(filepath.Base(c.Submissions[other].Name), c.Submissions[other].Content)
				others = append(others, file)
			}
		}
	}
	return others
}
