package cause

import (
	"testing"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

func TestOnlyATrueWitnessIsShown(t *testing.T) {
	evidence := Evidence{
		Sites:   []monitor.Site{{Line: 7}, {Line: 8}},
		Record:  []monitor.Event{{Kind: monitor.Wrote, Site: 0, Address: 100, Size: 4, Value: 2}, {Kind: monitor.Wrote, Site: 1, Address: 100, Size: 4, Value: 4}},
		Reached: monitor.Coverage{1, 3},
		Passes:  func(c monitor.Change) bool { return c.Point == 1 },
	}
	wrote := []Event{{Time: 0, Line: 7}}
	for name, test := range map[string]struct {
		Witness
		want bool
	}{
		"none":                   {Witness{}, false},
		"a write and its value":  {Witness{Events: wrote, Held: []Held{{0, 100, 2}}}, true},
		"a value from later":     {Witness{Events: wrote, Held: []Held{{0, 100, 4}}}, false},
		"another line's event":   {Witness{Events: []Event{{1, 7}}}, false},
		"a line that is unnamed": {Witness{Events: []Event{{1, 8}}}, false},
		"a way never gone":       {Witness{Never: []monitor.Way{{Site: 0, Taken: true}}}, true},
		"a way that was gone":    {Witness{Never: []monitor.Way{{Site: 1, Taken: true}}}, false},
		"a change that mends":    {Witness{Mends: []monitor.Change{{Point: 1}}}, true},
		"one that does not":      {Witness{Mends: []monitor.Change{{Point: 1}, {Point: 2}}}, false},
	} {
		claim := New(fact.Of("cause.order"), 7)
		if claim.Witness = test.Witness; evidence.Shows(claim) != test.want {
			t.Errorf("%s: want %t", name, test.want)
		}
	}
	if claim := (Claim{Witness: Witness{Never: []monitor.Way{{}}}}); (Evidence{}).Shows(claim) {
		t.Error(`"never" was shown without the whole suite`)
	}
}
