package work

import (
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

func TestAnErrorWaitsUntilTypingIsDone(t *testing.T) {
	w := newTab()
	w.Load(history.Clear)
	w.typeText("1\n2 2 6")
	expect(t, "the fault while typing", w.TextFault(), nil)
	w.Slide()
	w.typeText(" ")
	expect(t, "whether a fault that showed stays", w.TextFault() != nil, true)
	w.typeText("\b4 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n2")
	expect(t, "the fault once the next case is begun", w.TextFault(), nil)
}

func TestAdd(t *testing.T) {
	extra := Read(other, 0, nil).Cases[0]
	for _, text := range []string{sample, rows, strings.TrimSpace(sample), sample + "Sample Output\n2 2 1 1"} {
		w := pasted(text)
		w.Add(extra, 2)
		w.Add(extra, 2)
		expectCases(t, w, sample, other)
		expect(t, "the selection", w.Selected(), 1)
	}
}

func TestTheSelectionOutlastsAHalfTypedText(t *testing.T) {
	w := pasted(samples)
	w.Select(2)
	head, tail, _ := strings.Cut(samples, "16 4 4")
	w.EditText(history.Edit{Head: head, Removed: "16", Inserted: "3", Tail: " 4 4" + tail})
	w.EditText(history.Edit{Head: head + "3", Inserted: "2", Tail: " 4 4" + tail})
	expect(t, "the selection and its cell", [...]any{w.Selected(), w.Grid()[Cell(3, 1)]}, [...]any{2, "32"})
}

func TestALargeFile(t *testing.T) {
	text := strings.Repeat(sample, 10000)
	w := pasted(mine)
	w.OpenFile("big.in", Read(text, 1, nil))
	w.Select(9000)
	w.typeField(N, "2")
	view, _ := w.View()
	expect(t, "after an edit", [...]any{view, len(w.Valid()), w.Valid()[8999].N, w.File()}, [...]any{"2\n" + rows, 10000, 1, "big.in"})
	w.Undo()
	expect(t, "after undo", [...]any{len(w.Valid()), w.Selected(), w.N()}, [...]any{10000, 9000, 1})
	w.pasteOutput("output")

	again := w.reload()
	expect(t, "the text after a reload", again.text(), mine)
	expect(t, "whether it says why", strings.HasPrefix(again.notices(), "big.in was too large to keep"), true)
	again.Redo()
	expect(t, "the output after Redo", again.Output(), "output")

	if Read(text, 1, func(done int) bool { return done < len(text)/2 }) != nil {
		t.Error("an abandoned read gave a document")
	}
}

func TestASlipInALargeFile(t *testing.T) {
	text := strings.Repeat(sample, 10000)
	w := newTab()
	w.PasteLarge(Read(strings.NewReplacer(" ", "\u3000", "\n", "\u3000").Replace(text+"1\n3"+rows[1:]+sample), 1, nil))
	view, start := w.View()
	fault := w.TextFault()
	expect(t, "the place in the view", view[fault.Span.Start-start:fault.Span.End-start], "3")
	f, _ := w.FieldToCorrect()
	w.typeField(f, "2")
	expect(t, "the cases after a correction", [...]any{len(w.Valid()), w.Valid()[10000]}, [...]any{10002, judge.Samples()[0]})
}

func TestTheBoxShowsAndEditsAPartOfALongText(t *testing.T) {
	text := strings.Repeat(sample, 1000) + other + strings.Repeat(sample, 1000)
	w := pasted(text)
	w.Select(1000)
	view, _ := w.View()
	expect(t, "whether the view is short, and at the case", view == other+strings.Repeat(sample, 19), true)
	w.EditText(history.Edit{Inserted: "x", Tail: view})
	w.EditText(history.Edit{Removed: "x", Inserted: "7", Tail: view})
	after, _ := w.View()
	expect(t, "the view and the text", after == "7"+view && w.text() == strings.Replace(text, other, "7"+other, 1), true)
	w.EditText(history.Edit{Removed: after})
	w.EditText(history.Edit{Inserted: after, Pasted: true})
	expect(t, "the cases after Cut and Paste", len(w.Valid()), 2001)
	after, _ = w.View()
	w.EditText(history.Edit{Removed: after, Inserted: mine, Pasted: true})
	expect(t, "the text after a paste over all that shows", w.text(), mine)
}
