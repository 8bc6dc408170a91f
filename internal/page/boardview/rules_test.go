package boardview

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

func TestEachRuleHasAnExampleThatShowsIt(t *testing.T) {
	for i, want := range []string{
		"because tiles drop through spaces",
		"are equal neighbours",
		"because a tile merges once per slide",
		"because pairs are taken from the bottom",
		"The board has settled",
	} {
		v := New(&ui.Host{}, work.NewDesk(work.Open(work.NoStorage{})))
		v.Cases.Load(history.Example, examples[i])
		var seen strings.Builder
		for s := v.steps; s.at < len(s.all()); s.at++ {
			seen.WriteString(app.HTMLString(s.render()))
		}
		if !strings.Contains(seen.String(), want) {
			t.Errorf("the example for rule %d never says %q", i+1, want)
		}
	}
}
