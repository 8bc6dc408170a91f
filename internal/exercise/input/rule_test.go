package input

import (
	"errors"
	"io"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
)

var (
	digits    = regexp.MustCompile(`[0-9０-９]+`)
	comment   = regexp.MustCompile(`(//|[#＃]).*`)
	startsNum = regexp.MustCompile(`^\s*[0-9]+(\s|$)`)
)

// holdToTheRule checks, without the reader's own stages, that a text which is
// read without an error has lost no case: each line's numbers are used, or the
// line is a heading with fewer than a board has, or a note tells of it.
func holdToTheRule(t *testing.T, text string) {
	r, rest := NewReader(strings.NewReader(text)), []byte(text)
	for {
		if _, err := r.Read(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return
		}
		for _, span := range r.Spans() {
			copy(rest[span.Start:span.End], strings.Repeat(" ", span.End-span.Start))
		}
	}
	lines := strings.Split(charset.UnixLines(string(rest)), "\n")
	for _, n := range r.Notes() {
		switch n.Cause.Kind {
		case "note.case-under-output":
			return
		case "note.page": // It speaks only for what is above it.
			lines = lines[n.Line:]
		}
	}
	for _, line := range lines {
		unused := comment.ReplaceAllString(line, "")
		isOutput := (r.sections.current != noSection) &&
			(strings.Contains(r.SampleOutput(), line) || strings.ContainsFunc(unused, isLetter))
		if len(line) < maxPiece && (len(digits.FindAllString(unused, -1)) >= 2*boardNumbers ||
			len(digits.FindAllString(unused, -1)) >= boardNumbers && strings.Contains(text, line) ||
			startsNum.MatchString(unused) && strings.Contains("\n"+text, "\n"+line) && !isOutput && r.sections.current == noSection) {
			t.Fatalf("nothing is said of the line %q in\n%s", line, text)
		}
	}
}

func TestEveryNumberIsUsedOrSpokenOf(t *testing.T) {
	all := spellings(t)
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if len(all[name]) < maxPiece {
			texts = append(texts, all[name]+"\n")
		}
	}
	slips := []string{
		"", "/", "-", "x", ":", " 2", "\n", "\n2 2 2 2\n", "# sample output\n", "Case 1: ",
		"Sample Output\n", "\nSample Input\n", "][",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := ""
		for range 3 {
			piece := texts[random.IntN(len(texts))]
			slip, at := slips[random.IntN(len(slips))], random.IntN(len(piece))
			switch random.IntN(6) {
			case 0:
				piece = piece[:at] + slip + piece[at:]
			case 1:
				piece = strings.Join(strings.Fields(oneLine), slip) + "\n"
			}
			text += piece
		}
		holdToTheRule(t, text)
	}
}

func FuzzReader(f *testing.F) {
	for _, name := range append(inputFiles(f, "good"), inputFiles(f, "bad")...) {
		f.Add(sample + readFile(f, name))
		f.Add(readFile(f, name))
	}
	for _, texts := range []map[string]string{spellings(f), refusals(f)} {
		for _, text := range texts {
			f.Add(sample + text[:min(len(text), 500)] + "\n")
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		holdToTheRule(t, text)
		cases, err := readString(text)
		if fault, ok := errors.AsType[*Error](err); ok && strings.ContainsAny(fault.Before+fault.Rest+worded(err), "\x00\x1b") {
			t.Errorf("control codes reach the terminal in %q", fault.Before+fault.Rest)
		}
		slow, slowErr := readAll(NewFileReader(iotest.OneByteReader(strings.NewReader(text))))
		if !slices.Equal(cases, slow) || !reflect.DeepEqual(err, slowErr) {
			t.Errorf("at once it gives %v, %v; a byte at a time %v, %v", cases, err, slow, slowErr)
		}
		if len(cases) > 0 {
			if again, err := readString(judge.FormatCases(cases...)); err != nil || !slices.Equal(cases, again) {
				t.Errorf("%v written and read again is %v, %v", cases, again, err)
			}
		}
	})
}
