package input

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

const (
	rows    = "2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"
	sample  = "1\n" + rows
	oneLine = "1 2 2 64 128 4 0 4 16 4 4 4 4 0 0 2 0"
)

func readAll(r *Reader) ([]judge.Case, error) {
	var cases []judge.Case
	for {
		c, err := r.Read()
		if errors.Is(err, io.EOF) {
			return cases, nil
		}
		if err != nil {
			return cases, err
		}
		cases = append(cases, *c)
	}
}

func readString(text string) ([]judge.Case, error) {
	return readAll(NewFileReader(strings.NewReader(text)))
}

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
			got += judge.FormatAnswer(c.Solve())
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
		if !ok || len(cases) != fault.Case || fields[1] != "" && strconv.Itoa(fault.Line) != fields[1] {
			t.Errorf("%s gives %d cases and %v; want only an error at line %s: %s", fields[0], len(cases), err, fields[1], fields[2])
		}
	}
}

func TestSamplesAreTheExercises(t *testing.T) {
	if cases, err := readString(readFile(t, "testdata/good/samples.in")); !slices.Equal(cases, judge.Samples()) {
		t.Errorf("read %v, %v; want %v", cases, err, judge.Samples())
	}
}

// sectionsIn reads a file of texts, each under a line such as "-- its name --".
func sectionsIn(t testing.TB, name string) map[string]string {
	texts := map[string]string{}
	for _, section := range strings.Split("\n"+readFile(t, "testdata/"+name), "\n-- ")[1:] {
		name, text, _ := strings.Cut(section, " --\n")
		texts[name] = strings.TrimSuffix(text, "\n")
	}
	return texts
}

// spellings returns ways to write the first sample. Those here would not survive a text file.
func spellings(t testing.TB) map[string]string {
	all := sectionsIn(t, "spellings.txt")
	all["old Mac line ends"] = strings.ReplaceAll(sample, "\n", "\r")
	all["Big5 heading"] = "\xbd\x64\xa8\xd2 1\n" + sample
	all["long comment"] = "# " + strings.Repeat("2 ", 3*maxPiece) + "\n" + sample
	all["long gap"] = "1" + strings.Repeat(" ", 3*lookAhead) + rows
	return all
}

func TestSpellings(t *testing.T) {
	want := judge.Samples()[0]
	for name, text := range spellings(t) {
		// The later copies show that it leaves nothing behind.
		cases, err := readString(text + "\n" + text + "\n" + text)
		if err != nil || !slices.Equal(cases, []judge.Case{want, want, want}) {
			t.Errorf("%s: read %v, %v", name, cases, err)
		}
	}
}

func TestUTF16(t *testing.T) {
	for _, text := range []string{"\uFEFF" + sample, "\uFEFFtest 😀\n" + sample} {
		for _, bigEndian := range []bool{false, true} {
			file := inUTF16(text, bigEndian)
			if cases, err := readString(file); err != nil || !slices.Equal(cases, judge.Samples()[:1]) {
				t.Errorf("%q: read %v, %v", file, cases, err)
			}
			if got, encoding := charset.Decode([]byte(file)); got != strings.TrimPrefix(text, "\uFEFF") || encoding != charset.UTF16 {
				t.Errorf("%q decodes as %q, %v", file, got, encoding)
			}
		}
	}
}

func TestManyCasesOnOneLine(t *testing.T) {
	for _, separator := range []string{" ", ",", "\u00a0"} {
		text := strings.ReplaceAll(strings.Repeat(oneLine+" ", 2000), " ", separator)
		if cases, err := readString(text); err != nil || len(cases) != 2000 || cases[1999] != judge.Samples()[0] {
			t.Errorf("with %q: read %d cases, %v", separator, len(cases), err)
		}
	}
}

func TestAStreamOfNumbersMayBeWrappedAnywhere(t *testing.T) {
	const count = 40
	numbers := strings.Fields(strings.Repeat(sample, count))
	for width := 1; width <= 40; width++ {
		if width == 4 || width == 16 { // Such lines are a board without N.
			continue
		}
		var text strings.Builder
		for line := range slices.Chunk(numbers, width) {
			text.WriteString(strings.Join(line, " ") + "\n")
		}
		if cases, err := readString(text.String()); err != nil || len(cases) != count {
			t.Errorf("%d a line: read %d cases, %v", width, len(cases), err)
		}
	}
}

func refusals(t testing.TB) map[string]string {
	all := sectionsIn(t, "refusals.txt")
	all["binary"] = "\x89PNG\r\n\x1a\n\x00\x00\n=> case 1, 3:1: this is binary data"
	all["UTF-16 without its mark"] = inUTF16(sample, false) + "\n=> case 1, 1:2: this is binary data"
	all["long token"] = strings.Repeat("0", 3*lookAhead) + `
=> case 1, 1:1: "000000000000000000000000..." goes on for more than 1000 bytes`
	all["long word"] = sample + strings.Repeat("x", 1001) + `
=> case 2, 6:1: "xxxxxxxxxxxxxxxxxxxxxxxx..." goes on`
	all["far along a line"] = strings.Repeat(oneLine+" ", 500) + `1 3
=> case 501, 1:19003: "3" is not a power of two`
	all["CRLF counts once"] = strings.ReplaceAll(sample+"\n"+sample+sample+"1\n5", "\n", "\r\n") + `
=> case 4, 18:1: "5" is not`
	return all
}

func TestRefusals(t *testing.T) {
	for name, section := range refusals(t) {
		text, want, _ := strings.Cut(section, "\n=> ")
		_, err := readString(text)
		if fault, ok := errors.AsType[*Error](err); !ok || !strings.HasPrefix(fmt.Sprintf("case %d, %s", fault.Case+1, worded(err)), want) {
			t.Errorf("%s: got %v\nwant %s", name, err, want)
		}
	}
}

func TestTypingAtAMissingRowDestroysNothing(t *testing.T) {
	text := readFile(t, "testdata/bad/row-missing.in")
	_, err := readString(text)
	fault, _ := errors.AsType[*Error](err)
	if cases, err := readString(text[:fault.Span.Start] + "\n8 2 4 0" + text[fault.Span.End:]); !slices.Equal(cases, judge.Samples()) {
		t.Errorf("got %v, %v", cases, err)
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
		r := NewFileReader(strings.NewReader(readFile(t, "testdata/good/"+name+".in")))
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

func TestACharacterIsNotedInACaseThoughAHeadingHadIt(t *testing.T) {
	r := NewReader(strings.NewReader(strings.ReplaceAll("Case 1:\n"+sample, " ", "\u00a0")))
	if _, err := readAll(r); err != nil || len(r.Notes()) != 2 || r.Notes()[1].Position != (Position{3, 2}) {
		t.Errorf("got the notes %v, and %v", r.Notes(), err)
	}
}

func TestAnExampleInThePagesProseIsNoCase(t *testing.T) {
	cases, err := readString("Lab 9\nFor example, take this board with N = 2\n" + rows + "Sample Input\n" + sample)
	if err != nil || !slices.Equal(cases, judge.Samples()[:1]) {
		t.Errorf("read %v, %v", cases, err)
	}
}

func TestSampleOutputIsNeverInput(t *testing.T) {
	r := NewFileReader(strings.NewReader(strings.Repeat("Sample Input\n"+sample+"Sample Output\n2 2 1 1  \n\nEOF\n", 2)))
	cases, err := readAll(r)
	if want := "2 2 1 1  \n2 2 1 1  \n"; len(cases) != 2 || err != nil || r.SampleOutput() != want {
		t.Errorf("got %d cases, %v and output %q; want 2 and %q", len(cases), err, r.SampleOutput(), want)
	}
}

func TestAnyNumberOfHeadingsMayFollowACase(t *testing.T) {
	for count := range 50 {
		cases, err := readString(sample + strings.Repeat("hello\n", count) + "Sample Output\n3 4 4 4 4 4 4 4\n")
		if len(cases) != 1 || err != nil {
			t.Errorf("after %d: got %d cases and %v", count, len(cases), err)
		}
	}
}

func TestACaseUnderSampleOutputIsNoted(t *testing.T) {
	r := NewFileReader(strings.NewReader(sample + "Sample Output\n2 2 1 1\nEOF\n" + sample))
	if cases, err := readAll(r); len(cases) != 1 || err != nil || len(r.Notes()) != 1 || r.Notes()[0].Line != 10 {
		t.Errorf("got %d cases, %v and %+v", len(cases), err, r.Notes())
	}
}

func TestReadNeedsNothingPastTheCase(t *testing.T) {
	broken := errors.New("read too far")
	for _, text := range []string{sample, "# note\n" + oneLine + "\n", strings.ReplaceAll(sample, "\n", "\r")} {
		r := NewFileReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)))
		if cases, err := readAll(r); len(cases) != 1 || !errors.Is(err, broken) {
			t.Errorf("%q: got %d cases and %v", text, len(cases), err)
		}
	}
}

func TestLookingAheadLosesNoError(t *testing.T) {
	failsOnce := iotest.TimeoutReader(strings.NewReader("This is a case of my own.\n" + sample))
	if cases, err := readAll(NewFileReader(failsOnce)); len(cases) != 1 || !errors.Is(err, iotest.ErrTimeout) {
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

func TestParseCount(t *testing.T) {
	for field, want := range map[string]int{"4,321": 4321, "\u3000４，３２１": 4321, "4 321": 4321, "4x": 0, "": 0} {
		if got, ok := ParseCount(field); got != want || ok != (want > 0) {
			t.Errorf("%q: got %d, %t", field, got, ok)
		}
	}
}
