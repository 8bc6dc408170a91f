package catalogue

import (
	"testing"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// Package corpus tries each mistake on its program in testdata/programs/catalogue.

func TestEveryMistakeHasANameAndTwoHints(t *testing.T) {
	for _, m := range IDs() {
		for _, said := range []fact.Fact{m.Name(), m.Question(), m.Advice()} {
			if len(words.English.Under(string(said.Kind))) == 0 {
				t.Errorf("there is no sentence for %s", said.Kind)
			}
		}
	}
}

func TestARewriteChangesOnlyTheDeclaration(t *testing.T) {
	file := source.File{Text: "char a[4][N], b[3]; // char\nvoid f(char x) { a[0][0] = x; }"}
	for want, got := range map[string]Rewrite{
		"int a[4][N], b[3]; // char\nvoid f(int x) { a[0][0] = x; }":           WidenType(file, "a", 1),
		"char a[4 + 1][N + 1], b[3]; // char\nvoid f(char x) { a[0][0] = x; }": EnlargeArray(file, "a", 1),
	} {
		if got.File.Text != want || got.Lines[0] != 1 {
			t.Errorf("got %q for lines %v, want %q", got.File.Text, got.Lines, want)
		}
	}
}
