package work

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/page/history"
)

// A slippedText is some cases with one slip in them.
type slippedText struct {
	text   string
	meant  []judge.Case
	mended string // the number or the line that the slip has spoiled
}

func randomSlip(r *rand.Rand) (s slippedText) {
	const count = 3
	faulty := r.IntN(count)
	for i := range count {
		c := suite.Random(r)
		lines := strings.Split(strings.TrimSpace(c.String()), "\n")
		if i == faulty {
			lines = s.slip(r, lines, i == 0)
		}
		s.meant = append(s.meant, c)
		s.text += "# a comment\n" + strings.Join(lines, "\n") + "\nEOF\n"
	}
	return s
}

func (s *slippedText) slip(r *rand.Rand, lines []string, isFirst bool) []string {
	row := 1 + r.IntN(4)
	tiles := strings.Fields(lines[row])
	s.mended = lines[row]
	switch r.IntN(5) {
	case 0:
		column := r.IntN(4)
		s.mended, tiles[column] = tiles[column], "6"
	case 1:
		tiles = tiles[:3]
	case 2:
		tiles = append(tiles, "2")
	case 3:
		s.mended = lines[4]
		return lines[:4]
	case 4:
		if !isFirst { // A first board without N is mended by the field for it.
			s.mended = lines[0]
			return lines[1:]
		}
		tiles = tiles[1:]
	}
	lines[row] = strings.Join(tiles, " ")
	return lines
}

func TestTypingWhereSlideLeadsMendsTheSlip(t *testing.T) {
	for seed := range uint64(500) {
		s := randomSlip(rand.New(rand.NewPCG(seed, 0)))
		w := pasted(s.text)
		w.Slide()
		place := w.TextFault().Place
		if w.LacksALine() {
			place.Start = w.OpenLine()
			place.End = place.Start
		} else if place.Start == place.End {
			t.Fatalf("nothing is selected in\n%s", s.text)
		}
		was := w.text()
		w.EditText(history.Edit{Head: was[:place.Start], Removed: was[place.Start:place.End], Inserted: s.mended, Tail: was[place.End:]})
		if !slices.Equal(w.Valid(), s.meant) {
			t.Fatalf("typing %q has made\n%s\nof\n%s", s.mended, w.text(), s.text)
		}
	}
}

func TestAPasteDeletesOnlyWhatIsSelected(t *testing.T) {
	for seed := range uint64(1000) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := []string{sample, samples, rows, randomSlip(r).text}[r.IntN(4)]
		clipboard := []string{"3", "2 4 8 16\n", rows, other, strings.TrimSpace(other), samples}[r.IntN(6)]
		start := r.IntN(len(text) + 1)
		end := min(start+r.IntN(2)*r.IntN(60), len(text))
		w := pasted(text)
		w.Slide()
		w.pasteAt(start, end, clipboard)
		between, hasHead := strings.CutPrefix(w.text(), text[:start])
		between, hasTail := strings.CutSuffix(between, text[end:])
		if !hasHead || !hasTail || strings.Trim(between, "\n") != strings.Trim(clipboard, "\n") {
			t.Fatalf("%q over %d to %d of %q gives %q", clipboard, start, end, text, w.text())
		}
	}
}

func TestPastedCasesGetLinesOfTheirOwn(t *testing.T) {
	page, err := os.ReadFile("../../exercise/input/testdata/good/whole-page.in")
	if err != nil {
		t.Fatal(err)
	}
	w := pasted(strings.TrimSpace(mine))
	for _, text := range []string{strings.TrimSpace(other), string(page)} {
		w.pasteAt(len(w.text()), len(w.text()), text)
	}
	expectCases(t, w, mine, other, samples)
}

func TestWhatWasCutCanBePastedBack(t *testing.T) {
	const start, end = 7, 90
	w := pasted(samples)
	w.EditText(history.Edit{Head: samples[:start], Removed: samples[start:end], Tail: samples[end:]})
	w.pasteAt(start, start, samples[start:end])
	expect(t, "the text", w.text(), samples)
}
