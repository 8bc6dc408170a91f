package report

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// MaxLines is how many lines a diagnosis may name.
const MaxLines = 3

// A Diagnosis is the one thing that a student is told of a program that is not
// accepted. Whatever shows it only formats it, and chooses nothing.
type Diagnosis struct {
	Stage    Stage       // to work on; "" if that is not known
	Fix      Fix         `json:",omitzero"` // where to edit; the zero one if that is not known, and for a program that has not run
	Kind     fact.Kind   // the kind of the sentence's main fact
	Facts    []fact.Fact // the sentence on what the program does, or on why it has not run
	Lines    []int       // that the fix and the sentence speak of, in that order
	Message  *Message    // of the compiler's, if the sentence words one
	Example  *Example    // nil if the program has not run
	Mistakes []mistakes.Mistake

	// Asides is what else was noticed, in the order to read it. The sentence repeats none of it.
	Asides []Aside
}

// An Example is the case that shows a diagnosis.
type Example struct {
	judge.Case
	Output string
	Fault  judge.Verdict `json:",omitzero"` // in which the run has ended, where nothing else tells of that
	// LastBoard is the program's own, if only that shows the fault.
	LastBoard *engine.Board `json:",omitzero"`
}

// A Listing is some text under a caption.
type Listing struct {
	Caption fact.Fact
	Text    string
}

// Listings returns what is right, and then what the program has instead.
func (e Example) Listings() [2]Listing {
	if e.LastBoard != nil {
		return [...]Listing{
			{fact.Of("replay.right", e.N), judge.FormatBoard(e.Board.Slide(e.N))},
			{fact.Of("replay.own"), judge.FormatBoard(*e.LastBoard)},
		}
	}
	return [...]Listing{
		{fact.Of("listing.expected"), judge.Reveal(judge.FormatAnswer(e.Solve()))},
		{fact.Of("listing.got"), judge.Reveal(e.Output)},
	}
}

// An Aside is a remark, or a message of the compiler's.
type Aside struct {
	source.Remark
	Message *Message // the compiler's message behind the remark, or nil
}

// Saying returns the diagnosis of a file that never came to be examined.
func Saying(why fact.Fact) Diagnosis { return Diagnosis{Kind: why.Kind, Facts: []fact.Fact{why}} }

// Is reports whether the main fact of either part is of one of the kinds, or of its family.
func (d Diagnosis) Is(kinds ...fact.Kind) bool {
	return fact.Fact{Kind: d.Kind}.Is(kinds...) || fact.First(d.Fix.Facts...).Is(kinds...)
}

// IsOfFormat reports whether the fault is only in the form of the output, so that no board can show it.
func (d Diagnosis) IsOfFormat() bool {
	return d.Stage == Prints && (d.Is(fact.Advice, fact.Extra) || d.Facts == nil)
}

// Title heads the sentence. Nothing has gone wrong in a program that is only not finished.
func (d Diagnosis) Title() fact.Fact {
	if d.Is(fact.Unwritten) {
		return fact.Of("finding.next")
	}
	return fact.Of("finding.cause")
}

// AsAside returns a sentence that has only one fact, as that of a Compile Error has.
func (d Diagnosis) AsAside() Aside {
	return Aside{source.Remark{Line: d.FirstLine(), Fact: fact.First(d.Facts...)}, d.Message}
}

// HasAside reports whether a remark is left to be told besides the sentence.
func (d Diagnosis) HasAside(r source.Remark) bool {
	return slices.ContainsFunc(d.Asides, func(a Aside) bool { return a.Line == r.Line && a.Kind == r.Kind })
}

// HasFix reports whether it is known where to edit.
func (d Diagnosis) HasFix() bool { return len(d.Fix.Lines) > 0 }

// Sentences returns where to edit, and then what the program does.
func (d Diagnosis) Sentences() []fact.Fact { return slices.Concat(d.Fix.Facts, d.Facts) }

// Headline returns what is said first: where to edit, or else what goes wrong.
func (d Diagnosis) Headline() []fact.Fact {
	if d.HasFix() {
		return d.Fix.Facts
	}
	return d.Facts
}

// SeenOn returns the lines on which the fault shows, but for those that the fix names.
func (d Diagnosis) SeenOn() []int {
	return slices.DeleteFunc(slices.Clone(d.Lines), func(line int) bool { return slices.Contains(d.Fix.Lines, line) })
}

// FirstLine returns the first that is named, or 0.
func (d Diagnosis) FirstLine() int {
	if len(d.Lines) == 0 {
		return 0
	}
	return d.Lines[0]
}

// Place returns the line that the Sentences mean by "here" or "this line", or 0 if they give their lines by number.
func (d Diagnosis) Place() int {
	if fact.First(d.Sentences()...).Is(fact.Fix, fact.Cause, fact.Advice) {
		return 0
	}
	return d.FirstLine()
}

// MistakeIDs returns an empty list if there are none.
func (d Diagnosis) MistakeIDs() []string {
	ids := []string{}
	for _, m := range d.Mistakes {
		ids = append(ids, m.ID)
	}
	return ids
}
