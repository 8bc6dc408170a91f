package work

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
)

// Users hold values like these. They must open in every later release, so add
// new ones beside them, and never edit them.
const (
	storedV1 = `{"version":1,"text":"# mine\n1\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n2 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 8\n",` +
		`"selected":1,"fields":["2","x","","","","","","","","","","","","02","","","8"],"slid":true,` +
		`"output":"2 2 1 1\n","source":"int main() {}","earlierSources":["// old"],` +
		`"undo":[{"text":"notes","selected":0,"fields":["7","2","","","","","","","","","","","","","","",""]}]}`
	storedCasesV2 = `{"version":2,"at":1,"sumV1":0,"steps":[` +
		`{"change":"opening","state":{"text":"","n":1,"selected":0,"grid":["1","","","","","","","","","","","","","","","",""]}},` +
		`{"change":"grid","state":{"text":"7 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0","n":7,` +
		`"refused":[{"case":0,"field":2,"text":"6"}],"selected":0,` +
		`"grid":["7","2","6","","","","","","","","","","","","","",""],"slid":true,"output":"3 4 4 4",` +
		`"outputFor":{"cases":1,"sum":1860020373},"file":"a.in","authored":true}}]}`
	storedProgramV2 = `{"version":2,"at":0,"sumV1":0,"steps":[{"change":"paste",` +
		`"state":{"text":"int a;"}},{"change":"starter","state":{"text":"int b;"}}]}`

	linkV1 = "v1.8d622d41.1-2278303533330020.2147483647-01e0000000000000"
	linkV2 = "v2.1-2278303533330020.q1YqSa0oUbJS0tdXeNYx4WnX_Ji8zLwShUTrmDwlHaW8xNxUoGROYpJeMpCb" +
		"mpecn5KZlw4USspMNwWKJBflpClZlRSVptYCAA.d98861d5"
)

func stored(values map[string]string) tab { return openTab(&memory{values: values}) }

func TestSavedVersion1(t *testing.T) {
	w := stored(map[string]string{"": storedV1}).reload()
	expect(t, "the old value", w.storage.Get(""), storedV1)
	expect(t, "the answers", w.Document().Answers, "2 2 1 1 \n3 4 4 3 \n")
	expect(t, "the rest", [...]any{w.Selected(), w.Grid()[1], w.Slid(), w.Output(), w.OutputFits(), w.source(), w.notices()},
		[...]any{1, "x", true, "2 2 1 1\n", true, "int main() {}", ""})
	w.Program.Undo()
	expect(t, "the earlier source", w.source(), "// old")
	w.Undo()
	expect(t, "after undo", [...]any{w.text(), w.N()}, [...]any{"notes", 7})
	w.Undo()
	_, more := w.Undoes()
	expect(t, "the board that only the grid held", [...]any{w.text(), more}, [...]any{"7\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", false})
}

func TestVersion1IsTakenOverOnlyOnce(t *testing.T) {
	w := stored(map[string]string{"": storedV1})
	w.pasteOver(mine)
	w = w.reload()
	expect(t, "the work", w.text()+w.source(), mine+"int main() {}")
}

// Before links opened a scratch copy, their cases were states of the student's own history.
func TestSavedVersion2WithStatesOfALink(t *testing.T) {
	const saved = `{"version":2,"at":2,"sumV1":7,"steps":[{"change":"migration","live":true,"state":{"text":"own","n":1}},` +
		`{"change":"output","state":{"text":"link","n":1,"output":"out","link":true}},{"change":"grid",` +
		`"state":{"text":"changed","n":1,"away":true}}]}`
	w, reached := stored(map[string]string{" cases": saved}), ""
	everything(w.Cases, func() { reached += w.text() + w.Output() + " " })
	expect(t, "what Undo and Redo reach", reached, "own linkout changed ")
}

func TestSavedVersion2(t *testing.T) {
	w := stored(map[string]string{" cases": storedCasesV2, " program": storedProgramV2})
	expect(t, "the cases", [...]any{w.Document().Answers, w.faults(), w.Slid(), w.Output(), w.OutputFits(), w.File()},
		[...]any{"3 4 4 4 \n", "Case 1. Row 1, column 2: input.not-a-power.", true, "3 4 4 4", true, "a.in"})
	w.Undo()
	w.Program.Redo()
	expect(t, "one step away", w.text()+w.source(), "int b;")
	w.Redo()
	w.Program.Undo()
	expect(
		t, "saved again", w.storage.Get(" cases")+w.storage.Get(" program"),
		strings.ReplaceAll(storedCasesV2+storedProgramV2, `"sumV1":0,`, ""),
	)
}

func TestDamagedSaves(t *testing.T) {
	for _, key := range []string{"", " cases", " program"} {
		for value, want := range map[string]string{
			storedV1[:50]:                     "damaged",
			`null`:                            "damaged",
			`{"version":1}`:                   "damaged",
			`{"version":1,"text":5}`:          "damaged",
			`{"version":2,"at":0,"steps":[]}`: "damaged",
			`{"version":3,"text":[]}`:         "newer version",
		} {
			w := stored(map[string]string{key: value})
			if len(w.Notices()) != 1 || !strings.Contains(w.notices(), want) ||
				w.storage.Get(key+" unreadable") != value || w.text() != sample {
				t.Errorf("%s under %q: got %q and %v", value, key, w.notices(), w.storage.values)
			}
			expect(t, "the notice after a reload", w.reload().notices(), "")
		}
	}
	w := stored(map[string]string{"": strings.Replace(storedV1, `"selected":1`, `"selected":-9`, 1)})
	expect(t, "a field that contradicted the text", w.Grid()[16], "")
}

func TestLinkVersion1(t *testing.T) {
	want := []judge.Case{judge.Samples()[0], {N: judge.MaxN, Board: engine.Board{{0, 1, 8192, 0}}}}
	if got, err := ParseLink(linkV1); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, after := range []string{".", ")", ").", "。", "%20", "%E3%80%82%E8%AC%9D", "%3E"} {
		if got, err := ParseLink(linkV1 + after); err != nil || !slices.Equal(got, want) {
			t.Errorf("before %q: got %v, %v", after, got, err)
		}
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
	if _, err := ParseLink("v3.anything"); !errors.Is(err, ErrNewerLink) {
		t.Errorf("a newer link gives %v", err)
	}
	if cases, err := ParseLink("verdict"); cases != nil || err != nil {
		t.Errorf("another fragment gives %v, %v", cases, err)
	}
}

func TestLinkVersion2(t *testing.T) {
	want := Help{judge.Samples()[0], source.File{Text: "// 成功\nint a;\n", Name: "lab.c", Encoding: charset.Big5, CRLF: true}}
	for _, fragment := range []string{linkV2, want.Link(), linkV2 + ").%E3%80%82"} {
		if got, err := ParseHelp(fragment); err != nil || got != want {
			t.Errorf("%s: got %v, %v", fragment, got, err)
		}
	}
	for i := len("v2."); i < len(linkV2); i++ {
		for _, damaged := range []string{linkV2[:i], linkV2[:i] + "9" + linkV2[i+1:]} {
			if _, err := ParseHelp(damaged); !errors.Is(err, ErrDamagedLink) && damaged != linkV2 {
				t.Errorf("%s gives %v", damaged, err)
			}
		}
	}
	for _, size := range []int{source.MaxSize + 1, 10 * source.MaxSize} {
		if _, err := ParseHelp(Help{Program: source.File{Text: strings.Repeat(" ", size)}}.Link()); !errors.Is(err, ErrLinkTooLarge) {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}
