package work

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// Users hold values like these. They must open in every later release, so add
// new ones beside them, and never edit them.
const (
	savedV1 = `{"version":1,"text":"# mine\n1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n2 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 8\n",` +
		`"selected":1,"fields":["2","x","","","","","","","","","","","","02","","","8"],"slid":true,` +
		`"output":"2 2 1 1\n","source":"int main() {}","earlierSources":["// old"],` +
		`"undo":[{"text":"notes","selected":0,"fields":["7","2","","","","","","","","","","","","","","",""]}]}`
	linkV1 = "v1.8d622d41.1-2278303533330020.2147483647-01e0000000000000"
)

func load(t *testing.T, text string) *Work {
	t.Helper()
	w, err := Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestSavedVersion1(t *testing.T) {
	w := load(t, savedV1)
	expect(t, "saved again", w.Save(), savedV1)
	expect(t, "the answers", w.Answers, "2 2 1 1 \n3 4 4 3 \n")
	expect(t, "the rest", [...]any{w.Selected, w.Fields[1], w.Slid, w.Output, w.Source},
		[...]any{1, "x", true, "2 2 1 1\n", "int main() {}"})
	w.RestoreSource()
	expect(t, "the earlier source", w.Source, "// old")
	w.Undo()
	expect(t, "after undo", [...]any{w.Text, w.N(), w.CanUndo()}, [...]any{"notes", 7, false})
}

func TestDamagedSaves(t *testing.T) {
	for text, want := range map[string]error{
		savedV1[:50]:              ErrDamagedSave,
		`null`:                    ErrDamagedSave,
		`{"version":1}`:           ErrDamagedSave,
		`{"version":1,"text":5}`:  ErrDamagedSave,
		`{"version":2,"text":[]}`: ErrNewerSave,
	} {
		if _, err := Load(text); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
	w := load(t, strings.Replace(savedV1, `"selected":1`, `"selected":-9`, 1))
	expect(t, "a field that contradicted the text", w.Fields[16], "")
}

func TestOwnWorkOutlivesLinksAndLargeFiles(t *testing.T) {
	w := typed("# mine\n2\n" + rows)
	own := w.Save()
	w.Visit(judge.Samples())
	w.Visit(judge.Samples()[1:])
	expect(t, "what is saved during a visit", w.Save(), own)

	w.SetField(0, "5")
	w = load(t, w.Save())
	expect(t, "N of the edited link", w.N(), 5)
	w.Undo()
	expect(t, "what is saved after undo", w.Save(), own)

	w.Replace(Read(strings.Repeat("1\n"+rows, 10000), 1, nil))
	expect(t, "what is saved beside a large file", w.Save(), own)
}

func TestATabOverwritesOnlyWhatItChanged(t *testing.T) {
	base, ours, theirs := New().Save(), New(), typed("# theirs\n2\n"+rows)
	theirs.Source, theirs.Output = "their program", "their output"
	ours.Slid, ours.Output = true, "our output"
	w := load(t, Merge(base, ours.Save(), theirs.Save()))
	expect(t, "the merged work", [...]string{w.Text, w.Source, w.Output}, [...]string{theirs.Text, "their program", "our output"})
	expect(t, "the merge with a damaged value", Merge(base, ours.Save(), "{"), ours.Save())
}

func TestLinkVersion1(t *testing.T) {
	want := []judge.Case{judge.Samples()[0], {N: judge.MaxN, Board: engine.Board{{0, 1, 8192, 0}}}}
	if got, err := ParseLink(linkV1); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	expect(t, "the link", Link(want), linkV1)
}

func TestEveryCutOrChangedLinkIsRefused(t *testing.T) {
	for i := 2; i < len(linkV1); i++ {
		for _, damaged := range []string{linkV1[:i], linkV1[:i] + "9" + linkV1[i+1:], linkV1[:i] + "%" + linkV1[i:]} {
			if cases, err := ParseLink(damaged); err == nil && damaged != linkV1 {
				t.Errorf("%s opens as %v", damaged, cases)
			}
		}
	}
	if _, err := ParseLink("v2.anything"); !errors.Is(err, ErrNewerLink) {
		t.Errorf("a newer link gives %v", err)
	}
	if cases, err := ParseLink("verdict"); cases != nil || err != nil {
		t.Errorf("another fragment gives %v, %v", cases, err)
	}
}
