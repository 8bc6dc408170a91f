package gradebook

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"slide2048/internal/class/sheet"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A table is a CSV file whose cells can be replaced, while every other byte stays.
type table struct {
	file      []byte // as it came, but in UTF-8 if that was UTF-16
	encoding  charset.Encoding
	byteOrder binary.AppendByteOrder // set if the file is in UTF-16
	separator byte
	rows      []row // but for the empty ones, of which Excel can leave a million
}

// Limits of a sheet.
const (
	mostRows    = 50_000
	mostColumns = 2000
)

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
	text, encoding := charset.Decode(file)
	t := &table{file: file, encoding: encoding, byteOrder: binary.LittleEndian}
	if encoding == charset.UTF16 {
		t.file = []byte(text)
	}
	if bytes.HasPrefix(file, []byte{0xfe, 0xff}) {
		t.byteOrder = binary.BigEndian
	}
	switch {
	case bytes.IndexByte(t.file, 0) >= 0: // as in Excel's own formats
		return nil, fact.NewError("gradebook.not-csv")
	case encoding == charset.Big5 && strings.ContainsRune(text, utf8.RuneError):
		return nil, fact.NewError("gradebook.not-unicode")
	}
	// No byte of a separator or a quote is ever half of a character, so the bytes can be read as they are.
	body := withNewlines(t.file)
	records, err := filledRecords(body)
	if err != nil {
		return nil, err
	}
	t.separator = separatorOf(records)
	for _, r := range records {
		cells, err := t.readRow(r)
		if err != nil {
			return nil, err
		}
		t.rows = append(t.rows, cells)
	}
	return t, nil
}

// A record is the bytes of one row. A quoted cell may give it several lines.
type record struct {
	text        []byte
	start, line int
}

// filledRecords passes over the empty ones, and keeps nothing of them.
func filledRecords(body []byte) (records []record, err error) {
	start := len(body) - len(bytes.TrimPrefix(body, []byte(charset.MarkUTF8)))
	end, line, isInQuotes := start, 1, false
	for at := start; at < len(body); at++ {
		if body[at] == '"' {
			isInQuotes = !isInQuotes
		}
		if isLast := at == len(body)-1; !isLast && (body[at] != '\n' || isInQuotes) {
			continue
		}
		start, end = end, at+1
		if len(bytes.TrimLeft(body[start:end], ",;\t\" \r\n")) > 0 {
			records = append(records, record{bytes.TrimRight(body[start:end], "\r\n"), start, line})
		}
		if len(records) > mostRows {
			return nil, fact.NewError("gradebook.too-long", mostRows)
		}
		line += bytes.Count(body[start:end], []byte("\n"))
	}
	return records, nil
}

func (t *table) readRow(r record) (row, error) {
	reader := newReader(r.text, t.separator)
	fields, err := reader.Read()
	switch {
	case err != nil:
		return nil, fact.NewError("gradebook.quote", r.line)
	case len(fields) > mostColumns:
		return nil, fact.NewError("gradebook.too-wide", mostColumns)
	}
	lineStarts := []int{r.start}
	for line := range bytes.Lines(r.text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	cells, end := make(row, len(fields)), r.start+len(r.text)
	for i := len(fields) - 1; i >= 0; i-- {
		line, column := reader.FieldPos(i)
		start := lineStarts[line-1] + column - 1
		cells[i], end = cell{t.decode(fields[i]), start, end}, start-1
	}
	return cells, nil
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
func separatorOf(records []record) (best byte) {
	const sample = 200
	most := -1
	for _, separator := range []byte(",;\t") {
		counts, score := map[int]int{}, 0
		for _, r := range records[:min(len(records), sample)] {
			reader := newReader(r.text, separator)
			reader.LazyQuotes = true
			fields, _ := reader.Read() // With lazy quotes, all text is CSV.
			counts[len(fields)] += len(fields) - 1
			score = max(score, counts[len(fields)])
		}
		if score > most {
			best, most = separator, score
		}
	}
	return best
}

func (t *table) decode(field string) string {
	if t.encoding == charset.Big5 && !isASCII([]byte(field)) {
		return charset.DecodeAs([]byte(field), charset.Big5)
	}
	return field
}

// A change is a cell's new text. Its column may lie beyond the row.
type change struct {
	row, column int
	text        string
}

// canHold reports whether the file's encoding has all of a text.
func (t *table) canHold(text string) bool {
	if t.encoding != charset.Big5 {
		return true
	}
	_, isWhole := charset.EncodeBig5(text)
	return isWhole
}

func (t *table) encode(text string) []byte {
	if t.encoding != charset.Big5 {
		return []byte(text)
	}
	encoded, _ := charset.EncodeBig5(text)
	return encoded
}

// with returns the file with some cells changed. It must be able to hold their texts.
func (t *table) with(changes []change) []byte {
	file := t.splice(changes)
	switch {
	case t.encoding == charset.UTF16:
		var units []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + string(file))) {
			units = t.byteOrder.AppendUint16(units, unit)
		}
		return units
	case isASCII(t.file) && !isASCII(file):
		return append([]byte(charset.MarkUTF8), file...) // or Excel would garble it
	}
	return file
}

func isASCII(file []byte) bool {
	return !bytes.ContainsFunc(file, func(r rune) bool { return r > '\x7f' })
}

func (t *table) splice(changes []change) (file []byte) {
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
		file = append(file, t.encode(sheet.Quoted(c.text, t.separator))...)
	}
	return append(file, t.file[copied:]...)
}
