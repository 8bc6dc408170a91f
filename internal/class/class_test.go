package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"slide2048/internal/examine/source"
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

// collect runs Collect in a folder that holds the files.
func (f files) collect(t *testing.T, args ...string) Class {
	t.Chdir(t.TempDir())
	for name, content := range f {
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, []byte(content), 0o600))
	}
	return Collect(args)
}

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
	for _, s := range c.NoSource {
		got = append(got, filepath.ToSlash(s.Name)+" has none")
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

func TestChineseNames(t *testing.T) {
	for _, test := range []struct {
		encoding        encoding.Encoding
		present, absent string
	}{
		{encoding.Nop, "王小明", "陳怡君"},
		{traditionalchinese.Big5, "許成功", "陳怡君"}, // 許 and 功 end in a backslash.
		{simplifiedchinese.GBK, "张伟", "刘洋"},
	} {
		encode := func(name string) string { return must(test.encoding.NewEncoder().String(name)) }
		archive := files{encode(test.present + `\main.c`): "A", encode(test.absent + "/"): "", "__MACOSX/x/._main.c": ""}
		expect(t, files{"c.zip": archive.zip()}.collect(t, "c.zip"), "c.zip/"+test.present+"/main.c A", "c.zip/"+test.absent+" has none")
	}
}

func TestPathsStayInsideTheArchive(t *testing.T) {
	archive := files{"../../a.c": "A", "/b.c": "B", `..\c.c`: "C"}
	expect(t, files{"c.zip": archive.zip()}.collect(t, "c.zip"), "c.zip/a.c A", "c.zip/b.c B", "c.zip/c.c C")
}

func TestAHugeSourceIsCutOff(t *testing.T) {
	archive := files{"a.c": strings.Repeat(" ", 4*source.MaxSize)}
	if got := len(files{"c.zip": archive.zip()}.collect(t, "c.zip").Submissions[0].Content); got != source.MaxSize+1 {
		t.Errorf("got %d bytes", got)
	}
}

func TestLimitsOfAnArchive(t *testing.T) {
	wrap := func(archive string) string { return files{"in.zip": archive}.zip() }
	large, small := strings.Repeat(" ", 600), files{"a.c": ""}.zip()
	for _, test := range []struct {
		name, archive string
		want          error
	}{
		{"within the limits", wrap(wrap(small)), nil},
		{"many files", files{"a": "", "b": "", "c": "", "d": "", "e": ""}.zip(), errTooMany},
		{"many files in all", wrap(files{"a": "", "b": "", "c": "", "d": ""}.zip()), errTooMany},
		{"large sources", files{"a.c": large, "b.c": large}.zip(), errTooLarge},
		{"a large archive inside", wrap(large + large), errTooLarge},
		{"deep", wrap(wrap(wrap(small))), errTooDeep},
	} {
		b := budget{bytes: 1000, entries: 4}
		entries, err := b.readZip(strings.NewReader(test.archive), int64(len(test.archive)), 1)
		for _, e := range entries {
			err = errors.Join(err, e.err)
		}
		if !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}
