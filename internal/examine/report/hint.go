package report

import (
	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// A Hint is one more piece of help, for a student who asks for it. It never holds code.
type Hint struct {
	Facts []fact.Fact
	Steps []ColumnStep // of one column, as it should slide
	Plan  []fact.Fact  // things to do, in order
}

// A ColumnStep is a column after one part of a slide.
type ColumnStep struct {
	Title fact.Fact
	Tiles engine.Column
}
