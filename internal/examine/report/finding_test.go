package report

import (
	"slices"
	"strings"
	"testing"

	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

func TestOnlyMistakesThatAgreeWithTheCauseSupportIt(t *testing.T) {
	fitting := []mistakes.Mistake{{ID: "merges-twice-down"}, {ID: "until-settled"}}
	for kind, want := range map[fact.Kind]string{
		fact.MergedTwice:          "merges-twice-down until-settled",
		fact.MergedFromTop:        "merges-twice-down",
		"cause.slides.count":      "until-settled",
		fact.Miscounted:           "",
		"cause.unfollowed.turned": "merges-twice-down until-settled",
	} {
		f := Finding{Mistakes: fitting, Cause: &Cause{Facts: []fact.Fact{{Kind: kind}}}}
		if got := strings.Join(ids(f.Supporting()), " "); got != want {
			t.Errorf("%s: got %q, want %q", kind, got, want)
		}
	}
	if got := (Finding{Mistakes: fitting}).Supporting(); len(got) != len(fitting) {
		t.Errorf("without a cause: got %v", got)
	}
}

func TestTheMistakesBehindCausesAreKnown(t *testing.T) {
	for kind, behind := range mistakesBehind {
		for _, id := range behind {
			if !slices.Contains(ids(mistakes.Known), id) {
				t.Errorf("%s: there is no mistake %s", kind, id)
			}
		}
	}
}

func ids(found []mistakes.Mistake) (ids []string) {
	for _, m := range found {
		ids = append(ids, m.ID)
	}
	return ids
}
