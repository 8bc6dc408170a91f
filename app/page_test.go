package main

import (
	"os"
	"strings"
	"testing"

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
	p := &page{}
	tester := app.NewClientTester(p)
	defer tester.Close()
	for i, want := range []string{
		"because tiles drop through spaces",
		"are equal neighbours",
		"because a tile merges once per slide",
		"because pairs are taken from the bottom",
		"The board has settled",
	} {
		p.example(rules[i].example)
		var seen strings.Builder
		for steps, _ := p.currentWalk(); len(steps) > 0; steps = steps[1:] {
			p.Update()
			tester.Consume()
			seen.WriteString(app.HTMLString(p))
			p.moveStep(1)
		}
		if !strings.Contains(seen.String(), want) {
			t.Errorf("the example for %q never says %q", rules[i].name, want)
		}
	}
}
