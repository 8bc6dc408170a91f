package work

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/words"
)

func TestTypingIsUndoneLineByLine(t *testing.T) {
	w := newTab()
	w.Load(history.Clear)
	w.typeText(sample + other + "x")
	w.Undo()
	expect(t, "the text after Undo", w.text(), sample+other)
	w.Undo()
	undoes, _ := w.Undoes()
	redoes, _ := w.Redoes()
	expect(
		t, "what the two would do", words.English.Tell(undoes.Undoing(), redoes.Redoing()),
		"Undo takes back your typing. Redo brings back your typing.",
	)
	w = w.reload()
	w.Redo()
	w.Redo()
	expect(t, "the text after Redo", w.text(), sample+other+"x")
}

func TestATabCatchesUpBeforeItActs(t *testing.T) {
	a := pasted(samples)
	b := a.reload()
	b.pasteOver(mine + other)
	b.pasteSource("B's program")
	a.Select(1)
	expect(t, "B's cases after a reload", b.reload().text(), mine+other)
	expect(t, "whether A is told", strings.Contains(a.notices(), "another tab"), true)

	_ = a.Program.Edit(history.Edit{Inserted: "x"}) // in a box that is still empty
	a.Program.Undo()
	expect(t, "the program after Undo", a.source(), "B's program")

	b.Select(0)
	a.CatchUp()
	expect(t, "A's selection", a.Selected(), 1)
}

func TestAFullStorageKeepsThePresentOrSaysSo(t *testing.T) {
	w := newTab()
	w.storage.room = 1000
	for i := range 20 {
		w.pasteOver("# " + strconv.Itoa(i) + "\n" + sample)
	}
	expect(t, "after a reload", w.reload().text(), w.text())
	expect(t, "whether it tells of the history", strings.Contains(w.notices(), "Undo will not reach your earlier work"), true)
	w.Dismiss(w.storageNotice().Kind)
	w.pasteOver(strings.Repeat(sample, 50))
	expect(t, "whether it says so", strings.Contains(w.notices(), "will not survive a reload"), true)

	w.reload().pasteOver(mine)
	w.CatchUp()
	expect(t, "the cases that only this tab has", len(w.Valid()), 50)
	w.Dismiss(w.storageNotice().Kind)
	w.Select(1)
	expect(t, "the notices once dismissed", w.notices(), "")
}

func TestAfterStorageIsClearedTheNextSaveHoldsEverything(t *testing.T) {
	w := pasted(mine)
	w.pasteOutput("out")
	w.pasteSource("int a")
	_ = w.Input.Edit(history.Edit{Inserted: "7 x"})
	clear(w.storage.values)
	w.CatchUp()
	expect(t, "the keys before anything is done", len(w.storage.values), 0)
	_ = w.Program.Edit(history.Edit{Head: "int a", Inserted: ";"})
	w = w.reload()
	expect(t, "the work", w.text()+w.Output()+w.source()+w.InputText(), mine+"outint a;7 x")
}

// A player plays random actions in two tabs, and notes what it entered. All that
// it types has a mark of its own, and no tile that it enters is 1, 16 or 512.
type player struct {
	*rand.Rand
	tabs    [2]tab
	entered []string
}

func (p *player) mark() string {
	p.entered = append(p.entered, fmt.Sprintf("mark%dq", len(p.entered)))
	return p.entered[len(p.entered)-1]
}

func (p *player) newCase() judge.Case {
	c := judge.Case{N: 1000 + len(p.entered)}
	*c.Number(1 + p.IntN(16)) = 32
	return c
}

func (p *player) act() {
	index := p.IntN(2)
	w := p.tabs[index]
	// A tab may act on what it shows before the other's save has reached it.
	if p.IntN(2) == 0 {
		w.CatchUp()
	}
	field := Field(1 + p.IntN(16))
	actions := []func(){
		w.Undo, w.Undo, w.Redo, w.Slide, w.Program.Undo, w.Program.Redo,
		func() { w.Select(p.IntN(4)) },
		func() { w.Load(history.Clear) },
		func() { w.Load(history.Example, judge.Case{N: 1}, judge.Case{N: 2}) },
		func() { w.Keep(Scratch(newMemory(), []judge.Case{p.newCase()}, source.File{Text: p.mark()})) },
		func() { w.Add(p.newCase(), 2) },
		func() { w.typeText("\n# " + p.mark() + strings.Repeat("\b", p.IntN(6)) + "\n") },
		func() { w.pasteOver("# " + p.mark() + "\n" + p.newCase().String()) },
		func() {
			at := startOfLine(w.text(), p.IntN(len(w.text())+1))
			w.pasteAt(at, at, p.newCase().String())
		},
		func() { w.typeField(field, []string{"128", "1024", "8"}[p.IntN(3)]) },
		func() { w.typeField(field, []string{"182", "165", "5120"}[p.IntN(3)]) },
		func() {
			w.CatchUp()
			if w.GridTakesEdits() {
				w.typeField(field, p.mark())
			}
		},
		func() { w.pasteOutput(p.mark()) },
		func() { keys(p.mark()+"\b\b", w.Output, func(e history.Edit) { _ = w.EditOutput(e) }) },
		func() { w.pasteSource(p.mark()) },
		func() { keys(p.mark()+"\b\b", w.source, func(e history.Edit) { _ = w.Program.Edit(e) }) },
		func() { w.Program.Replace(history.Starter, source.File{Text: "starter"}) },
		func() { p.tabs[index] = w.reload() },
		func() { p.tabs[index] = p.typeWhileLoading(w, p.tabs[1-index]) },
	}
	actions[p.IntN(len(actions))]()
}

// typeWhileLoading lets the other tab have its turn before the draft is taken.
func (p *player) typeWhileLoading(w, other tab) tab {
	was := w.reload().text()
	if p.IntN(2) == 0 {
		other.pasteOver("# " + p.mark() + "\n" + p.newCase().String())
	}
	w = w.reload()
	w.TakeDraft(Draft{Text: &DraftField{Now: was + "\n# " + p.mark() + "\n", Was: was}})
	return w
}

// everything walks through a history with Undo and Redo, and looks at each step.
func everything(l history.Traveller, look func()) {
	for _, ok := l.Undoes(); ok; _, ok = l.Undoes() {
		l.Undo()
	}
	look()
	for _, ok := l.Redoes(); ok; _, ok = l.Redoes() {
		l.Redo()
		look()
	}
}

func TestNothingEnteredIsLostAndNothingElseIsKept(t *testing.T) {
	for seed := range uint64(100) {
		storage := newMemory()
		p := player{Rand: rand.New(rand.NewPCG(seed, 0)), tabs: [2]tab{openTab(storage), openTab(storage)}}
		p.tabs[0].Load(history.Clear) // The sample has a 16.
		for range 50 {                // which stays within the steps that are kept
			p.act()
		}
		for _, w := range append(p.tabs[:], openTab(storage)) {
			w.CatchUp()
			storage.room = 1 // Walking must not move the other tabs.
			var reached strings.Builder
			everything(&w.Program.ledger, func() { reached.WriteString(w.source()) })
			everything(&w.ledger, func() {
				fmt.Fprint(&reached, w.text(), w.Output(), w.ledger.Present().Refused)
				for _, c := range w.Document().Cases {
					for i := 1; i < judge.CaseNumbers; i++ {
						if tile := *c.Number(i); tile == 1 || tile == 512 || tile == 16 && i != 8 {
							t.Fatalf("seed %d: nobody entered the %d in\n%s", seed, tile, w.text())
						}
					}
				}
			})
			for _, mark := range p.entered {
				if !strings.Contains(reached.String(), mark) {
					t.Fatalf("seed %d: %s is beyond Undo and Redo", seed, mark)
				}
			}
		}
	}
}
