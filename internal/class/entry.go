package class

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// An entry is a file or a folder, as a folder or an archive lists it.
type entry struct {
	path string // with slashes, and one at the end for a folder or an archive
	contents
}

// contents is what was read of a file.
type contents struct {
	isSource bool
	content  []byte // of a source, or of a file in which a course system names its students
	err      error
}

// isProgram counts what could not be read, since it may hold one.
func (c contents) isProgram() bool { return c.isSource || c.err != nil }

// isLitter reports whether a path leads through what a system or an IDE leaves behind.
func isLitter(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), isLitterName) }

func isLitterName(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "CMakeFiles"
}

// folderOfLitter returns the folder that some litter is in, since that may be all there is of a student.
func folderOfLitter(name string) []entry {
	parts := strings.Split(name, "/")
	parts = parts[:slices.IndexFunc(parts, isLitterName)]
	if len(parts) == 0 {
		return nil
	}
	return []entry{{path: strings.Join(parts, "/") + "/"}}
}

// nest returns a folder or an archive, and what was read from it.
func nest(name string, below []entry, err error) []entry {
	entries := []entry{{name + "/", contents{err: withoutPath(err)}}}
	for _, e := range below {
		e.path = name + "/" + e.path
		entries = append(entries, e)
	}
	return entries
}

// An openFunc opens a file, wherever it lies.
type openFunc func() (io.ReadCloser, error)

// addedByEditors is what Notepad, TextEdit and Word put after a name.
const addedByEditors = `\.(txt|rtf|docx?)`

var editorsEnding = regexp.MustCompile(addedByEditors + `$`)

// readEntry reads a file only if it is of use.
func readEntry(name string, open openFunc) entry {
	const maxPage, maxMetadata = 16 * source.MaxSize, 32 << 20
	e, lower := entry{path: name}, strings.ToLower(name)
	_, isSource := source.LanguageOf(editorsEnding.ReplaceAllString(lower, ""))
	switch base := path.Base(name); {
	case isSource:
		e.isSource = true
		e.content, e.err = readSource(open)
	case isTextBox(base):
		var page []byte
		page, e.err = readUpTo(open, maxPage)
		e.content, e.isSource = programIn(page)
	case base == gradescopeMetadata:
		e.content, _ = readUpTo(open, maxMetadata) // Without it, the students go by their folders' names.
	case isBlackboardReceipt(base):
		e.content, _ = readSource(open) // Without it, the student goes by their user name.
	case slices.Contains([]string{".rar", ".7z"}, path.Ext(lower)):
		e.err = fact.NewError("archive.other-kind")
	}
	return e
}

func readSource(open openFunc) ([]byte, error) { return readUpTo(open, source.MaxSize+1) }

func readUpTo(open openFunc, limit int64) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// withoutPath leaves out the name, which a Submission has already.
func withoutPath(err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		return inPath.Err
	}
	return err
}
