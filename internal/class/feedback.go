package class

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// Feedback is what each student is given back.
type Feedback struct {
	*mark.Class
	Language string                                     // its tag
	Link     func(mark.CheckedFile, source.File) string // that opens a program in the page; nil if students cannot reach that
	// ForMoodle has the names of each student's files, as Moodle's worksheet gives them; nil without one.
	ForMoodle [][]string
}

// ErrUnanswered refuses feedback that could reach the wrong student.
var ErrUnanswered = fact.NewError("class.answer-first")

// WriteZip writes a file for each student who is not waiting for a check. It is named so that their course system can import it.
func (f Feedback) WriteZip(out io.Writer) error {
	if len(f.MaybeSeveral()) > 0 || f.MayBeGroups() && f.ForMoodle == nil {
		return ErrUnanswered
	}
	archive, taken := zip.NewWriter(out), map[string]bool{}
	for row, s := range f.Students() {
		if f.Results()[row].IsWaiting {
			continue
		}
		for _, name := range f.namesFor(row) {
			if err := addFile(archive, unique(name, taken), f.pageFor(s)); err != nil {
				return err
			}
		}
	}
	return archive.Close()
}

// namesFor returns one for each member of a group. A student whom no course system would find gets a page with their own name.
func (f Feedback) namesFor(row int) []string {
	s := f.Students()[row]
	own := mark.SafeName(s.Name) + ".html"
	switch {
	case f.ForMoodle == nil:
		return []string{cmp.Or(s.Feedback, own)}
	case len(f.ForMoodle[row]) == 0:
		return []string{own}
	}
	return f.ForMoodle[row]
}

// addFile writes a page in the form that the name promises.
func addFile(archive *zip.Writer, name string, p page) error {
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	switch path.Ext(name) {
	case ".html":
		return pageAsHTML.Execute(file, p)
	case ".zip":
		inner := zip.NewWriter(file)
		return errors.Join(addFile(inner, "feedback.html", p), inner.Close())
	}
	return pageAsText.Execute(file, p)
}

// IsPublic reports whether an address could lead students to the page, from outside one computer or room.
func IsPublic(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := parsed.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsGlobalUnicast() && !ip.IsPrivate()
	}
	return strings.Contains(host, ".") && !strings.HasSuffix(host, ".local") && !strings.HasSuffix(host, ".localhost")
}

// unique returns a name that is not yet taken in any case of its letters, and takes it.
func unique(name string, taken map[string]bool) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(stem, "-", n, extension)
	}
	taken[strings.ToLower(name)] = true
	return name
}
