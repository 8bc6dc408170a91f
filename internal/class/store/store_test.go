package store

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// A browser is the storage that its tabs share.
type browser struct {
	stored mark.Records
	isFull bool
	queue  []request
	clock  time.Time

	// entered has the last text that reached storage from each field of each row, whatever became of its record.
	entered map[string]string
}

type request struct {
	from *tab
	do   func() (answer func())
}

// A tab hears of its requests some time after they are done.
type tab struct {
	*Store
	browser *browser
	answers []func()
}

func newBrowser() *browser {
	return &browser{stored: mark.Records{}, clock: time.Unix(1e9, 0), entered: map[string]string{}}
}

func (b *browser) now() time.Time {
	b.clock = b.clock.Add(time.Second)
	return b.clock
}

func (b *browser) open() *tab {
	t := &tab{browser: b}
	t.Store = New(t, b.now)
	t.CatchUp()
	return t
}

func (t *tab) Read(done func(mark.Records, error)) {
	t.browser.queue = append(t.browser.queue, request{t, func() func() {
		stored := maps.Clone(t.browser.stored)
		return func() { done(stored, nil) }
	}})
}

func (t *tab) Write(w Write, done func(error)) {
	w.Records = maps.Clone(w.Records)
	t.browser.queue = append(t.browser.queue, request{t, func() func() {
		err := t.browser.write(w)
		return func() { done(err) }
	}})
}

func (b *browser) write(w Write) error {
	switch {
	case b.stored[IDKey] != w.IfID:
		return ErrOtherClass
	case b.isFull:
		return errors.New("full")
	case w.Replaces:
		clear(b.stored)
	}
	maps.Copy(b.stored, w.Records)
	return nil
}

func (b *browser) doOne() {
	if len(b.queue) > 0 {
		r := b.queue[0]
		b.queue = b.queue[1:]
		r.from.answers = append(r.from.answers, r.do())
	}
}

func (t *tab) hearOne() {
	if len(t.answers) > 0 {
		answer := t.answers[0]
		t.answers = t.answers[1:]
		answer()
	}
}

func (b *browser) settle(tabs ...*tab) {
	for len(b.queue) > 0 || slices.ContainsFunc(tabs, func(t *tab) bool { return len(t.answers) > 0 }) {
		b.doOne()
		for _, t := range tabs {
			t.hearOne()
		}
	}
}

// upload takes paths. Each file holds its own name.
func (b *browser) upload(folder string, paths ...string) mark.Records {
	var uploads []class.Upload
	for _, path := range paths {
		uploads = append(uploads, class.Upload{Path: folder + "/" + path, Size: int64(len(path)), ReaderAt: strings.NewReader(path)})
	}
	return class.FromUploads(uploads).Records(b.now())
}

var export = []string{"ann_11_901_a.c", "ann_11_902_b.c", "bob_12_903_a.c", "cy_13_904_a.pdf", "dee_14_905_a.c"}

func (b *browser) newClass(t *testing.T, paths ...string) *mark.Class {
	c, err := mark.Open(b.upload("lab", paths...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// withAClass returns two tabs that have read the same class.
func withAClass(t *testing.T) (*browser, *tab, *tab) {
	b := newBrowser()
	first := b.open()
	b.settle(first)
	first.Replace(b.newClass(t, export...))
	second := b.open()
	b.settle(first, second)
	return b, first, second
}

func (t *tab) enter(row int, f mark.Field, text string) {
	s := t.Class.Students()[row]
	t.Save(t.Class.Enter(s, f, text))
	write := &t.browser.queue[len(t.browser.queue)-1]
	store := write.do
	write.do = func() func() {
		t.browser.entered[string(f)+s.Tag()] = text
		return store()
	}
}

// shows reports whether a text is in some row, under some layout.
func shows(c *mark.Class, f mark.Field, text string) bool {
	for _, roster := range c.Rosters {
		if slices.ContainsFunc(roster.Students, func(s mark.Student) bool { return c.Entry(s, f).Text == text }) {
			return true
		}
	}
	return false
}

func TestTwoTabsThatCrashLoseNoEntry(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		b, first, second := withAClass(t)
		tabs := []*tab{first, second}
		fields := map[string]mark.Field{} // of each text that was typed; no two are the same
		for step := range 60 {
			i := r.IntN(2)
			tab := tabs[i]
			c := tab.Class
			switch action := r.IntN(14); {
			case action < 2 || c == nil:
				b.doOne()
			case action < 4:
				tab.CatchUp()
			case action < 8:
				field, text := []mark.Field{mark.Mark, mark.Comment}[r.IntN(2)], fmt.Sprint("typed at ", step)
				fields[text] = field
				tab.enter(r.IntN(len(c.Students())), field, text)
			case action == 8:
				tab.Save(b.upload("late", fmt.Sprintf("%s_%d_late.c", []string{"ann_11", "cy_13", "eve_15"}[r.IntN(3)], 1000+step)))
			case action == 9:
				tab.Save(b.upload(fmt.Sprintf("lab (%d)", step), export...))
			case action == 10:
				tab.Save(c.Choose(r.IntN(len(c.Rosters))))
			case action == 11:
				tab.Save(mark.SetPoints(report.Merging, float64(step)))
			case action == 12 && len(c.Unmarked()) > 0:
				tab.Save(c.Found(c.Unmarked()[0], report.Finding{Verdict: judge.CompileError}))
			case action == 13: // a crash
				b.queue = slices.DeleteFunc(b.queue, func(r request) bool { return r.from == tab })
				tabs[i] = b.open()
			}
			for range r.IntN(3) {
				b.doOne()
				tabs[r.IntN(2)].hearOne()
			}
		}
		tabs = append(tabs, b.open())
		for _, tab := range tabs {
			tab.CatchUp()
		}
		b.settle(tabs...)
		for i, tab := range tabs {
			if tab.Class == nil {
				t.Fatalf("seed %d: tab %d cannot open the class: %v", seed, i, tab.Unreadable)
			}
			for _, text := range b.entered {
				if !shows(tab.Class, fields[text], text) {
					t.Fatalf("seed %d: tab %d lacks the %s %s", seed, i, fields[text], text)
				}
			}
		}
	}
}

func TestWhatStorageRefusesIsKeptAndTold(t *testing.T) {
	b, tab, other := withAClass(t)
	b.isFull = true
	tab.enter(0, mark.Comment, "refused")
	tab.CatchUp()
	b.settle(tab)
	if !tab.IsUnstored() || !shows(tab.Class, mark.Comment, "refused") {
		t.Fatal("a refused comment is dropped, or nobody is told")
	}
	b.isFull = false
	tab.enter(1, mark.Mark, "50")
	b.settle(tab)
	other.CatchUp()
	b.settle(other)
	if tab.IsUnstored() || !shows(other.Class, mark.Comment, "refused") {
		t.Error("it is not stored once there is room")
	}
}

func TestAClassThatStorageRefusesStaysInItsTab(t *testing.T) {
	b, tab, _ := withAClass(t)
	b.isFull = true
	tab.Replace(b.newClass(t, "zoe.c"))
	tab.enter(0, mark.Mark, "50")
	b.settle(tab)
	tab.CatchUp()
	b.settle(tab)
	if !tab.IsUnstored() || len(tab.Class.Students()) != 1 || !shows(tab.Class, mark.Mark, "50") {
		t.Fatalf("got %v", tab.Class.Students())
	}
	b.isFull = false
	tab.Replace(nil)
	b.settle(tab)
	if len(b.stored) > 0 {
		t.Error("the class from before is not forgotten")
	}
}

func TestATabReplacesOnlyTheClassThatItHasSeen(t *testing.T) {
	b := newBrowser()
	first, second := b.open(), b.open()
	b.settle(first, second)
	first.Replace(b.newClass(t, export...))
	first.enter(0, mark.Mark, "50")
	second.Replace(b.newClass(t, "zoe.c"))
	b.settle(first, second)
	if !shows(second.Class, mark.Mark, "50") {
		t.Errorf("got %v", second.Class.Students())
	}
}

func TestAForgottenClassStaysForgotten(t *testing.T) {
	b, first, second := withAClass(t)
	first.Replace(nil)
	second.enter(0, mark.Mark, "50")
	b.settle(first, second)
	if len(b.stored) > 0 || !second.IsEmpty() {
		t.Errorf("%d records are left", len(b.stored))
	}
}

func TestTwoTabsUpgradeAClassOnce(t *testing.T) {
	b := newBrowser()
	b.stored = mark.Records{
		IDKey: "old", "class": `{"Version":1,"Programs":0,"Rosters":1,"Points":[10,10,25,30,15,10]}`,
		"roster 0": `{"Rule":"likeliest","Students":[{"Name":"ann","Place":"ann","Comment":"kept"}]}`,
	}
	first, second := b.open(), b.open()
	b.settle(first, second)
	if first.ID() == "old" || first.ID() != second.ID() || !shows(second.Class, mark.Comment, "kept") {
		t.Errorf("the tabs have the classes %s and %s", first.ID(), second.ID())
	}
}
