package sheet

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"errors"
	"io"
	"sort"
	"strings"
	"unicode/utf16"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A table is a CSV file whose cells can be replaced, while every other byte stays.
type table struct {
	file      []byte // as it came, but in UTF-8 if that was UTF-16
	encoding  charset.Encoding
	separator byte
	rows      []row
}

type row []cell

// A cell is its text, and where it is in the file.
type cell struct {
	text       string
	start, end int
}

// at returns a cell's text without the spaces around it, or "" beyond the row.
func (r row) at(column int) string {
	if column < 0 || column >= len(r) {
		return ""
	}
	return strings.TrimSpace(r[column].text)
}

func (r row) filled() (count int) {
	for column := range r {
		if r.at(column) != "" {
			count++
		}
	}
	return count
}

func readTable(file []byte) (*table, error) {
	t := &table{file: file, encoding: charset.EncodingOf(file)}
	if t.encoding == charset.UTF16 {
		text, _ := charset.Decode(file)
		t.file = []byte(text)
	}
	if bytes.IndexByte(t.file, 0) >= 0 { // as in Excel's own formats
		return nil, fact.NewError("gradebook.not-csv")
	}
	// No byte of a separator or a quote is ever half of a character, so the bytes can be read as they are.
	start := len(t.file) - len(bytes.TrimPrefix(t.file, []byte(charset.MarkUTF8)))
	body := withNewlines(t.file[start:])
	t.separator = separatorOf(body)
	reader := newReader(body, t.separator)
	lineStarts := []int{0}
	for line := range bytes.Lines(body) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if fault, isFault := errors.AsType[*csv.ParseError](err); isFault {
			return nil, fact.NewError("gradebook.quote", fault.StartLine)
		}
		r := make(row, len(fields))
		end := len(bytes.TrimRight(body[:reader.InputOffset()], "\r\n"))
		for i := len(fields) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			from := lineStarts[line-1] + column - 1
			r[i], end = cell{t.decode(fields[i]), start + from, start + end}, from-1
		}
		t.rows = append(t.rows, r)
	}
}

// withNewlines lets a line end in \r alone, as from Excel on a Mac. No byte moves.
func withNewlines(file []byte) []byte {
	file = bytes.Clone(file)
	for i, b := range file {
		if b == '\r' && !bytes.HasPrefix(file[i:], []byte("\r\n")) {
			file[i] = '\n'
		}
	}
	return file
}

func newReader(body []byte, separator byte) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(body))
	reader.Comma, reader.FieldsPerRecord = rune(separator), -1
	return reader
}

// separatorOf returns the one that puts the most cells into rows of one length.
func separatorOf(body []byte) (best byte) {
	most := -1
	for _, separator := range []byte(",;\t") {
		reader := newReader(body, separator)
		reader.LazyQuotes = true
		records, _ := reader.ReadAll() // With lazy quotes, all text is CSV.
		counts, score := map[int]int{}, 0
		for _, record := range records {
			counts[len(record)] += len(record) - 1
			score = max(score, counts[len(record)])
		}
		if score > most {
			best, most = separator, score
		}
	}
	return best
}

func (t *table) decode(field string) string {
	if t.encoding == charset.Big5 {
		field, _ = charset.Decode([]byte(field))
	}
	return field
}

// A change is a cell's new text. Its column may lie beyond the row.
type change struct {
	row, column int
	text        string
}

// with returns the file with some cells changed. If its encoding lacks a character of theirs, it is converted to UTF-8.
func (t *table) with(changes []change) (file []byte, isConverted bool) {
	if t.encoding == charset.Big5 {
		isWhole := true
		file = t.splice(changes, func(text string) string {
			encoded, fits := charset.EncodeBig5(text)
			isWhole = isWhole && fits
			return string(encoded)
		})
		if isWhole {
			return file, false
		}
		text, _ := charset.Decode(t.file)
		converted, _ := readTable([]byte(charset.MarkUTF8 + text)) // It has the same cells.
		file, _ = converted.with(changes)
		return file, true
	}
	file = t.splice(changes, func(text string) string { return text })
	switch {
	case t.encoding == charset.UTF16:
		file = inUTF16(string(file))
	case isASCII(t.file) && !isASCII(file):
		file = append([]byte(charset.MarkUTF8), file...) // or Excel would garble it
	}
	return file, false
}

func inUTF16(text string) (file []byte) {
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		file = binary.LittleEndian.AppendUint16(file, unit)
	}
	return file
}

func isASCII(file []byte) bool {
	return !bytes.ContainsFunc(file, func(r rune) bool { return r > '\x7f' })
}

func (t *table) splice(changes []change, encode func(string) string) (file []byte) {
	sort.SliceStable(changes, func(i, j int) bool {
		a, b := changes[i], changes[j]
		return a.row < b.row || a.row == b.row && a.column < b.column
	})
	copied, widths := 0, map[int]int{}
	for _, c := range changes {
		r := t.rows[c.row]
		if c.column < len(r) {
			file = append(file, t.file[copied:r[c.column].start]...)
			copied = r[c.column].end
		} else {
			end := r[len(r)-1].end
			file = append(file, t.file[copied:end]...)
			file = append(file, bytes.Repeat([]byte{t.separator}, c.column+1-max(len(r), widths[c.row]))...)
			copied, widths[c.row] = end, c.column+1
		}
		file = append(file, encode(t.quoted(c.text))...)
	}
	return append(file, t.file[copied:]...)
}

// quoted allows for an Excel that takes another separator than the file's.
func (t *table) quoted(text string) string {
	if !strings.ContainsAny(text, "\"\n;\t"+string(t.separator)) {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
