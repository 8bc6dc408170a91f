package work

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

const (
	rows   = "2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"
	sample = "1\n" + rows
	mine   = "# mine\n2\n" + rows
	other  = "3\n8 0 0 0\n8 0 0 0\n8 0 0 0\n8 0 0 0\n"
)

var samples = judge.FormatCases(judge.Samples()...)

// memory is a Storage that refuses values of more than room bytes, if room is set.
type memory struct {
	values map[string]string
	room   int
}

func newMemory() *memory { return &memory{values: map[string]string{}} }

func (m *memory) Get(key string) string { return m.values[key] }

func (m *memory) Set(key, value string) error {
	if m.room > 0 && len(value) > m.room {
		return errors.New("full")
	}
	m.values[key] = value
	return nil
}

// A tab is a student at the page.
type tab struct {
	*Work
	*Cases
	storage *memory
}

func openTab(storage *memory) tab {
	w := Open(storage)
	return tab{w, w.Cases, storage}
}

func newTab() tab { return openTab(newMemory()) }

// pasted returns a new tab in which a text was pasted over the sample.
func pasted(text string) tab {
	t := newTab()
	t.pasteOver(text)
	return t
}

func (t tab) reload() tab { return openTab(t.storage) }

func (t tab) text() string { return t.Document().Text }

func (t tab) source() string { return t.Program.Source().Text }

func (t tab) pasteOver(text string) {
	t.EditText(history.Edit{Removed: t.text(), Inserted: text, Pasted: true})
}

func (t tab) pasteAt(start, end int, text string) {
	was := t.text()
	t.EditText(history.Edit{Head: was[:start], Removed: was[start:end], Tail: was[end:], Inserted: text, Pasted: true})
}

// keys gives the edits of typing at the end of a field. \b is Backspace.
func keys(typed string, field func() string, edit func(history.Edit)) {
	for _, key := range typed {
		was := field()
		if key != '\b' {
			edit(history.Edit{Head: was, Inserted: string(key)})
		} else if was != "" {
			edit(history.Edit{Head: was[:len(was)-1], Removed: was[len(was)-1:]})
		}
	}
}

func (t tab) typeText(typed string) { keys(typed, t.text, t.EditText) }

// typeField clicks a field, which selects it, and types.
func (t tab) typeField(f Field, typed string) {
	t.Leave()
	_, _ = t.EditField(f, history.Edit{Removed: t.Grid()[f], Inserted: typed[:min(1, len(typed))]})
	keys(typed[min(1, len(typed)):], func() string { return t.Grid()[f] }, func(e history.Edit) { _, _ = t.EditField(f, e) })
}

func (t tab) pasteOutput(text string) {
	_ = t.EditOutput(history.Edit{Removed: t.Output(), Inserted: text, Pasted: true})
}

func (t tab) pasteSource(text string) {
	_ = t.Program.Edit(history.Edit{Removed: t.source(), Inserted: text, Pasted: true})
}

func (t tab) notices() string {
	var facts []fact.Fact
	for _, n := range t.Notices() {
		facts = append(facts, n.Fact, n.Back)
	}
	return words.English.Tell(facts...)
}

func (t tab) faults() (told string) {
	for _, f := range t.FieldFaults() {
		told += words.English.Say("fault.in-case-field", f.Case+1, words.English.Tell(f.Field.Name()), f.Cause.Kind)
	}
	return told
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func expectCases(t *testing.T, tab tab, want ...string) {
	t.Helper()
	if !slices.Equal(tab.Valid(), Read(strings.Join(want, "\n"), 0, nil).Cases) {
		t.Errorf("the text is %q, want the cases %q", tab.text(), want)
	}
}

func TestAnAnswerNeverOutlivesItsInput(t *testing.T) {
	for name, change := range map[string]func(tab){
		"cell":     func(w tab) { w.typeField(1, "4") },
		"bad cell": func(w tab) { w.typeField(1, "x") },
		"text":     func(w tab) { w.pasteOver("2\n" + rows) },
		"replace":  func(w tab) { w.Load(history.Samples, judge.Samples()...) },
		"undo":     func(w tab) { w.Undo() },
	} {
		w := newTab()
		w.Load(history.Example, judge.Samples()[1])
		w.Slide()
		expect(t, "answered before", w.Answered(), true)
		change(w)
		expect(t, "answered after "+name, w.Answered(), false)
	}
}

func TestAnOutputBelongsToItsCases(t *testing.T) {
	const output = "2 2 1 1\n2 1 3 1\n"
	w := pasted(samples)
	w.pasteOutput(output)
	w.Add(Read(other, 0, nil).Cases[0], 2)
	w.typeField(1, "4")
	expect(t, "whether it fits after changes to later cases", w.OutputFits(), true)

	w.Load(history.Tricky, judge.Samples()[1:]...)
	keys("\b\b", w.Output, func(e history.Edit) { _ = w.EditOutput(e) })
	expect(t, "whether it fits other cases", w.reload().OutputFits(), false)
	w.Load(history.Samples, judge.Samples()...)
	expect(t, "whether it fits its own again", w.OutputFits(), true)

	w.Load(history.Tricky, judge.Samples()[1:]...)
	w.pasteOutput(output)
	expect(t, "whether a new output fits", w.OutputFits(), true)
	w.typeField(N, "7")
	expect(t, "whether it fits another N", w.OutputFits(), false)
	w.AdoptOutput()
	expect(t, "whether it fits once adopted", w.OutputFits(), true)
}

func TestTheNextLineOfOutputIsForTheAddedCase(t *testing.T) {
	w := pasted(samples)
	w.pasteOutput("2 2 1 1\n3 1 3 1\n")
	w.Add(Read(other, 0, nil).Cases[0], 2)
	_ = w.EditOutput(history.Edit{Head: w.Output(), Inserted: "3 4 4 4", Pasted: true})
	expect(t, "the order", fmt.Sprint(w.reload().OutputOrder()), "[0 1 4]")
	w.pasteOutput("3 4 4 4")
	expect(t, "the order of one line", fmt.Sprint(w.OutputOrder()), "[4]")
	w.pasteOutput(strings.Repeat("3 4 4 4\n", 5))
	expect(t, "the order of a line for each", fmt.Sprint(w.OutputOrder()), "[]")
}

func TestReplacingSaysSoAndOffersTheWayBack(t *testing.T) {
	w := pasted(mine)
	w.Slide()
	w.Load(history.Example, judge.Samples()[2])
	w.Load(history.Example, judge.Samples()[3])
	w.Slide()
	expect(t, "the notice", w.notices(), "The example has replaced your cases. Back to my cases")
	w.TakeBack(w.Notices()[0].Kind)
	expect(t, "the work", [...]any{w.text(), w.Answered(), w.notices()}, [...]any{mine, true, ""})

	w.pasteSource("mine")
	w.Program.Replace(history.Starter, source.File{Text: "starter"})
	w.TakeBack(w.Notices()[0].Kind)
	expect(t, "the program", w.source(), "mine")
}

func TestTooMuchIsRefusedWhole(t *testing.T) {
	w, huge := newTab(), history.Edit{Inserted: strings.Repeat(" ", 300<<10)}
	if w.EditOutput(huge) == nil || w.Program.Edit(huge) == nil || w.Output()+w.source() != "" {
		t.Error("300 KB were taken")
	}
}

func TestAProgramIsSavedAsItWasOpened(t *testing.T) {
	const big5 = "// \xa6\xa8\xa5\x5c\r\nint a;\r\n"
	w := newTab()
	file, _ := source.Open("a.c", []byte(big5))
	w.Program.Replace(history.OpeningFile, file)
	_ = w.Program.Edit(history.Edit{Removed: w.source()})
	w.Program.Undo()
	_ = w.Program.Edit(history.Edit{Head: w.source(), Inserted: "\n"})
	content, converted := w.reload().Program.Save()
	expect(t, "the file", [...]any{string(content), converted}, [...]any{big5 + "\r\n", false})

	_ = w.Program.Edit(history.Edit{Head: w.source(), Inserted: "😀"})
	content, converted = w.Program.Save()
	expect(
		t, "what Big5 cannot hold", [...]any{string(content), converted, w.Program.Source().Encoding},
		[...]any{"// 成功\r\nint a;\r\n\r\n😀", true, charset.UTF8},
	)
}

func TestAProgramThatIsCutAndPastedBackStaysItsFile(t *testing.T) {
	w, file := newTab(), source.File{Text: "// 許\n", Name: "lab.c", Encoding: charset.Big5, CRLF: true}
	w.Program.Replace(history.OpeningFile, file)
	_ = w.Program.Edit(history.Edit{Removed: file.Text})
	w = w.reload()
	w.pasteSource(file.Text)
	expect(t, "the program", w.Program.Source(), file)
	w.pasteSource("other")
	expect(t, "another program", w.Program.Source(), source.File{Text: "other"})
}
