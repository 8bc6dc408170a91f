package class

import (
	"io"
	"os"
	"path/filepath"
)

// readFolder returns all that is below a folder. It follows no link.
func readFolder(dir string) (entries []entry, err error) {
	children, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, child := range children {
		names = append(names, child.Name())
	}
	for i, name := range readable(names) {
		child, path := children[i], filepath.Join(dir, children[i].Name())
		switch {
		case isLitter(name):
		case child.IsDir():
			below, err := readFolder(path)
			entries = append(entries, nest(name, below, err)...)
		case !child.Type().IsRegular():
		case isArchive(name):
			below, err := readArchiveFile(path)
			entries = append(entries, nest(name, below, err)...)
		default:
			entries = append(entries, readEntry(name, opener(path)))
		}
	}
	return entries, nil
}

// nest returns a folder or an archive, and what was read from it.
func nest(name string, below []entry, err error) []entry {
	entries := []entry{{path: name + "/", err: withoutPath(err)}}
	for _, e := range below {
		e.path = name + "/" + e.path
		entries = append(entries, e)
	}
	return entries
}

func opener(path string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return os.Open(path) }
}
