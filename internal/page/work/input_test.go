package work

import (
	"errors"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

func TestTheInputFollowsTheCaseInViewUntilItIsTyped(t *testing.T) {
	storage := newMemory()
	w := Open(storage)
	expect := func(want string) {
		t.Helper()
		if here, reloaded := w.InputText(), Open(storage).InputText(); here != want || reloaded != want {
			t.Errorf("got %q, and after a reload %q; want %q", here, reloaded, want)
		}
	}
	w.Cases.Load(history.Samples, judge.Samples()...)
	w.Cases.Select(1)
	expect(judge.Samples()[1].String())

	if err := w.Input.Edit(history.Edit{Removed: w.InputText(), Inserted: "7 x"}); err != nil {
		t.Fatal(err)
	}
	w.Cases.Select(2)
	expect("7 x")
	err := w.Input.Edit(history.Edit{Head: "7 x", Inserted: strings.Repeat(" ", report.MaxInput)})
	if !errors.Is(err, report.ErrInputTooLarge) {
		t.Errorf("got %v for too long an input", err)
	}
	expect("7 x")

	w.Input.UseFailing(judge.Samples()[3])
	expect(judge.Samples()[3].String())
	w.TakeBack(w.Notices()[0].Kind)
	expect("7 x")
	w.Input.Follow()
	expect(judge.Samples()[2].String())
}

func TestAnInputIsACaseOnlyIfScanfReadsItAsOne(t *testing.T) {
	for text, want := range map[string]bool{
		sample: true, strings.Join(strings.Fields(sample), " "): true,
		"": false, rows: false, sample + sample: false, mine: false, strings.ReplaceAll(sample, " ", ","): false, sample[:20]: false,
	} {
		w := Open(newMemory())
		if err := w.Input.Edit(history.Edit{Inserted: text}); err != nil {
			t.Fatal(err)
		}
		if c, isCase := w.InputCase(); isCase != want || isCase && c != judge.Samples()[0] {
			t.Errorf("%q: got %v, %t", text, c, isCase)
		}
	}
}

func TestASavedInput(t *testing.T) {
	const saved = `{"version":2,"at":1,"sumV1":0,"steps":[{"change":"opening","state":{}},{"change":"typing",` +
		`"state":{"text":"7 x","fixed":true,"typed":true}}]}`
	if got := Open(&memory{values: map[string]string{" input": saved}}).InputText(); got != "7 x" {
		t.Errorf("got %q", got)
	}
}
