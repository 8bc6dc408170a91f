package report

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// A Message is one error or warning, as the compiler worded it.
type Message struct {
	Line    int // 0 if it has no place in the source
	IsError bool
	Text    string
	Excerpt string    // the lines that the compiler printed below it
	Plain   fact.Fact // what a common error means
}

// Fact returns the message for showing.
func (m Message) Fact() fact.Fact {
	if m.IsError {
		return fact.Of("compiler.error", m.Text)
	}
	return fact.Of("compiler.warning", m.Text)
}

// AsAside words the message plainly, if that can be done.
func (m Message) AsAside() Aside {
	return Aside{source.Remark{Line: m.Line, Fact: fact.First(m.Plain, m.Fact())}, &m}
}
