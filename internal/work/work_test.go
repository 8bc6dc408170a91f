package work

import (
	"slices"
	"strings"
	"testing"

	"slide2048/internal/judge"
)

const rows = "2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"

func typed(text string) *Work {
	w := New()
	w.Type(text)
	return w
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func TestACellChangesOnlyItsNumberInTheText(t *testing.T) {
	w := typed("# first\n1\n" + rows + "Case 2:\nN = ２\n{{2,2,64,128},\n{4,0,4,16},\n{4,4,4,4},\n{0,0,2,0}}; // mine")
	w.Select(1)
	w.SetField(0, "3")
	w.SetField(3, "")
	w.SetField(16, "1024")
	expect(t, "the text", w.Text, "# first\n1\n"+rows+"Case 2:\nN = 3\n{{2,2,0,128},\n{4,0,4,16},\n{4,4,4,4},\n{0,0,2,1024}}; // mine")
	expect(t, "the answer", w.Answers, "2 2 1 1 \n2 2 2 0 \n")
}

func TestAnAnswerNeverOutlivesItsInput(t *testing.T) {
	for name, change := range map[string]func(*Work){
		"cell":     func(w *Work) { w.SetField(1, "4") },
		"bad cell": func(w *Work) { w.SetField(1, "x") },
		"text":     func(w *Work) { w.Type("2\n" + rows) },
		"replace":  func(w *Work) { w.Replace(Write(judge.Samples()...)) },
		"undo":     (*Work).Undo,
	} {
		w := New()
		w.Replace(Write(judge.Samples()[1]))
		w.Slid = true
		expect(t, "answered before", w.Answered(), true)
		change(w)
		expect(t, "answered after "+name, w.Answered(), false)
	}
}

func TestABadFieldIsKeptAndExplained(t *testing.T) {
	w := New()
	w.SetField(7, "12")
	w.Slid = true
	expect(t, "answered", w.Answered(), false)
	expect(t, "the field", w.Fields[7], "12")
	expect(t, "the fault while typing", w.FieldFault(7, true), "")
	expect(t, "the fault", w.FieldFault(7, false), `Row 2, column 3: "12" is not a power of two; expected a tile: 0 for a space, or 2, 4, 8 ... 8192.`)
}

func TestABareBoardKeepsN(t *testing.T) {
	for _, board := range []string{rows, strings.ReplaceAll(rows, "\n", " "), strings.ReplaceAll(rows, " ", "\n"), "Sample Input\nCase 2:\n" + rows} {
		w := New()
		w.SetField(0, "0")
		w.Type(board)
		expect(t, "the answer", w.Answers, "1 2 0 1 \n")
		w.SetField(0, "1")
		expect(t, "the answer for the new N", w.Answers, "2 2 1 1 \n")
		expect(t, "the text", w.Text, board)
	}
	for text, want := range map[string]string{
		"moves: 2\n" + rows:                 "2:1: this board has no N",
		"N 2\n" + rows:                      "2:1: this board has no N",
		rows + rows:                         "1:1: this board has no N",
		rows + "1\n" + rows:                 "1:1: this board has no N",
		strings.Replace(rows, "16", "6", 1): `2:7: "6" is not a power`,
	} {
		if err := typed(text).Err; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestTheGridReplacesUnreadableTextButUndoHasIt(t *testing.T) {
	w := typed("my notes")
	expect(t, "whether N displaces the text", w.SetField(0, "2"), false)
	expect(t, "whether a cell displaces the text", w.SetField(1, "02"), true)
	expect(t, "the text", w.Text, "2\n"+rows)
	w.Undo()
	expect(t, "the text after undo", w.Text, "my notes")
}

func TestPasteBoardKeepsTheOtherCases(t *testing.T) {
	w, want := New(), judge.Samples()
	w.Replace(Write(want...))
	w.Select(2)
	w.PasteBoard(Read(rows, w.N(), nil))
	want[2].Board = want[0].Board
	expect(t, "the text", w.Text, judge.FormatCases(want...))
	w.Undo()
	expect(t, "the text after undo", w.Text, judge.FormatCases(judge.Samples()...))
	expect(t, "the selection after undo", w.Selected, 2)
}

func TestAdd(t *testing.T) {
	extra := judge.Samples()[3]
	for _, text := range []string{"1\n" + rows, rows, "1\n" + rows + "Sample Output\n2 2 1 1"} {
		w := typed(text)
		w.Add(extra)
		w.Add(extra)
		if !slices.Equal(w.Cases, []judge.Case{judge.Samples()[0], extra}) || w.Selected != 1 {
			t.Errorf("%q: got %v with case %d selected", text, w.Cases, w.Selected)
		}
	}
}

func TestLargeText(t *testing.T) {
	text := strings.Repeat("1\n"+rows, 10000)
	w := New()
	w.Replace(Read(text, 1, nil))
	w.Select(9000)
	view, _ := w.View()
	expect(t, "the view", view, "1\n"+rows)
	expect(t, "whether an edit displaces the text", w.SetField(0, "2"), true)
	expect(t, "the text", w.Text, "2\n"+rows)
	w.Undo()
	expect(t, "after undo", [...]any{len(w.Cases), w.Selected, w.N()}, [...]any{10000, 9000, 1})

	w.Replace(Read(strings.NewReplacer(" ", "\u3000", "\n", "\u3000").Replace(text+"1\n3 2 2 2\n"+text), 1, nil))
	view, start := w.View()
	expect(t, "the place in the view", view[w.Err.Span.Start-start:w.Err.Span.End-start], "3")

	if Read(text, 1, func(done int) bool { return done < len(text)/2 }) != nil {
		t.Error("an abandoned read gave a document")
	}
}

func TestTheSelectionOutlastsAHalfTypedText(t *testing.T) {
	text := judge.FormatCases(judge.Samples()...)
	w := typed(text)
	w.Select(2)
	w.Type(strings.Replace(text, "2 16 4", "2 3 4", 1))
	w.Type(strings.Replace(text, "2 16 4", "2 32 4", 1))
	expect(t, "the selection and its cell", [...]any{w.Selected, w.Fields[14]}, [...]any{2, "32"})
}

func TestReplacedProgramsComeBack(t *testing.T) {
	w := New()
	for _, source := range []string{"mine", "starter", "file", "starter"} {
		w.ReplaceSource(source)
	}
	for _, want := range []string{"file", "mine", "starter"} {
		w.RestoreSource()
		expect(t, "the source", w.Source, want)
	}
}

// The page slices the text by the reader's spans, and a panic would kill it.
func FuzzEditing(f *testing.F) {
	for _, file := range []string{"1\n" + rows, rows, "N=１\r\n{" + rows + "x", "0\x00\x00\x00 \x00\x00\x000\x000\x000\x00"} {
		f.Add([]byte(file), uint8(3))
	}
	f.Fuzz(func(t *testing.T, file []byte, field uint8) {
		w, i := New(), int(field)%judge.CaseNumbers
		w.Replace(ReadFile(file, 1, nil))
		if view, start := w.View(); w.Err != nil && (w.Err.Span.Start < start || w.Err.Span.End > start+len(view)) {
			t.Fatalf("the error at %v is outside the view", w.Err.Span)
		}
		if w.Err != nil {
			return
		}
		want := slices.Clone(w.Cases)
		*want[0].Number(i) = 512
		if w.SetField(i, "512"); !slices.Equal(w.Cases, want) || w.Err != nil {
			t.Errorf("the text became %q, which reads as %v, %v", w.Text, w.Cases, w.Err)
		}
	})
}
