package work

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

// A slipped text is some cases, one of which has a slip.
type slipped struct {
	cases  []judge.Case
	texts  []string // of each, with the slip
	faulty int
	wrong  string // all that Slide may select
	mend   string // which, entered where Slide leads, undoes the slip; or ""
}

func (s slipped) String() string { return strings.Join(s.texts, "") }

func randomCase(r *rand.Rand) judge.Case {
	c := judge.Case{N: 3 + r.IntN(90)}
	for i := 1; i < judge.CaseNumbers; i++ {
		*c.Number(i) = []int{0, 2, 4, 8, 16, 64, 1024}[r.IntN(7)]
	}
	return c
}

func randomSlip(r *rand.Rand) (s slipped) {
	count := 1 + r.IntN(3)
	s.faulty = r.IntN(count)
	separator, between := []string{" ", "\t", ", "}[r.IntN(3)], []string{"", "\n", "# next\n"}[r.IntN(3)]
	for i := range count {
		c := randomCase(r)
		var lines [][]string
		for line := range strings.Lines(c.String()) {
			lines = append(lines, strings.Fields(line))
		}
		if i == s.faulty {
			lines = s.slip(r, lines, separator, i == count-1)
		}
		text := ""
		for _, line := range lines {
			text += strings.Join(line, separator) + "\n"
		}
		s.cases, s.texts = append(s.cases, c), append(s.texts, text+between)
	}
	return s
}

func (s *slipped) slip(r *rand.Rand, lines [][]string, separator string, isLast bool) [][]string {
	row, column := 1+r.IntN(4), 1+r.IntN(2)
	switch kind := r.IntN(9); {
	case kind == 0:
		s.mend, lines[row] = lines[row][3], lines[row][:3]
	case kind == 1 && separator == ", ":
		s.mend, lines[row][column] = lines[row][column], ""
	case kind == 2 && s.faulty > 0:
		s.mend, lines = lines[0][0]+"\n", lines[1:]
	case kind == 3 && isLast:
		s.mend, lines = strings.Join(lines[4], separator), lines[:4]
	case kind == 4 && isLast:
		lines = lines[:1]
	case kind == 5:
		lines[row] = append(lines[row], "32")
	case kind == 6:
		lines = slices.Insert(lines, row, lines[row])
	default:
		s.wrong = []string{"6", "O", "-2", "99999", "2.5"}[r.IntN(5)]
		s.mend, lines[row][column] = lines[row][column], s.wrong
	}
	return lines
}

// ways are those in which a text can reach the box.
var ways = map[string]func(w tab, at input.Span, text string){
	"pasted": func(w tab, at input.Span, text string) { w.pasteAt(at.Start, at.End, text) },
	"inserted at once": func(w tab, at input.Span, text string) { // by an input method, or a phone's keyboard
		was := w.text()
		w.EditText(history.Edit{Head: was[:at.Start], Removed: was[at.Start:at.End], Inserted: text, Tail: was[at.End:]})
	},
	"typed": func(w tab, at input.Span, text string) {
		tail, removed := w.text()[at.End:], w.text()[at.Start:at.End]
		for _, key := range text {
			w.EditText(history.Edit{Head: strings.TrimSuffix(w.text(), removed+tail), Removed: removed, Inserted: string(key), Tail: tail})
			removed = ""
		}
	},
}

func TestASlipIsMendedWhereSlideLeads(t *testing.T) {
	for seed := range uint64(400) {
		s := randomSlip(rand.New(rand.NewPCG(seed, 0)))
		for way, enter := range ways {
			w := pasted(s.String())
			w.Slide()
			place := w.TextFault().Place
			if selected := w.text()[place.Start:place.End]; selected != s.wrong {
				t.Fatalf("seed %d: %q is selected in\n%s", seed, selected, s)
			}
			if enter(w, place, s.mend); s.mend != "" && !slices.Equal(w.Valid(), s.cases) {
				t.Fatalf("seed %d: %q, %s, makes\n%s\nof\n%s", seed, s.mend, way, w.text(), s)
			}
		}
	}
}

func TestACorrectedCaseOrBoardReplacesOnlyItsCase(t *testing.T) {
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		s := randomSlip(r)
		corrected := s.cases[s.faulty].String()
		if r.IntN(2) == 0 && !strings.HasSuffix(s.mend, "\n") {
			corrected = judge.FormatBoard(s.cases[s.faulty].Board)
		}
		for way, enter := range map[string]func(tab, input.Span, string){
			"pasted": ways["pasted"], "inserted at once": ways["inserted at once"],
			"pasted into the grid": func(w tab, _ input.Span, text string) { w.EditField(Cell(1, 1), history.Edit{Inserted: text}) },
		} {
			w := pasted(s.String())
			w.Slide()
			if enter(w, w.TextFault().Place, corrected); !slices.Equal(w.Valid(), s.cases) {
				t.Fatalf("seed %d: %q, %s, makes\n%s\nof\n%s", seed, corrected, way, w.text(), s)
			}
		}
	}
}

// A number that was not selected disappears only when a paste replaces its whole case. The page then says so, and offers the way back.
func TestNoNumberDisappearsUnselectedAndUntold(t *testing.T) {
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 1))
		s, fresh := randomSlip(r), randomCase(r)
		text, w := s.String(), pasted(s.String())
		at := input.Span{Start: r.IntN(len(text) + 1)}
		at.End = at.Start + r.IntN(2)*r.IntN(len(text)+1-at.Start)
		entered := []string{fresh.String(), judge.FormatBoard(fresh.Board), fresh.String() + fresh.String(), fresh.String() + "6"}[r.IntN(4)]
		if r.IntN(2) == 0 {
			w.Slide()
			at = w.TextFault().Place
			entered = []string{entered, "32 32 32 32", strconv.Itoa(fresh.N) + "\n"}[r.IntN(3)]
		}
		meant := []int{s.faulty}
		if isBoard(entered) && r.IntN(3) == 0 {
			w.Select(r.IntN(3))
			at, meant = input.Span{}, []int{w.Selected()}
			w.EditField(Cell(0, 0), history.Edit{Inserted: entered, Pasted: true})
		} else {
			ways[[]string{"pasted", "inserted at once"}[r.IntN(2)]](w, at, entered)
		}
		if fault := lossIn(w, s, at, meant); fault != "" {
			t.Fatalf("seed %d: %q at %v %s:\n%s\nhas become\n%s", seed, entered, at, fault, text, w.text())
		}
	}
}

// lossIn lets the cases go that are meant, or partly selected.
func lossIn(w tab, s slipped, at input.Span, meant []int) string {
	text, now := s.String(), numbersIn(w.text())
	head, tail := text[:at.Start], text[at.End:]
	if at.Start < at.End { // A number that is partly selected may change.
		head, tail = strings.TrimRight(head, "0123456789"), strings.TrimLeft(tail, "0123456789")
	} else {
		head, tail = text, ""
	}
	if holdsInOrder(now, slices.Concat(numbersIn(head), numbersIn(tail))) {
		return ""
	}
	var others []string
	start := 0
	for i, own := range s.texts {
		if isSelected := at.Start < start+len(own) && start < at.End; !isSelected && !slices.Contains(meant, i) {
			others = append(others, numbersIn(own)...)
		}
		start += len(own)
	}
	notices := w.Notices()
	switch {
	case !holdsInOrder(now, others):
		return "costs another case a number"
	case len(notices) != 1 || notices[0].Back.IsZero():
		return fmt.Sprint("loses a number, with the notices ", notices)
	}
	if w.TakeBack(notices[0].Kind); w.text() != text {
		return "cannot be taken back"
	}
	return ""
}

func TestCellsThatAPasteReplacesAreTold(t *testing.T) {
	w := pasted(mine)
	w.EditField(Cell(0, 1), history.Edit{Removed: "2", Inserted: "8 8", Pasted: true})
	expect(t, "the notices", w.notices(), "What you pasted has replaced several cells. Back to my cases")
	w.TakeBack(w.Notices()[0].Kind)
	expect(t, "the text", w.text(), mine)
}

func TestAPasteWhileLoadingKeepsTheGridsCase(t *testing.T) {
	for _, e := range []history.Edit{{Head: sample, Inserted: other}, {Removed: sample, Inserted: other}} {
		w := newTab()
		w.typeField(Cell(0, 0), "512")
		e.Pasted = true
		w.EditText(e)
		expectCases(t, w, strings.Replace(sample, "2", "512", 1), other)
	}
}
