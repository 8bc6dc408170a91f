package work

import (
	"math/rand/v2"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

func (t tab) pasteInto(f Field, text string) error {
	t.Leave()
	_, err := t.EditField(f, history.Edit{Removed: t.Grid()[f], Inserted: text, Pasted: true})
	return err
}

func TestPastedCellsKeepTheirPlacesOrAreRefused(t *testing.T) {
	for seed := range uint64(2000) {
		r, w := rand.New(rand.NewPCG(seed, 0)), pasted(mine+other)
		corner, height, width := Cell(r.IntN(engine.Size), r.IntN(engine.Size)), 1+r.IntN(engine.Size), 1+r.IntN(engine.Size+1)
		fits := corner.Row()+height <= engine.Size && corner.Column()+width <= engine.Size
		want, copied := w.Grid(), ""
		for row := range height {
			cells := make([]string, width)
			for column := range cells {
				cells[column] = []string{"", "2", "8", "256", "6"}[r.IntN(5)]
				if fits {
					want[Cell(corner.Row()+row, corner.Column()+column)] = cells[column]
				}
			}
			copied += strings.Join(cells, "\t") + "\r\n"
		}
		err := w.pasteInto(corner, copied)
		if w.Grid() != want || (err == nil) != fits || !strings.HasSuffix(w.text(), other) {
			t.Fatalf("%q at %v gives %q and %v", copied, corner.Name(), w.Grid(), err)
		}
	}
}

func TestWhatElseIsPastedIntoTheGrid(t *testing.T) {
	for _, test := range []struct {
		into       Field
		text, want string
		refusal    fact.Kind
	}{
		{into: Cell(2, 2), text: other, want: other},
		{into: N, text: strings.Join(strings.Fields(other), " "), want: other},
		{into: Cell(1, 0), text: "3\t\t\t\n" + strings.Repeat("8\t\t\t\n", 4), want: other},
		{into: Cell(0, 0), text: "{{8,0,0,0},{8,0,0,0},{8,0,0,0},{8,0,0,0}}", want: "1" + other[1:]},
		{into: Cell(3, 0), text: "{8, 8, 8, 8},", want: strings.Replace(sample, "0 0 2 0", "8 8 8 8", 1)},
		{into: Cell(3, 2), text: " 8\n", want: strings.Replace(sample, "0 0 2 0", "0 0 8 0", 1)},
		{into: Cell(3, 1), text: "8 8 8 8", refusal: "grid.no-room"},
		{into: Cell(1, 1), text: rows, refusal: "grid.no-room"},
		{into: Cell(0, 0), text: rows + "2", refusal: "grid.no-room"},
		{into: Cell(0, 0), text: samples, refusal: "grid.several-cases"},
		{into: N, text: "2 4", refusal: "grid.not-n"},
	} {
		w := newTab()
		if test.refusal != "" {
			test.want = sample
		}
		if err := w.pasteInto(test.into, test.text); fact.From(err).Kind != test.refusal || w.text() != test.want {
			t.Errorf("%q gives %q and %v", test.text, w.text(), err)
		}
	}
}
