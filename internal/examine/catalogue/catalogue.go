// Package catalogue lists the mistakes that beginners make in their C. Each is a
// file with the edit that undoes it, which is tried everywhere that it fits.
//
// An edit only says what would be true if it mended the program. Package
// experiment finds out whether it does.
package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// A Mistake is one kind. Its id names its hints and its card in package words.
type Mistake struct {
	ID    report.Mistake
	Reach Reach
	try   func(*search)
}

// A Reach ranks an edit by how much it changes. The higher it is, the likelier the edit only makes up for a mistake that lies elsewhere.
type Reach int

// The reaches.
const (
	OneToken Reach = iota
	AddsATerm
	Rearranges
	Removes
	Adds
)

// All lists the mistakes. Of two that are otherwise as likely, the earlier is named.
var All = []Mistake{
	assignsInCondition, noEffect, chainedComparison, sortsTiles, wrongText, tooFewBytes, swappedIndices, wrongEnd, wrongBound,
	notForgotten, andForOr, wrongComparison, wrongNumber, wrongOperator, wrongJump, shiftedRange, offByOne, pastTheEdge, notTested,
	printsTiles, wrongMark, wrongVariable, neighbourInTheRow, wrongWay, wrongCell, wholeArray, leftByALoop, notAfresh, pastTheLast,
	outsideBraces, insideBraces, declaredInside, wrongElse, wrongOrder, reversedCopy, erasesItself, byValue, changesACopy,
	unusedResult, notReturned, sharedCounter, oneCount, extraCondition, extraStatement, upsideDown,
	notCalled, noRecursion, notRead, notPrinted, notEmptied, leftOver, memberNotSet, notStepped, memberNotStepped, notAssigned, notStored,
	notCopiedBack, noBreak, noNewline, noWayOut, fixedRange, unguarded, onlyOnce, onePass, notRemembered, notDoneAgain,
}

// IDs returns those of All, and of the mistakes that are undone in the text.
func IDs() []report.Mistake {
	var ids []report.Mistake
	for _, m := range All {
		ids = append(ids, m.ID)
	}
	for _, m := range inTheText {
		ids = append(ids, m.id)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// An Edit undoes one mistake in one place.
type Edit struct {
	monitor.Switches
	report.Fix
	Stage report.Stage // the stage that it mends, if the edit tells that by itself
	Heads []int        // the lines of the ifs and loops that its place is in, the innermost first

	// What it does:
	Reach          Reach
	Disarms        bool // it takes a statement or a loop away, which other edits may only make harmless
	AddsACall      bool // of one of the student's functions
	WakesAFunction bool // that call is the only one
	TurnsTheBoard  bool // it reads each row into the cells that a column had
	FillsABlock    bool // it adds a statement to an if, a loop or a function that has none

	// What speaks for it:
	IsInTheText bool    // the text itself suggests the mistake, as its indentation may
	IsUsual     bool    // it makes the code as most would write it, or as the student has elsewhere; others may work as well
	MayEnd      Trouble // that the mistake often leads to
}

// A Trouble is a set of faults that hide all others.
type Trouble int

// The troubles.
const (
	AnEndlessRun Trouble = 1 << iota
	ABadAccess
	Silence // no counts are printed
)

// Try builds every edit into a program's IR.
func Try(ir string, file source.File) (edited string, edits []Edit) {
	s := &search{Tree: edit.Parse(ir, file), lines: strings.Split(file.Text, "\n"), code: strings.Split(file.Code(), "\n")}
	s.blockOn, s.places, s.inputs = map[int]*edit.Block{}, map[*edit.Gap]report.Fix{}, s.findInputs()
	s.passesN = s.findCallsWithN()
	for _, statement := range slices.Backward(s.Statements()) {
		s.blockOn[statement.Line] = statement.Block
	}
	for _, s.mistake = range All {
		first := len(s.edits)
		s.mistake.try(s)
		s.offerRepeated(s.edits[first:])
	}
	return s.String(), s.edits
}

// A search collects the edits of one program.
type search struct {
	*edit.Tree
	lines, code []string                 // of the source; the second without comments and quotes
	blockOn     map[int]*edit.Block      // of the first statement on each line
	places      map[*edit.Gap]report.Fix // as far as they have been asked for
	inputs      []*edit.Variable
	passesN     map[int]bool // by line
	mistake     Mistake      // the mistake that is being tried
	edits       []Edit
}

// A line is the number of one, as an argument of a sentence.
type line int

// say returns a sentence. The first line that it gives is the one to edit.
func say(kind fact.Kind, args ...any) report.Fix {
	fix := report.Fix{Facts: []fact.Fact{fact.Of(kind, args...)}}
	for _, arg := range args {
		if number, isLine := arg.(line); isLine && !slices.Contains(fix.Lines, int(number)) {
			fix.Lines = append(fix.Lines, int(number))
		}
	}
	return fix
}

// then returns a fix with some more sentences, which name no line.
func then(fix report.Fix, more ...report.Fix) report.Fix {
	for _, m := range more {
		fix.Facts = slices.Concat(fix.Facts, m.Facts)
	}
	return fix
}

// offer notes an edit, and returns a pointer that is valid until the next offer.
func (s *search) offer(on monitor.Switch, fix report.Fix) *Edit {
	fix.Mistake = s.mistake.ID
	heads := headsOf(s.blockOn[fix.Lines[0]])
	s.edits = append(s.edits, Edit{Switches: monitor.Switches{on}, Fix: fix, Reach: s.mistake.Reach, Heads: heads})
	e := &s.edits[len(s.edits)-1]
	if e.Reach <= AddsATerm && s.passesN[fix.Lines[0]] { // Another token there only changes how often the board slides.
		e.Stage = report.Slides
	}
	return e
}

// headsOf returns the Heads of a place in a block, which may be nil.
func headsOf(b *edit.Block) (lines []int) {
	for ; b != nil && b.Owner != nil; b = b.Owner.Block {
		lines = append(lines, b.Line())
	}
	return lines
}

// variant returns a switch for one of an edit's values.
func variant(on monitor.Switch, value int) monitor.Switch {
	on.Value = value
	return on
}

// hook returns the symbol of a switch that monitor.c has both for ints and for longs.
func hook(name, irType string) string {
	if irType == "i64" {
		return "@__m_wide_" + name
	}
	return "@__m_" + name
}

// indentOf returns the width of a line's indentation.
func (s *search) indentOf(number int) (width int) {
	const tab = 4
	for _, r := range s.lines[max(1, min(number, len(s.lines)))-1] {
		switch r {
		case ' ':
			width++
		case '\t':
			width += tab - width%tab
		default:
			return width
		}
	}
	return width
}

// tokensOn returns those of a line.
func (s *search) tokensOn(number int) source.Tokens {
	if number < 1 || number > len(s.code) {
		return nil
	}
	return source.Scan(s.code[number-1])
}
