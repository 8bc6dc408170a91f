package history

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/text/fact"
)

// A text is the simplest state.
type text string

func (s text) Same(other text) bool { return s == other }
func (s text) Size() int            { return len(s) }
func (s text) Omission() Omission   { return Omission{} }
func (s text) Storable() text       { return s }

// storage is shared by the tabs of a test.
type storage struct {
	values map[string]string
	isFull bool
}

func (s *storage) Get(key string) string { return s.values[key] }

func (s *storage) Set(key, value string) error {
	if s.isFull {
		return errors.New("full")
	}
	s.values[key] = value
	return nil
}

type tab struct {
	Ledger[text]
	now time.Duration
}

func newStorage() *storage { return &storage{values: map[string]string{}} }

func (s *storage) openTab() *tab {
	t := &tab{}
	t.Open(s, Part[text]{Key: "text", CaughtUp: fact.Of("notice.other-tab.program"), Moved: func() {}, Cleared: func() {}})
	return t
}

// press takes keys a tenth of a second apart: < is Backspace, _ a pause, Z Undo, and Y Redo. The others are typed.
func (t *tab) press(keys string) {
	for _, key := range keys {
		t.now += time.Second / 10
		before := string(t.Present())
		switch key {
		case '_':
			t.now += pause
		case 'Z':
			t.Undo()
		case 'Y':
			t.Redo()
		case '<':
			t.edit(Edit{Head: before[:len(before)-1], Removed: before[len(before)-1:]})
		default:
			t.edit(Edit{Head: before, Inserted: string(key)})
		}
	}
}

func (t *tab) edit(e Edit) {
	e.At = t.now
	t.Act(func() { t.Type(Typing, text(e.After()), "box", e) })
}

func TestTheStepsThatKeysMake(t *testing.T) {
	for _, test := range []struct {
		keys    string
		present text
		states  []text
	}{
		{"abc", "abc", []text{"", "abc"}},
		{"ab_c", "abc", []text{"", "ab", "abc"}},
		{"a\nb", "a\nb", []text{"", "a\n", "a\nb"}},
		{"abc<<d", "ad", []text{"", "abc", "a", "ad"}},
		{"a_bZ", "a", []text{"", "a", "ab"}},
		{"a_bZZZYYY", "ab", []text{"", "a", "ab"}},
		{"a_bZc", "ac", []text{"", "ab", "a", "ac"}}, // What was undone is not given up.
	} {
		s := newStorage()
		typedIn := s.openTab()
		typedIn.press(test.keys)
		for name, tab := range map[string]*tab{"the tab": typedIn, "a reload": s.openTab()} {
			if tab.Present() != test.present || !slices.Equal(tab.States(), test.states) {
				t.Errorf("after %q, %s shows %q of %q", test.keys, name, tab.Present(), tab.States())
			}
		}
	}
}

func TestATabCatchesUpWithAnotherAndSaysSo(t *testing.T) {
	s := newStorage()
	first, second := s.openTab(), s.openTab()
	first.press("one")
	second.CatchUp()
	if second.Present() != "one" || second.Notice.IsZero() {
		t.Errorf("the second tab shows %q, with the notice %v", second.Present(), second.Notice)
	}
}

func TestWhatAFullStorageRefusedOutlivesAnotherTabsWork(t *testing.T) {
	s := newStorage()
	first, second := s.openTab(), s.openTab()
	s.isFull = true
	first.press("mine")
	if first.Refused != RefusedAll {
		t.Errorf("the refusal is %v", first.Refused)
	}
	s.isFull = false
	second.press("theirs")
	first.Save()
	if got := s.openTab().States(); !slices.Equal(got, []text{"", "theirs", "mine"}) {
		t.Errorf("the storage has %q", got)
	}
}

func TestASaveThatCannotBeReadIsSetAside(t *testing.T) {
	for stored, want := range map[string]error{`{"version":2,"steps":[`: ErrDamaged, `{"version":99}`: ErrNewer} {
		s := newStorage()
		s.values["text"] = stored
		if notice := s.openTab().Notice; !notice.Equal(fact.From(want)) || s.values["text unreadable"] != stored {
			t.Errorf("%s gives the notice %v, and leaves %q", stored, notice, s.values)
		}
	}
}

func TestLongTypingDoesNotPushOutWhatAFileReplaced(t *testing.T) {
	s := newStorage()
	tab := s.openTab()
	tab.press("replaced")
	tab.Act(func() { tab.Record(OpeningFile, "file") })
	tab.press(strings.Repeat("x_", 2*maxSteps))
	if states := s.openTab().States(); len(states) != maxSteps || !slices.Contains(states, "replaced") {
		t.Errorf("of %d states, the first are %q", len(states), states[:3])
	}
}
