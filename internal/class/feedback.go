package class

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode"

	"slide2048/internal/class/mark"
)

// Feedback is what each student is given back.
type Feedback struct {
	*mark.Class
	Language string                    // its tag
	Link     func(mark.Program) string // that opens a program in the page; nil if students cannot reach that
}

// WriteZip writes a page for each student who is not waiting for a check. It is named so that their course system can import it.
func (f Feedback) WriteZip(out io.Writer) error {
	archive, taken := zip.NewWriter(out), map[string]bool{}
	for _, s := range f.Students() {
		if f.ResultOf(s).IsWaiting {
			continue
		}
		name := unique(cmp.Or(s.Feedback, safeName(s.Name)), taken) + ".html"
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(file, f.pageFor(s))
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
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

// unfit matches what Windows has no file of, and what Moodle takes for a hidden one.
var unfit = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^[.~]|^$`)

// safeName returns a name that any system takes for a file's.
func safeName(name string) string {
	const longest = 60
	letters := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, name))
	name = strings.TrimSpace(string(letters[:min(len(letters), longest)]))
	if unfit.MatchString(name) {
		return "-" + name
	}
	return name
}

// unique returns a name that is not yet taken in any case of its letters, and takes it.
func unique(stem string, taken map[string]bool) string {
	name := stem
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(stem, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
