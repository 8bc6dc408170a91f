package main

import "testing"

func TestAddresses(t *testing.T) {
	for fragment, want := range map[string]address{
		"":               {view: boardView},
		"program":        {view: programView},
		"class":          {view: classView},
		"v1.abc":         {view: boardView, link: "v1.abc"},
		"v1.abc/program": {view: programView, link: "v1.abc"},
		"v2.abc.replay":  {view: programView, link: "v2.abc.replay"},
		"v2.abc/board":   {view: boardView, link: "v2.abc"},
	} {
		if got := parseAddress(fragment); got != want || got.fragment() != fragment {
			t.Errorf("%q is %+v, which is written %q", fragment, got, got.fragment())
		}
	}
	for fragment, want := range map[string]view{"class/example/7": classView, "verdict": boardView, "v1.abc/class": boardView} {
		if got := parseAddress(fragment).view; got != want {
			t.Errorf("%q leads to %s", fragment, got)
		}
	}
}
