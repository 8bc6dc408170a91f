package history

import "slide2048/internal/text/fact"

// A Change is what led to a state. Its value is stored.
type Change string

// The changes that bring something of the student's.
const (
	Typing      Change = "typing"
	GridEntry   Change = "grid"
	OutputEntry Change = "output"
	Pasting     Change = "paste"
	OpeningFile Change = "file"
	Adding      Change = "add"
	Random      Change = "random"
	Failing     Change = "failing" // the case that a check found
	Keeping     Change = "keep"    // what a link has brought, as one's own
	Draft       Change = "draft"   // what was typed while the page was loading
	Restoring   Change = "restore" // the program as it was at an earlier check
	Migration   Change = "migration"
)

// The changes that a click could make again.
const (
	opening Change = "opening"
	Samples Change = "samples"
	Clear   Change = "clear"
	Example Change = "example"
	Tricky  Change = "tricky"
	Starter Change = "starter"
)

func (c Change) isRepeatable() bool {
	return c == opening || c == Samples || c == Clear || c == Example || c == Tricky || c == Starter
}

// IsLoan reports whether the change shows cases that are the page's, and not the student's.
func (c Change) IsLoan() bool { return c == Example || c == Tricky || c == Failing }

func (c Change) isTyping() bool { return c == Typing || c == GridEntry || c == OutputEntry }

// Undoing says what Undo would take back.
func (c Change) Undoing() fact.Fact { return fact.Of("undo." + fact.Kind(c)) }

// Redoing says what Redo would bring back.
func (c Change) Redoing() fact.Fact { return fact.Of("redo." + fact.Kind(c)) }
