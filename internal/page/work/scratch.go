package work

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file opens someone else's work as a scratch copy, and makes that the student's own.

// Scratch opens some cases, already slid, and a program as a work by itself. What has been done to it before, in that storage, stays.
func Scratch(storage history.Storage, cases []judge.Case, file source.File) *Work {
	first := sheetOf(cases...)
	first.Slid, first.Authored = true, true
	return open(storage, first, programState(file))
}

// Keep takes over all of a scratch copy, as one step.
func (w *Work) Keep(scratch *Work) {
	cases, program, input := &w.Cases.ledger, &w.Program.ledger, &w.Input.ledger
	cases.Act(func() { cases.Mark(history.Keeping, scratch.Cases.ledger.Present()) })
	program.Act(func() { program.Mark(history.Keeping, scratch.Program.ledger.Present()) })
	input.Act(func() { input.Mark(history.Keeping, scratch.Input.ledger.Present()) })
	cases.Notice = history.Notice{Fact: fact.Of(fact.Kept), Back: fact.Of("back.work")}
}

// A traveller goes through one of the work's histories. Over a Keep it takes along the others that stand at one too.
type traveller struct {
	history.Traveller
	all []history.Traveller
}

func (t traveller) Undo() { t.step(history.Traveller.Undoes, history.Traveller.Undo) }

func (t traveller) Redo() { t.step(history.Traveller.Redoes, history.Traveller.Redo) }

func (t traveller) step(next func(history.Traveller) (history.Change, bool), take func(history.Traveller)) {
	isAtKeep := func(h history.Traveller) bool {
		change, exists := next(h)
		return exists && change == history.Keeping
	}
	if !isAtKeep(t.Traveller) {
		take(t.Traveller)
		return
	}
	for _, h := range t.all {
		if isAtKeep(h) {
			take(h)
		}
	}
}
