package class

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
	"testing"
)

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

func students(c Class) string {
	var all []string
	for _, s := range c.Submissions {
		all = append(all, s.Student+"="+string(s.Content))
	}
	for _, s := range c.NoSource {
		all = append(all, s.Student+" has none")
	}
	return strings.Join(all, ", ")
}

func (f files) uploads(folder string) (all []Upload) {
	for name, content := range f {
		all = append(all, Upload{folder + name, int64(len(content)), strings.NewReader(content)})
	}
	return all
}

func TestEveryWayInFindsTheSameStudents(t *testing.T) {
	for want, export := range map[string]files{
		"ann_11=A, cy_13=C, dee_14=D, bob_12 has none, eve_15 has none": {
			"ann_11_901_main.c": "A", "ann_11_902_shot.png": "", "bob_LATE_12_903_lab.pdf": "", "cy_13_904_lab.c.txt": "C",
			"dee_14_905_lab.tar.gz": files{"./lab/main.c": "D", "./lab/._main.c": ""}.tarball(), "eve_15_text.html": "",
		},
		"Ann Lin_7=A, Bob Wu_8 has none": {
			"Ann Lin_7_assignsubmission_file/main.c": "A", "Ann Lin_7_assignsubmission_onlinetext/onlinetext.html": "",
			"Bob Wu_8_assignsubmission_onlinetext/onlinetext.html": "",
		},
		"Ann_7=A, Bob_8 has none":               {"Ann_7_assignsubmission_file_main.c": "A", "Bob_8_assignsubmission_file_a.pdf": ""},
		"ann=A, bob has none, cy has none":      {"ann/main.c": "A", "bob/.gitkeep": "", "cy/.DS_Store": "", ".git/config": ""},
		"lab=A":                                 {"main.c": "A", "lab.cbp": "", "bin/Debug/lab.exe": "", "obj/Debug/main.o": ""},
		"1001=A, 1002=B, 1003=C, 1004 has none": {"1001.c": "A", "1002.cpp": "B", "1003.zip": files{"bin/a": "", "src/a.c": "C"}.zip(), "1004.zip": files{"a.pdf": ""}.zip(), "index.html": ""},
		"lab has none":                          {"a.pdf": ""},
	} {
		unpacked := files{}
		for name, content := range export {
			unpacked["lab/"+name] = content
		}
		zipped := files{"lab.zip": export.zip()}
		for way, c := range map[string]Class{
			"a zip": zipped.collect(t, "lab.zip"), "a folder": unpacked.collect(t, "lab"),
			"an uploaded zip": FromUploads(zipped.uploads("")), "an uploaded folder": FromUploads(export.uploads("lab/")),
		} {
			if got := students(c); got != want {
				t.Errorf("%s gives %s, want %s", way, got, want)
			}
		}
	}
}

func TestTheUnicodePathField(t *testing.T) {
	for sum, want := range map[uint32]string{crc32.ChecksumIEEE([]byte("__.c")): "王明=A", 1: "__=A"} {
		field := append(binary.LittleEndian.AppendUint32([]byte{1}, sum), "王明.c"...)
		var archive bytes.Buffer
		w := zip.NewWriter(&archive)
		must(must(w.CreateHeader(&zip.FileHeader{Name: "__.c", Extra: append([]byte{0x75, 0x70, byte(len(field)), 0}, field...)})).Write([]byte("A")))
		must(0, w.Close())
		if got := students(FromUploads(files{"c.zip": archive.String()}.uploads(""))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATarballCountsWhatItPassesOver(t *testing.T) {
	tarball := files{"video.mp4": strings.Repeat(" ", 2000)}.tarball()
	if _, err := (&budget{bytes: 1000, entries: 4}).read("a.tgz", strings.NewReader(tarball), int64(len(tarball)), 1); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
