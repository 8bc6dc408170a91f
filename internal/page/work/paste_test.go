package work

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

func TestAPastedCaseNeverSplitsACase(t *testing.T) {
	text := mine + "\n" + sample
	second := len(mine) + 1
	for name, test := range map[string]struct {
		start, end int
		want       []string
	}{
		"at the start":       {0, 0, []string{other, mine, sample}},
		"in a comment":       {3, 3, []string{other, mine, sample}},
		"in a case":          {20, 20, []string{mine, other, sample}},
		"over half a case":   {20, 30, []string{mine, other, sample}},
		"after a last digit": {len(mine) - 1, len(mine) - 1, []string{mine, other, sample}},
		"before N":           {second, second, []string{mine, other, sample}},
		"over a whole case":  {second, len(text), []string{mine, other}},
		"at the end":         {len(text), len(text), []string{mine, sample, other}},
	} {
		t.Run(name, func(t *testing.T) {
			w := pasted(text)
			w.pasteAt(test.start, test.end, strings.TrimSpace(other))
			expectCases(t, w, test.want...)
			c, _ := w.Current()
			expect(t, "the selected case", c.String(), other)
		})
	}
}

func TestAPasteReplacesOnlyThePlaceholderUnlessItIsAPage(t *testing.T) {
	page := "Lab 9 asks you to slide a board down.\n" + rows + "Sample Input\n" + samples + "Sample Output\n2 2 1 1\n"
	for _, paste := range []string{page, samples} {
		w := newTab()
		w.typeField(N, "3")
		w.pasteAt(9, 9, paste)
		expect(t, "the text, and the notices", w.text()+w.notices(), paste+"What you pasted has replaced the sample. Bring back the sample")
	}
	w := pasted(mine)
	w.pasteAt(20, 20, page)
	expect(t, "the text, and the notices", w.text()+w.notices(), page+"What you pasted has replaced your cases. Back to my cases")

	w = pasted(sample)
	w.pasteAt(2, 2, other)
	expectCases(t, w, sample, other)
}

func TestAPasteMayCompleteACase(t *testing.T) {
	w := pasted(mine)
	w.typeText("1\n")
	w.pasteAt(len(w.text()), len(w.text()), rows+other)
	expectCases(t, w, mine, sample, other)
}

func TestNoPasteChangesACaseOutsideTheSelection(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	flat := strings.Join(strings.Fields(other), " ")
	texts := []string{
		mine + "\n" + strings.TrimSpace(sample), strings.TrimSpace(rows), flat + "\n" + flat + " " + flat,
		"Case 1:\nN = 2\nint map[4][4] = {{2,2,0,0},{4,0,4,0},{0,0,0,8},{2,0,0,0}};\n" + other,
		"Sample Input\n" + sample + other + "Sample Output\n2 2 1 1\n",
	}
	fresh := "9\n32 0 0 0\n0 32 0 0\n0 0 32 0\n0 0 0 32"
	for _, text := range texts {
		d := Read(text, 1, nil)
		for start := range len(text) + 1 {
			for _, end := range []int{start, start + random.IntN(len(text)+1-start)} {
				for _, clipboard := range []string{fresh, fresh + "\n" + fresh + "\n", fresh[2:], "2 4 8 32", "2", "# note", fresh + " 6"} {
					checkPaste(t, d, input.Span{Start: start, End: end}, clipboard)
				}
			}
		}
	}
}

func checkPaste(t *testing.T, d *Document, selection input.Span, clipboard string) {
	t.Helper()
	w := pasted(d.Text)
	w.pasteAt(selection.Start, selection.End, clipboard)
	got, isWhole := w.Document(), isBoard(clipboard)
	fail := func(why string) { t.Fatalf("%q at %v of %q %s:\n%s", clipboard, selection, d.Text, why, got.Text) }
	numbers := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), " ") + " "
	}
	for i, part := range d.parts() {
		isTouched := selection.Start < part.End && part.Start < selection.End
		if isTouched && (!isWhole || selection.Start < selection.End) {
			continue
		}
		// A slip hides the cases after it from the reader, but not from the student.
		if got.Err == nil && isWhole && !slices.Contains(got.Cases, d.Cases[i]) || !strings.Contains(numbers(got.Text), numbers(d.Text[part.Start:part.End])) {
			fail("changes case " + strconv.Itoa(i+1))
		}
	}
	if isSlip := strings.HasSuffix(clipboard, "6"); isWhole && isSlip != (w.TextFault() != nil) {
		fail("shows a slip or not, wrongly")
	} else if isWhole && !isSlip && !slices.ContainsFunc(got.Cases, func(c judge.Case) bool { return c.Board[3][3] == 32 }) {
		fail("is not read")
	}
}

func TestACorrectedCaseReplacesTheOneWhoseSlipIsSelected(t *testing.T) {
	for _, slip := range []string{"4 0 6 16\n", "4 0 16\n", "40416\n", "4 0 4 16 2\n", "4 O 4 16\n", "", "4 0 4 16\n4 0 4 16\n"} {
		faulty := strings.Replace(sample, "4 0 4 16\n", slip, 1)
		for _, after := range []string{"", other, "\n" + other + other} {
			w := pasted(mine + faulty + after)
			w.Slide()
			place := w.TextFault().Place
			w.pasteAt(place.Start, place.End, strings.TrimSpace(sample))
			expectCases(t, w, mine, sample, after)
		}
		w := pasted(strings.TrimSpace(faulty))
		w.pasteAt(len(w.text()), len(w.text()), other)
		expect(t, "the text after a further case", w.text(), faulty+other)
	}
}

func TestABoardOverABoardKeepsItsN(t *testing.T) {
	for _, start := range []int{0, 2} {
		w := pasted(other + mine)
		w.Select(1)
		w.pasteAt(start, len(other), rows)
		expectCases(t, w, "3\n"+rows, mine)
	}
}

func TestWhatWasCutCanBePastedBack(t *testing.T) {
	text := mine + other + sample
	for _, cut := range []input.Span{{Start: 14, End: 17}, {Start: 9, End: 20}, {Start: 20, End: 70}, {Start: 7, End: len(mine)}} {
		w := pasted(text[:cut.Start] + text[cut.End:])
		w.pasteAt(cut.Start, cut.Start, text[cut.Start:cut.End])
		expect(t, "the text", w.text(), text)
	}
}

func TestAShortRowTakesTheMissingNumberOrTheWholeRow(t *testing.T) {
	text := strings.Replace(sample, "4 0 4 16", "4 0 4", 1)
	for _, e := range []history.Edit{{Inserted: "16"}, {Inserted: " 16"}, {Inserted: "4 0 4 16\n", Pasted: true}} {
		w := pasted(text)
		w.Slide()
		place := w.TextFault().Place
		e.Head, e.Removed, e.Tail = text[:place.Start], text[place.Start:place.End], text[place.End:]
		w.EditText(e)
		expect(t, "the text", w.text(), sample)
	}
}

func TestARowWithoutSpacesIsBlamedItself(t *testing.T) {
	for row := 1; row <= 4; row++ {
		for _, after := range []string{"", other} {
			lines := strings.Split(sample, "\n")
			lines[row] = "2224"
			expect(t, "the line", Read(strings.Join(lines, "\n")+after, 1, nil).Err.Line, row+1)
		}
	}
}

func TestNoTotalIsGivenBeyondASlip(t *testing.T) {
	for text, want := range map[string]bool{sample + "1 6" + rows[1:]: true, sample + "1 6" + rows[1:] + sample: false} {
		_, isKnown := Read(text, 1, nil).Total()
		expect(t, "whether the total is known", isKnown, want)
	}
}
