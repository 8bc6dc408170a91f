package main

import (
	"os"
	"strings"
	"testing"

	"slide2048/internal/page/history"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func TestIndexIsUpToDate(t *testing.T) {
	committed, err := os.ReadFile("../web/index.html")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != index() {
		t.Error(`web/index.html is out of date; run "make index"`)
	}
}

func TestEachRuleHasAnExampleThatShowsIt(t *testing.T) {
	for i, want := range []string{
		"because tiles drop through spaces",
		"are equal neighbours",
		"because a tile merges once per slide",
		"because pairs are taken from the bottom",
		"The board has settled",
	} {
		p := newPage(noStorage{})
		p.host.Cases.Load(history.Example, examples[i])
		var seen strings.Builder
		for s := p.steps.(*steps); s.at < len(s.all()); s.at++ {
			seen.WriteString(app.HTMLString(s.render()))
		}
		if !strings.Contains(seen.String(), want) {
			t.Errorf("the example for rule %d never says %q", i+1, want)
		}
	}
}
