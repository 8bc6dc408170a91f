package work

import (
	"slices"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

func TestACellChangesOnlyItsNumberInTheText(t *testing.T) {
	w := pasted("# first\n" + sample + "Case 2:\nN = ２\n{{2,2,64,128},\n{4,0,4,16},\n{4,4,4,4},\n{0,0,2,0}}; // mine")
	w.Select(1)
	w.typeField(N, "3")
	w.typeField(Cell(0, 2), "")
	w.typeField(Cell(3, 3), "1024")
	expect(t, "the text", w.text(), "# first\n"+sample+"Case 2:\nN = 3\n{{2,2,0,128},\n{4,0,4,16},\n{4,4,4,4},\n{0,0,2,1024}}; // mine")
	expect(t, "the answer", w.Document().Answers, "2 2 1 1 \n2 2 2 0 \n")
}

func TestABadFieldIsKeptAndExplained(t *testing.T) {
	w := newTab()
	w.typeField(Cell(1, 2), "12")
	expect(t, "the fault while typing", w.faults(), "")
	w.Slide()
	expect(t, "answered", w.Answered(), false)
	expect(t, "the field", w.Grid()[Cell(1, 2)], "12")
	expect(t, "the fault", w.faults(), "Case 1. Row 2, column 3: input.not-a-power.")
}

func TestARefusedEntryLeavesNothingBehind(t *testing.T) {
	w := pasted(samples)
	w.typeField(Cell(0, 0), "182")
	w.Select(1)
	w = w.reload()
	expect(t, "the text", w.text(), samples)
	expect(t, "the fault, seen from case 2", w.faults(), "Case 1. Row 1, column 1: input.not-a-power.")
	w.Slide()
	f, ok := w.FieldToCorrect()
	expect(t, "where Slide leads", [...]any{w.Selected(), f, ok, w.Grid()[f], w.Answered()}, [...]any{0, Cell(0, 0), true, "182", false})
	w.Undo()
	expect(t, "after Undo", w.text()+w.faults(), samples)
}

func TestASlipInThePastedTextIsCorrectedInTheGrid(t *testing.T) {
	w := pasted(strings.Replace(samples, "4 2 2 32", "4 6 2 33", 1))
	expect(t, "the slips", w.faults(), "Case 2. Row 3, column 2: input.not-a-power.Case 2. Row 3, column 4: input.not-a-power.")
	w.typeField(Cell(2, 1), "2")
	w.typeField(Cell(2, 3), "32")
	expect(t, "the text", w.text()+w.faults(), samples)
}

func TestTheGridTakesNoEditOfACaseThatItCannotShow(t *testing.T) {
	for _, text := range []string{"my notes", "1\n2 2 64\n" + rows, sample + "2\nO 2 2 2\n"} {
		w := pasted(text)
		w.typeField(Cell(0, 0), "2")
		w.typeField(N, "2")
		expect(t, "the grid and the text", [...]any{w.GridTakesEdits(), w.Grid()[1], w.text()}, [...]any{false, "", text})
	}
}

func TestSpacesMoveOnThroughTheGrid(t *testing.T) {
	w := newTab()
	w.Load(history.Clear)
	for _, test := range []struct {
		from, next Field
		edit       history.Edit
		grid       string
	}{
		{1, 2, history.Edit{Head: "2", Inserted: " "}, "1,2,,,,,,,,,,,,,,,"},
		{2, 2, history.Edit{Inserted: " "}, "1,2,,,,,,,,,,,,,,,"},
		{2, 5, history.Edit{Inserted: "2 4 8 16"}, "1,2,2,4,8,16,,,,,,,,,,,"},
		{16, 16, history.Edit{Head: "2", Inserted: " "}, "1,2,2,4,8,16,,,,,,,,,,,2 "},
	} {
		next, _ := w.EditField(test.from, test.edit)
		grid := w.Grid()
		expect(t, "after "+test.edit.After(), [...]any{next, strings.Join(grid[:], ",")}, [...]any{test.next, test.grid})
	}
}

func TestASeventeenthNumberIsRefused(t *testing.T) {
	w := newTab()
	w.typeField(lastCell, "8 ")
	for _, key := range []string{"1", "6"} {
		_, err := w.EditField(lastCell, history.Edit{Head: w.Grid()[lastCell], Inserted: key})
		expect(t, "the error", err, ErrGridIsFull)
	}
	expect(t, "the last tile", w.Valid()[0].Board[3][3], 8)
}

func TestABareBoardKeepsN(t *testing.T) {
	for _, board := range []string{
		rows, "[" + strings.ReplaceAll(rows, "\n", " ") + "]", "My test\n" + rows, "Sample Input\nCase 2:\n" + rows,
	} {
		w := newTab()
		w.typeField(N, "0")
		w.pasteOver(board)
		expect(t, "the answer", w.Document().Answers, "1 2 0 1 \n")
		w.typeField(N, "1")
		expect(t, "the answer for the new N", w.reload().Document().Answers, "2 2 1 1 \n")
		expect(t, "the text", w.text(), board)
		w.Undo()
		expect(t, "the answer after Undo", w.Document().Answers, "1 2 0 1 \n")
	}
	for text, want := range map[string]string{
		"moves: 2\n" + rows:                 "1:8: input.unclear-n(2)",
		"N 2\n" + rows:                      "1:3: input.unclear-n(2)",
		"l\n" + rows:                        "1:1: input.unclear-n(l)",
		"O\n" + rows:                        "1:1: input.unclear-n(O)",
		"three\n" + rows:                    "1:1: input.unclear-n(three)",
		"Slide 3 times:\n" + rows:           "1:7: input.unclear-n(3)",
		rows + rows:                         "1:1: input.no-n",
		rows + sample:                       "1:1: input.no-n",
		strings.Replace(rows, "16", "6", 1): "2:7: input.not-a-power(6)",
	} {
		if err := pasted(text).TextFault(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSixteenNumbersWithoutRowsAreAskedAbout(t *testing.T) {
	for _, board := range []string{strings.ReplaceAll(rows, "\n", " "), strings.ReplaceAll(rows, " ", "\n")} {
		w := pasted(board)
		expect(t, "whether it asks", w.TextFault().MayLackTile, true)
		w.ConfirmBoard()
		expect(t, "the text", w.text(), "1\n"+board)
		w = newTab()
		_ = w.pasteInto(Cell(0, 0), board)
		expectCases(t, w, sample)
	}
}

func TestABoardPastedIntoTheGridKeepsTheOtherCases(t *testing.T) {
	w, want := pasted(samples), judge.Samples()
	w.Select(2)
	_ = w.pasteInto(Cell(0, 0), rows)
	want[2].Board = want[0].Board
	expect(t, "the text", w.text(), judge.FormatCases(want...))
	w.Undo()
	expect(t, "the text and the selection after undo", [...]any{w.text(), w.Selected()}, [...]any{samples, 2})
}

// The page slices the text by the reader's spans, and a panic would kill it.
func FuzzEditing(f *testing.F) {
	for _, file := range []string{sample, rows, "N=１\r\n{" + rows + "x", "0\x00\x00\x00 \x00\x00\x000\x000\x000\x00", "6" + rows} {
		f.Add([]byte(file), uint8(3))
	}
	f.Fuzz(func(t *testing.T, file []byte, place uint8) {
		w, field := newTab(), Field(place)%judge.CaseNumbers
		w.OpenFile("file", ReadFile(file, 1, nil))
		fault, want := w.Document().Err, slices.Clone(w.Valid())
		if view, start := w.View(); fault != nil && (fault.Span.Start < start || fault.Span.End > start+len(view)) {
			t.Fatalf("the error at %v is outside the view", fault.Span)
		}
		w.typeField(field, "512")
		if fault == nil {
			*want[0].Number(int(field)) = 512
			if !slices.Equal(w.Valid(), want) {
				t.Errorf("the text became %q, which reads as %v", w.text(), w.Valid())
			}
		}
		at := min(int(place), len(w.text()))
		w.pasteAt(at, at, other)
	})
}
