package monitor

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// instrumented returns what becomes of a program whose two loops count with one global. Its C is at the top of the file.
func instrumented(t *testing.T) (string, *Map) {
	text, err := os.ReadFile("testdata/counter.ll")
	if err != nil {
		t.Fatal(err)
	}
	code, sites, err := Instrument(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return code, sites
}

func TestTheMapTellsWhatEachLineDoes(t *testing.T) {
	_, m := instrumented(t)
	got := map[int][]string{}
	for _, s := range m.Sites {
		if does := describe(m, s); does != "" {
			got[s.Line] = append(got[s.Line], does)
		}
	}
	for line, want := range map[int][]string{
		3: {"writes i", "reads i", "tests its loop", "reads i", "writes i", "repeats"},
		4: {"reads i", "writes a part of row"},
		8: {"calls clear in the loop of line 7"},
	} {
		if !slices.Equal(got[line], want) {
			t.Errorf("line %d: got %q, want %q", line, got[line], want)
		}
	}
}

func describe(m *Map, s Site) string {
	switch {
	case s.Kind == Load && s.Variable != None:
		return "reads " + m.Variables[s.Variable].Name
	case s.Kind == Store && s.Variable != None:
		return "writes " + m.Variables[s.Variable].Name
	case s.Kind == Store && s.Array != None:
		return "writes a part of " + m.Variables[s.Array].Name
	case s.Kind == Call:
		return fmt.Sprint("calls ", s.Callee, " in the loop of line ", m.Loops[s.Loop].Line)
	case s.IsLoopTest:
		return "tests its loop"
	case s.Repeats:
		return "repeats"
	}
	return ""
}

func TestEachLoopAndFunctionIsABody(t *testing.T) {
	_, m := instrumented(t)
	var got []string
	for _, b := range m.Bodies {
		got = append(got, fmt.Sprint(b.Kind, " ", b.Line))
	}
	if want := []string{"function 2", "loop 3", "function 6", "loop 7"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStoreToAnArrayGoesWhereTheMonitorSays(t *testing.T) {
	code, _ := instrumented(t)
	if strings.Contains(code, "store i32 0, ptr %arrayidx") || !strings.Contains(code, "call ptr @__m_store(") {
		t.Errorf("the store is not guarded:\n%s", code)
	}
}

func TestSharedCounters(t *testing.T) {
	_, m := instrumented(t)
	if got, want := m.SharedCounters(), []SharedCounter{{Line: 7, Variable: "i", Function: "clear"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAProgramNeedsAMain(t *testing.T) {
	if _, _, err := Instrument("define void @f() {\n  ret void\n}\n"); !errors.Is(err, ErrNoMain) {
		t.Errorf("got %v", err)
	}
}

func TestPath(t *testing.T) {
	number := Type{Size: 4, IsInteger: true}
	row := Type{Size: 16, Element: &number}
	game := Type{Size: 68, Members: []Member{{"n", 2, 0, number}, {"cells", 3, 4, Type{Size: 64, Element: &row}}}}
	for offset, want := range map[int]string{0: ".n", 4: ".cells[0][0]", 40: ".cells[2][1]", 68: ""} {
		if got := game.Path(offset); got != want {
			t.Errorf("at %d: got %q, want %q", offset, got, want)
		}
	}
}
