package work

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

func (t tab) screen() string {
	return fmt.Sprint(t.text(), t.Grid(), t.Selected(), t.Output(), t.OutputFits(), t.Program.Source(), t.InputText())
}

func scribble(r *rand.Rand, w tab) {
	for range r.IntN(5) {
		mark := fmt.Sprint("mark", r.IntN(1000))
		[]func(){
			func() { w.typeField(Field(r.IntN(judge.CaseNumbers)), []string{"8", "x"}[r.IntN(2)]) },
			func() { w.typeText(mark) },
			func() { w.Select(1) },
			func() { w.pasteOutput(mark) },
			func() { w.pasteSource(mark) },
			func() { _ = w.Input.Edit(history.Edit{Inserted: mark}) },
		}[r.IntN(6)]()
	}
}

func TestOnlyKeepChangesOwnWorkAndOneUndoReversesIt(t *testing.T) {
	for seed := range uint64(200) {
		r, own := rand.New(rand.NewPCG(seed, 0)), newTab()
		for range 2 {
			scribble(r, own)
			before := own.screen()
			opened := Scratch(newMemory(), judge.Samples(), source.File{Text: "theirs"})
			scratch := tab{Work: opened, Cases: opened.Cases}
			scribble(r, scratch)
			expect(t, "own work beside a link", own.reload().screen(), before)

			own.Keep(opened)
			expect(t, "what is kept", own.reload().screen(), scratch.screen())
			[]func(){own.Undo, own.Program.Undo, func() { own.TakeBack(own.Notices()[0].Kind) }}[r.IntN(3)]()
			expect(t, "the work after one step back", own.screen(), before)
			own.Redo()
			expect(t, "the work after Redo", own.screen(), scratch.screen())
		}
	}
}

func TestAScratchCopyNeedsNoStorage(t *testing.T) {
	w := Scratch(NoStorage{}, judge.Samples(), source.File{})
	keys("abc", func() string { return w.Program.Source().Text }, func(e history.Edit) { _ = w.Program.Edit(e) })
	expect(t, "the program", w.Program.Source().Text, "abc")
}
