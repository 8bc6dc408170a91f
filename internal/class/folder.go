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

func opener(path string) openFunc {
	return func() (io.ReadCloser, error) { return os.Open(path) }
}
