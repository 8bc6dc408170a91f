package class

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"slide2048/internal/text/fact"
)

// Flags of a file in a zip.
const (
	flagEncrypted = 1 << 0
	flagUTF8      = 1 << 11
)

func (r *archiveReader) readZip(file *io.SectionReader) (entries []entry, _ error) {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errDamaged
	}
	r.used.entries += int64(len(archive.File))
	for i, name := range namesOf(archive.File) {
		if r.excess() != nil {
			break
		}
		// Only now is a backslash sure not to be half of a character.
		entries = append(entries, r.readMember(memberOf(file, archive.File[i], strings.ReplaceAll(name, `\`, "/")))...)
	}
	if err := r.excess(); err != nil {
		return nil, err
	}
	return entries, nil
}

func memberOf(archive *io.SectionReader, f *zip.File, name string) member {
	m := member{name: name, size: f.UncompressedSize64, open: f.Open}
	refuse := func(why error) openFunc { return func() (io.ReadCloser, error) { return nil, why } }
	switch {
	case f.Flags&flagEncrypted != 0:
		m.open = refuse(fact.NewError("archive.password"))
	case f.Method != zip.Store && f.Method != zip.Deflate:
		m.open = refuse(fact.NewError("archive.method"))
	case f.Method == zip.Store && isArchive(name) && m.size <= uint64(archive.Size()):
		if start, err := f.DataOffset(); err == nil {
			m.stored = io.NewSectionReader(archive, start, int64(m.size))
		}
	}
	return m
}

// namesOf returns the files' names in UTF-8.
func namesOf(files []*zip.File) []string {
	names := make([]string, len(files))
	var unmarked []int
	for i, f := range files {
		switch stated := unicodePath(f); {
		case f.Flags&flagUTF8 != 0:
			names[i] = strings.ToValidUTF8(f.Name, "\uFFFD")
		case stated != "":
			names[i] = stated
		default:
			names[i], unmarked = f.Name, append(unmarked, i)
		}
	}
	var raw []string
	for _, i := range unmarked {
		raw = append(raw, names[i])
	}
	if len(raw) > 0 && !isUTF8AfterAll(files[unmarked[0]], raw) {
		for j, name := range fromCodePage(raw) {
			names[unmarked[j]] = name
		}
	}
	return names
}

// isUTF8AfterAll allows for macOS, and others, which leave the flag out. A name in Big5 or GBK
// can be valid UTF-8 by chance too, but then in characters of two bytes, which no Chinese has.
func isUTF8AfterAll(first *zip.File, names []string) bool {
	const unix, macOS = 3, 19
	all := strings.Join(names, "/")
	isFromUnix := slices.Contains([]uint16{unix, macOS}, first.CreatorVersion>>8)
	return utf8.ValidString(all) && (isFromUnix || strings.ContainsFunc(all, func(r rune) bool { return utf8.RuneLen(r) > 2 }))
}

// unicodePath returns the name in Info-ZIP's field 0x7075, unless the file has been renamed since.
func unicodePath(f *zip.File) string {
	const id, header = 0x7075, 5 // a version, and the checksum of the other name
	for extra := f.Extra; len(extra) >= 4; {
		field := extra[4:min(len(extra), 4+int(binary.LittleEndian.Uint16(extra[2:])))]
		isPath := binary.LittleEndian.Uint16(extra) == id && len(field) > header
		if isPath && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return string(field[header:])
		}
		extra = extra[4+len(field):]
	}
	return ""
}
