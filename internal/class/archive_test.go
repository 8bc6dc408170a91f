package class

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// zipWith returns a class of one file, whose header is written as it is.
func zipWith(header zip.FileHeader) Class {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	header.CompressedSize64, header.UncompressedSize64, header.CRC32 = 1, 1, crc32.ChecksumIEEE([]byte("A"))
	must(must(w.CreateRaw(&header)).Write([]byte("A")))
	must(0, w.Close())
	return FromUploads(files{"c.zip": archive.String()}.uploads())
}

func TestTheEncodingOfANameInAZip(t *testing.T) {
	const fromUnix = 3 << 8
	pathField := func(sum uint32) []byte {
		field := append(binary.LittleEndian.AppendUint32([]byte{1}, sum), "王明.c"...)
		return append([]byte{0x75, 0x70, byte(len(field)), 0}, field...)
	}
	for _, test := range []struct {
		header zip.FileHeader
		want   string
	}{
		{zip.FileHeader{Name: "José.c", Flags: flagUTF8}, "José=A"},
		{zip.FileHeader{Name: "José.c", CreatorVersion: fromUnix}, "José=A"},
		{zip.FileHeader{Name: "王明.c"}, "王明=A"},
		{zip.FileHeader{Name: "\xd0\xbb\xc6\xbd.c"}, "谢平=A"}, // It is valid UTF-8 too.
		{zip.FileHeader{Name: "\xd0\xbb\xc6\xbd.c", Flags: flagUTF8}, "лƽ=A"},
		{zip.FileHeader{Name: "__.c", Extra: pathField(crc32.ChecksumIEEE([]byte("__.c")))}, "王明=A"},
		{zip.FileHeader{Name: "ann.c", Extra: pathField(1)}, "ann=A"},
	} {
		if got := students(zipWith(test.header)); got != test.want {
			t.Errorf("%q gives %s, want %s", test.header.Name, got, test.want)
		}
	}
}

func TestAZipThatCannotBeReadSaysWhy(t *testing.T) {
	const deflate64, aes = 9, 99
	for _, test := range []struct {
		header zip.FileHeader
		want   fact.Kind
	}{
		{zip.FileHeader{Name: "a.c", Flags: flagEncrypted}, "archive.password"},
		{zip.FileHeader{Name: "a.c", Flags: flagEncrypted, Method: aes}, "archive.password"},
		{zip.FileHeader{Name: "a.zip", Flags: flagEncrypted}, "archive.password"},
		{zip.FileHeader{Name: "a.c", Method: deflate64}, "archive.method"},
		{zip.FileHeader{Name: "a.c", Method: zip.Deflate}, "archive.damaged"},
	} {
		if got := fact.From(zipWith(test.header).Submissions[0].Err).Kind; got != test.want {
			t.Errorf("%+v gives %s, want %s", test.header, got, test.want)
		}
	}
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
	spaces := func(count int) string { return strings.Repeat(" ", count) }
	small := files{"a.c": ""}.zip()
	many := func(count int, ending, content string) files {
		all := files{}
		for i := range count {
			all[fmt.Sprint(i, ending)] = content
		}
		return all
	}
	withGood := func(name, bad string) string { return files{name: bad, "z.zip": small}.zip() }
	for _, test := range []struct{ name, archive, want string }{
		{"within the limits", wrap(wrap(small)), ""},
		{"deep", wrap(wrap(wrap(small))), "in.zip/in.zip/in.zip/ archive.too-deep(3)"},
		{"one student's many files", withGood("a.zip", many(5, "", "").zip()), "a.zip/ archive.too-many(4)"},
		{"one student's sources", withGood("a.zip", many(2, ".c", spaces(60)).zip()), "a.zip/ archive.too-much-source(0)"},
		{"one student's large archive", withGood("a.zip", spaces(2000)), "a.zip/ archive.too-large(0)"},
		{"what a student's tar passes over", withGood("a.tgz", files{"a.mp4": spaces(2000)}.tarball()), "a.tgz/ archive.too-large(0)"},
		{"the class's many files", many(5, ".zip", many(4, "", "").zip()).zip(), "all archive.too-many(20)"},
		{"the class's sources", many(6, ".zip", many(1, ".c", spaces(90)).zip()).zip(), "all archive.too-much-source(0)"},
		{"the class's archives", many(6, ".zip", spaces(900)).zip(), "all archive.too-large(0)"},
	} {
		r := archiveReader{most: load{20, 5000, 500}, mostInside: load{4, 1000, 100}, depth: 1}
		entries, err := r.readZip(io.NewSectionReader(strings.NewReader(test.archive), 0, int64(len(test.archive))))
		got := ""
		for _, e := range append(entries, entry{"all", contents{err: err}}) {
			if e.err != nil {
				got += e.path + " " + e.err.Error()
			}
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestTenStudentsWithALargeFileEach(t *testing.T) {
	var own bytes.Buffer
	w := zip.NewWriter(&own)
	must(must(w.CreateHeader(&zip.FileHeader{Name: "main.exe"})).Write(make([]byte, 60<<20)))
	must(must(w.Create("main.c")).Write([]byte("A")))
	must(0, w.Close())

	var packed, export bytes.Buffer // It is packed once, for all ten.
	w = zip.NewWriter(&packed)
	must(must(w.Create("own.zip")).Write(own.Bytes()))
	must(0, w.Close())
	file := must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))).File[0]
	w = zip.NewWriter(&export)
	for i := range 10 {
		file.Name = fmt.Sprintf("s%d.zip", i)
		must(0, w.Copy(file))
	}
	must(0, w.Close())
	if got := students(FromUploads(files{"lab.zip": export.String()}.uploads())); strings.Count(got, "=A") != 10 {
		t.Errorf("got %s", got)
	}
}
