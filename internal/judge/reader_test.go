package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"slide2048/internal/fact"
	"slide2048/internal/words"
)

const (
	rows    = "2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"
	sample  = "1\n" + rows
	oneLine = "1 2 2 64 128 4 0 4 16 4 4 4 4 0 0 2 0"
)

func readAll(r *Reader) ([]Case, error) {
	var cases []Case
	for {
		c, err := r.Read()
		if errors.Is(err, io.EOF) {
			return cases, nil
		}
		if err != nil {
			return cases, err
		}
		cases = append(cases, c)
	}
}

func readString(text string) ([]Case, error) { return readAll(NewReader(strings.NewReader(text))) }

func worded(err error) string {
	if fault, ok := errors.AsType[*Error](err); ok {
		return fmt.Sprintf("%d:%d: %s", fault.Line, fault.Column, words.English.Tell(fault.Cause))
	}
	return words.English.Tell(fact.From(err))
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inputFiles(t testing.TB, folder string) []string {
	t.Helper()
	names, err := filepath.Glob("testdata/" + folder + "/*.in")
	if err != nil || len(names) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	return names
}

func inUTF16(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		encoded = append(encoded, pair...)
	}
	return string(encoded)
}

func TestGoodFiles(t *testing.T) {
	for _, name := range inputFiles(t, "good") {
		cases, err := readString(readFile(t, name))
		got := ""
		for _, c := range cases {
			got += FormatAnswer(c.Solve())
		}
		if want := readFile(t, strings.TrimSuffix(name, ".in")+".out"); got != want || err != nil {
			t.Errorf("%s gives %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(readFile(t, "testdata/bad/errors.tsv")), "\n")[1:] {
		fields := strings.Split(row, "\t")
		cases, err := readString(readFile(t, "testdata/bad/"+fields[0]+".in"))
		fault, ok := errors.AsType[*Error](err)
		if !ok || len(cases) > 0 || fields[1] != "" && strconv.Itoa(fault.Line) != fields[1] {
			t.Errorf("%s gives %d cases and %v; want only an error at line %s: %s", fields[0], len(cases), err, fields[1], fields[2])
		}
	}
}

func TestSamplesAreTheExercises(t *testing.T) {
	if cases, err := readString(readFile(t, "testdata/good/samples.in")); !slices.Equal(cases, Samples()) {
		t.Errorf("read %v, %v; want %v", cases, err, Samples())
	}
}

// spellings are ways to write the first sample.
var spellings = map[string]string{
	"one number a line":      strings.ReplaceAll(oneLine, " ", "\n"),
	"N beside the first row": "1 " + rows,
	"board on one line":      "1\n" + oneLine[2:],
	"two rows a line":        "1\n2 2 64 128 4 0 4 16\n4 4 4 4 0 0 2 0",
	"wrapped":                "1 2 2 64 128 4\n0 4 16 4 4 4\n4 0 0 2 0",
	"wrapped below N":        "1\n2 2 64 128 4 0\n4 16 4 4 4 4\n0 0 2 0",
	"old Mac line ends":      strings.ReplaceAll(sample, "\n", "\r"),
	"signs and zeros":        "+1\n002 +2 064 128\n4 -0 4 16\n4 4 4 4\n0 0 2 000",
	"decimals":               "1.0,,,\n2.0,2.00,64.0,128.0\n4,0.0,4,16\n4,4,4,4\n0,0,2,0",
	"quoted cells":           `"1","","",""` + "\n" + `"2","2","64","128"` + "\n4,0,4,16\n4,4,4,4\n0,0,2,0\n,,,",
	"semicolons":             "1;;;\n" + strings.ReplaceAll(rows, " ", ";"),
	"full-width commas":      "1\n" + strings.ReplaceAll(rows, " ", "，"),
	"zero-width in a number": strings.Replace(sample, "128", "1\u200b28", 1),
	"nested lists":           "1 [[2,2,64,128],[4,0,4,16],[4,4,4,4],[0,0,2,0]]",
	"C declarations":         "int N = 1;\nint map[4][4] = {\n{2, 2, 64, 128}, // top\n{4, 0, 4, 16},\n{4, 4, 4, 4},\n{0, 0, 2, 0}};",
	"one C declaration":      "n=1\nint map[4][4] = {{2,2,64,128},{4,0,4,16},{4,4,4,4},{0,0,2,0}};",
	"comment after N":        "N = 1 // was N = 3\n" + rows,
	"JSON":                   `{"n": 1, "board": [[2, 2, 64, 128], [4, 0, 4, 16], [4, 4, 4, 4], [0, 0, 2, 0]]}`,
	"N in a longer line":     "int n = 1, map[4][4] = {\n" + rows + "};",
	"a sentence first":       "Here is my first test case.\n" + sample,
	"sections with buttons":  "Sample Input 2 (hard) Copy\n" + sample + "Sample Output 2 Copy\n2 2 1 1",
	"Markdown table":         "**N** = 1\n\n| a | b | c | d |\n|:-:|---|---|--:|\n|" + strings.ReplaceAll(strings.ReplaceAll(rows, " ", " | "), "\n", "|\n|"),
	"table without a head":   "1\n|2|2|64|128|\n|---|---|---|---|\n|4|0|4|16|\n|4|4|4|4|\n|0|0|2|0|",
	"fence below N":          "Slides: 1\n```text\n" + rows + "```",
	"label before a case":    "Case #7: " + oneLine,
	"labelled rows":          "N: 1\nBoard:\nRow 1: 2 2 64 128\nRow 2: 4 0 4 16\nRow 3: 4 4 4 4\nRow 4: 0 0 2 0",
	"decorated headings":     "=== Test 12 ===\n--------\n# 4 4 4 4\n## Sample Input 1\nTime limit: 2\n" + sample + "EOF",
	"Chinese heading":        "第1題：\n" + sample,
	"Big5 heading":           "\xbd\x64\xa8\xd2 1\n" + sample,
	"long comment":           "# " + strings.Repeat("2 ", 3*maxPiece) + "\n" + sample,
	"long gap":               "1" + strings.Repeat(" ", 3*bufferSize) + rows,
}

func TestSpellings(t *testing.T) {
	want := Samples()[0]
	for name, text := range spellings {
		// The later copies give the fast path its chance.
		cases, err := readString(text + "\n" + text + "\n" + text)
		if err != nil || !slices.Equal(cases, []Case{want, want, want}) {
			t.Errorf("%s: read %v, %v", name, cases, err)
		}
	}
}

func TestUTF16(t *testing.T) {
	for _, text := range []string{sample, "\uFEFF" + sample, "\uFEFFtest 😀\n" + sample} {
		for _, bigEndian := range []bool{false, true} {
			file := inUTF16(text, bigEndian)
			if cases, err := readString(file); err != nil || !slices.Equal(cases, Samples()[:1]) {
				t.Errorf("%q: read %v, %v", file, cases, err)
			}
			if got, wasUTF16 := Decode([]byte(file)); got != text || !wasUTF16 {
				t.Errorf("%q decodes as %q, %v", file, got, wasUTF16)
			}
		}
	}
}

func TestManyCasesOnOneLine(t *testing.T) {
	for _, separator := range []string{" ", ",", "\u00a0"} {
		text := strings.ReplaceAll(strings.Repeat(oneLine+" ", 2000), " ", separator)
		if cases, err := readString(text); err != nil || len(cases) != 2000 || cases[1999] != Samples()[0] {
			t.Errorf("with %q: read %d cases, %v", separator, len(cases), err)
		}
	}
}

var refusals = []struct {
	name, text string
	cases      int // read before the error
	want       string
}{
	{name: "not a power", text: "1\n2 2 6 128", want: `2:5: "6" is not a power of two; expected a tile: 0 for a space, or 2, 4, 8 ... 8192`},
	{name: "N too large", text: "2147483648\n" + rows, want: `1:1: "2147483648" is too large; expected N, a whole number from 0 to 2147483647`},
	{name: "wraps to 1 in 64 bits", text: sample + "18446744073709551617\n" + rows, cases: 1, want: `6:1: "18446744073709551617" is too large`},
	{name: "typographic minus", text: "−1\n" + rows, want: `1:1: "−1" is negative`},
	{name: "fraction", text: "1.5\n" + rows, want: `1:1: "1.5" has decimals`},
	{name: "thousands with a point", text: "1.000\n" + rows, want: `1:1: "1.000" has decimals`},
	{name: "thousands in N", text: "1,000 " + oneLine[2:], want: `1:1: "1,000" could be one number or two`},
	{name: "thousands in a cell", text: "1\n2,2,\"2,048\",4", want: `2:6: "2,048" could be one number or two`},
	{name: "decimal commas", text: "1\n2,0;2,0;64,0;128,0", want: `2:1: "2,0" could be one number or two`},
	{name: "letter O", text: "1\n2 2 64 128\n4 O 4 16", want: `3:3: "O" is not a number (it has the letter O, not the digit 0)`},
	{name: "letter for N on one line", text: sample + "l" + oneLine[1:], cases: 1, want: `6:1: "l" is not a number; expected N`},
	{name: "letter alone on its line", text: "1\nO\n2\n", want: `2:1: "O" is not a number`},
	{name: "dash for a space", text: "1\n2 - 64 128", want: `2:3: "-" is not a number`},
	{name: "heading inside a case", text: "1\n2 2 64 128\nCase 2:\n" + sample, want: `3:1: "Case" is not a number`},
	{name: "columns count characters", text: "1\n２\u3000２\u3000６\u30002", want: `2:5: "６" is not a power of two`},
	{name: "long last row", text: sample + "1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0 2\n", cases: 1, want: "10:1: row 4 has 5 numbers; expected 4"},
	{name: "short last row", text: "1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2\n3\n" + rows, want: "5:1: row 4 has 3 numbers"},
	{name: "short first row", text: "1\n2 2 64\n4 0 4 16\n", want: "2:1: row 1 has 3 numbers"},
	{name: "no whole row", text: "1\n2 2 2\n2 2 2 2 2\n2 2 2\n2 2 2 2 2\n", want: "2:1: row 1 has 3 numbers"},
	{name: "missing row", text: "1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n\n" + sample, want: "6:1: row 4 has 1 number"},
	{name: "number beside N", text: "1 2\n" + rows, want: "1:1: this line has 2 numbers; expected N alone"},
	{name: "empty cell in a table", text: "1\n| 2 |   | 4 | 8 |", want: `2:11: the cell before "4" is empty`},
	{name: "letters all along a line", text: sample + "l 2 O O 2 2 O O 2 O O 2 2 O O 2 2", cases: 1, want: `6:1: "l" is not a number`},
	{name: "named N inside a case", text: "1\n2\nN = 2", want: `3:1: "N" is not a number`},
	{name: "three columns", text: strings.Repeat("1\n2 2 2\n2 2 2\n2 2 2\n", 2), want: "2:1: row 1 has 3 numbers"},
	{name: "two tabs are one gap", text: "1\n2\t2\t2\t2\n4\t\t4\t4\n2\t2\t2\t2\n2\t2\t2\t2", want: "3:1: row 2 has 3 numbers"},
	{name: "N after the board", text: rows + "1\n", want: "1:1: this board has no N"},
	{name: "second board without N", text: sample + rows + sample, cases: 1, want: "6:1: this board has no N"},
	{name: "one-line boards without N", text: oneLine[2:] + "\n" + oneLine[2:], want: "1:1: this board has no N"},
	{name: "cut off", text: "1\n2 2 64 128\n", want: "2:8: the board ends after row 1; expected 4 rows"},
	{name: "cut off by the output", text: "Sample Input\n1\n2 2 64 128\n4 0 4 16\n4 4 4 4\nSample Output\n2 2 1 1", want: "5:7: the board ends after row 3"},
	{name: "left-over number", text: sample + "7", cases: 1, want: `6:1: "7" starts a new case, but no board follows`},
	{name: "error under Sample Input", text: "Title\n" + rows + "Sample Input\n1\n3", want: `8:1: "3" is not a power of two`},
	{name: "prose only", text: "hello\n", want: "1:1: there is no case here"},
	{name: "output only", text: "Sample Output\n" + sample, want: "1:1: there is no case here"},
	{name: "binary", text: "\x89PNG\r\n\x1a\n\x00\x00", want: "3:1: this is binary data"},
	{name: "long token", text: strings.Repeat("0", 3*bufferSize), want: `1:1: "000000000000000000000000..." goes on for more than 1000 bytes`},
	{name: "long word", text: sample + strings.Repeat("x", 1001), cases: 1, want: `6:1: "xxxxxxxxxxxxxxxxxxxxxxxx..." goes on`},
	{name: "far along a line", text: strings.Repeat(oneLine+" ", 500) + "1 3", cases: 500, want: `1:19003: "3" is not a power of two`},
	{name: "CRLF counts once", text: strings.ReplaceAll(sample+"\n"+sample+sample+"1\n5", "\n", "\r\n"), cases: 3, want: `18:1: "5" is not`},
}

func TestRefusals(t *testing.T) {
	for _, test := range refusals {
		cases, err := readString(test.text)
		if err == nil || !strings.HasPrefix(worded(err), test.want) || len(cases) != test.cases {
			t.Errorf("%s: got %d cases and %v\nwant %d and %s", test.name, len(cases), err, test.cases, test.want)
		}
	}
}

func TestExcerpt(t *testing.T) {
	for text, want := range map[string]string{
		"1\n\t2\t6\t2\t2":                    " 2 6 2 2\n   ^\n",
		"1\n２ ６":                             "２ ６\n   ^\n",
		"1\n2 \x1b[2J":                       "2 \uFFFD[2J\n  ^\n",
		"":                                   "",
		"1" + strings.Repeat(" ", 100) + "3": "..." + strings.Repeat(" ", 60) + "3\n" + strings.Repeat(" ", 63) + "^\n",
	} {
		_, err := readString(text)
		if fault, ok := errors.AsType[*Error](err); !ok {
			t.Errorf("%q gives %v", text, err)
		} else if got := fault.Excerpt(); got != want {
			t.Errorf("%q shows as\n%swant\n%s", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	const stop = `scanf("%d") would stop at `
	for name, want := range map[string][]string{
		"samples":          nil, // The closing EOF is in nobody's way.
		"crlf":             nil,
		"no-break-spaces":  {"2:2 " + stop + "a no-break space (U+00A0)"},
		"zero-width":       {"3:1 " + stop + "a zero-width character (U+200B)"},
		"bom":              {"1:1 " + stop + "a byte order mark (U+FEFF)"},
		"full-width":       {"1:1 " + stop + "a full-width digit (１, U+FF11)", "2:2 " + stop + "a full-width space (U+3000)"},
		"spreadsheet":      {"1:2 " + stop + `the separator ","`},
		"headings":         {"1:1 " + stop + `the text "Case 1:"`},
		"whole-page":       {"46:1 " + stop + `the text down to "Sample Input", which was passed over`},
		"utf16-powershell": {"1:1 scanf cannot read UTF-16, in which this file is saved"},
	} {
		r := NewReader(strings.NewReader(readFile(t, "testdata/good/"+name+".in")))
		if _, err := readAll(r); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, n := range r.Notes() {
			got = append(got, fmt.Sprintf("%d:%d %s", n.Line, n.Column, words.English.Tell(n.Cause)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: notes are %q, want %q", name, got, want)
		}
	}
}

func TestAnExampleInThePagesProseIsNoCase(t *testing.T) {
	cases, err := readString("Lab 9\nFor example, take this board with N = 2\n" + rows + "Sample Input\n" + sample)
	if err != nil || !slices.Equal(cases, Samples()[:1]) {
		t.Errorf("read %v, %v", cases, err)
	}
}

func TestSampleOutputIsNeverInput(t *testing.T) {
	r := NewReader(strings.NewReader(strings.Repeat("Sample Input\n"+sample+"Sample Output\n2 2 1 1  \n\nEOF\n", 2)))
	cases, err := readAll(r)
	if want := "2 2 1 1  \n2 2 1 1  \n"; len(cases) != 2 || err != nil || r.SampleOutput() != want {
		t.Errorf("got %d cases, %v and output %q; want 2 and %q", len(cases), err, r.SampleOutput(), want)
	}
}

func TestACaseUnderSampleOutputIsNoted(t *testing.T) {
	r := NewReader(strings.NewReader(sample + "Sample Output\n2 2 1 1\nEOF\n" + sample))
	if cases, err := readAll(r); len(cases) != 1 || err != nil || len(r.Notes()) != 1 || r.Notes()[0].Line != 10 {
		t.Errorf("got %d cases, %v and %+v", len(cases), err, r.Notes())
	}
}

func TestReadNeedsNothingPastTheCase(t *testing.T) {
	broken := errors.New("read too far")
	for _, text := range []string{sample, "# note\n" + oneLine + "\n", strings.ReplaceAll(sample, "\n", "\r")} {
		r := NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)))
		if cases, err := readAll(r); len(cases) != 1 || !errors.Is(err, broken) {
			t.Errorf("%q: got %d cases and %v", text, len(cases), err)
		}
	}
}

func TestLookingAheadLosesNoError(t *testing.T) {
	failsOnce := iotest.TimeoutReader(strings.NewReader("This is a case of my own.\n" + sample))
	if cases, err := readAll(NewReader(failsOnce)); len(cases) != 1 || !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %d cases and %v", len(cases), err)
	}
}

func TestParseField(t *testing.T) {
	for _, test := range []struct {
		index, want int
		field, err  string
	}{
		{index: 1, field: "", want: 0},
		{index: 1, field: " １２８ ", want: 128},
		{index: 0, field: "12", want: 12},
		{index: 1, field: "12", err: `"12" is not a power of two`},
		{index: 1, field: "2 4", err: `"2 4" is not a number`},
		{index: 0, field: " ", err: "the field is empty"},
	} {
		got, err := ParseField(test.index, test.field)
		if got != test.want || (err == nil) != (test.err == "") || err != nil && !strings.HasPrefix(worded(err), test.err) {
			t.Errorf("%+v: got %d, %v", test, got, err)
		}
	}
}

func FuzzReader(f *testing.F) {
	csv := readFile(f, "testdata/good/spreadsheet.in")
	for _, row := range []string{"2,2,64,128", "2,2 64 128", "2,000,2,2", "2,,2,2,2", ",2,2,2,2,,", "2, 2,2,2"} {
		f.Add(csv + strings.Replace(csv, "2,2,64,128", row, 1))
	}
	for _, name := range append(inputFiles(f, "good"), inputFiles(f, "bad")...) {
		f.Add(sample + readFile(f, name))
		f.Add(readFile(f, name))
	}
	for _, text := range spellings {
		f.Add(sample + text[:min(len(text), 500)] + "\n")
		f.Add(csv + text[:min(len(text), 500)] + "\n")
	}
	for _, test := range refusals {
		f.Add(test.text[:min(len(test.text), 500)])
		f.Add(csv + test.text[:min(len(test.text), 500)] + "\n")
	}
	f.Fuzz(func(t *testing.T, text string) {
		cases, err := readString(text)
		if fault, ok := errors.AsType[*Error](err); ok && strings.ContainsAny(fault.Excerpt()+worded(err), "\x00\x1b") {
			t.Errorf("control codes reach the terminal in %q", fault.Excerpt())
		}
		// A byte at a time, no case is ever buffered whole for the fast path.
		slow, slowErr := readAll(NewReader(iotest.OneByteReader(strings.NewReader(text))))
		if !slices.Equal(cases, slow) || !reflect.DeepEqual(err, slowErr) {
			t.Errorf("the fast path gives %v, %v; the full reader %v, %v", cases, err, slow, slowErr)
		}
		if len(cases) > 0 {
			if again, err := readString(FormatCases(cases...)); err != nil || !slices.Equal(cases, again) {
				t.Errorf("%v written and read again is %v, %v", cases, again, err)
			}
		}
	})
}
