package class

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/class/mark"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// files maps paths to contents.
type files map[string]string

func (f files) zip() string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, content := range f {
		must(must(w.Create(name)).Write([]byte(content)))
	}
	must(0, w.Close())
	return archive.String()
}

func (f files) tarball() string {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	w := tar.NewWriter(zipped)
	for name, content := range f {
		must(0, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))}))
		must(w.Write([]byte(content)))
	}
	must(0, w.Close())
	must(0, zipped.Close())
	return archive.String()
}

func (f files) uploads() (all []Upload) {
	for name, content := range f {
		all = append(all, Upload{name, int64(len(content)), strings.NewReader(content)})
	}
	return all
}

// collect runs Collect in a folder that holds the files.
func (f files) collect(t *testing.T, args ...string) Class {
	t.Chdir(t.TempDir())
	for name, content := range f {
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, []byte(content), 0o600))
	}
	return Collect(args)
}

// opened returns a class as the page has it.
func opened(c Class) *mark.Class { return must(mark.Open(c.Records(time.Now()))) }

func expect(t *testing.T, c Class, want ...string) {
	t.Helper()
	var got []string
	for _, s := range c.Submissions {
		if s.Err != nil {
			got = append(got, filepath.ToSlash(s.Name)+" unread")
		} else {
			got = append(got, filepath.ToSlash(s.Name)+" "+string(s.Content))
		}
	}
	_, noSource := c.Owners()
	for _, s := range noSource {
		got = append(got, filepath.ToSlash(s.Place)+" has none")
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAFolderForEachStudent(t *testing.T) {
	c := files{
		"class/hw3/ann/main.c":            "A",
		"class/hw3/ann/bin/main.exe":      "",
		"class/hw3/ann/._main.c":          "litter",
		"class/hw3/bob/report.pdf":        "",
		"class/hw3/cy/work.zip":           files{"src/Main.CPP": "C"}.zip(),
		"class/hw3/dee/work.zip":          "no archive",
		"class/hw3/eve/work.rar":          "",
		"class/hw3/index.html":            "",
		"class/__MACOSX/hw3/ann/main.c":   "litter",
		"class/hw3/ann/CMakeFiles/test.c": "litter",
	}.collect(t, "class")
	expect(t, c, "class/hw3/ann/main.c A", "class/hw3/cy/work.zip/src/Main.CPP C",
		"class/hw3/dee/work.zip unread", "class/hw3/eve/work.rar unread", "class/hw3/bob has none")
}

func TestPatternsAndNamedFiles(t *testing.T) {
	c := files{"a.c": "A", "b.c": "B", "[a].c": "C", "d.txt": "D", "e/e.pdf": ""}.collect(t, "?.c", "[a].c", "d.txt", "e", "*.cpp")
	expect(t, c, "a.c A", "b.c B", "[a].c C", "d.txt D", "*.cpp unread", "e has none")
}

func TestLinksInAFolderAreNotFollowed(t *testing.T) {
	files{"private.c": "secret", "class/a.c": "A"}.collect(t)
	if err := os.Symlink("../private.c", "class/b.c"); err != nil {
		t.Skip(err)
	}
	expect(t, Collect([]string{"class"}), "class/a.c A")
}

func TestAProgramInATextBox(t *testing.T) {
	const want = "#include <stdio.h>\nint main() {\n    return 1 < 2 && 0; // 好\n}\n"
	for _, page := range []string{
		`<!DOCTYPE html><html><head><meta charset="UTF-8"><title>x</title></head><body><p>#include &lt;stdio.h&gt;</p>` + "\r\n" +
			`<p dir="ltr">int <b>main</b>() {</p><p>&nbsp; &nbsp; return 1 &lt; 2 &amp;&amp; 0; // 好</p><p>}<br></p></body></html>`,
		"<div>#include &lt;stdio.h&gt;<br />\nint main() {<br />\n    return 1 &lt; 2 &amp;&amp; 0; // 好<br>}</div>",
		"<h1>Lab 9: Ann</h1><pre><code>#include &lt;stdio.h&gt;\nint main() {\n    return 1 &lt; 2 &amp;&amp; 0; // 好\n}</code></pre>",
	} {
		c := FromUploads(files{"Ann_7_assignsubmission_onlinetext/onlinetext.html": page}.uploads())
		expect(t, c, "Ann_7_assignsubmission_onlinetext/onlinetext.html "+want)
	}
	note := files{"Ann_7_assignsubmission_onlinetext_onlinetext.html": "<p>My main (and only) file is late, sorry.</p>"}
	expect(t, FromUploads(note.uploads()), "Ann_7_assignsubmission_onlinetext_onlinetext.html has none")
}
