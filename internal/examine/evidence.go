package examine

import (
	"cmp"
	"context"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/role"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/text/fact"
)

// This file gathers the evidence on a program that has run. It chooses nothing.

// diagnose finds the Progress, and all that package diagnosis ranks.
func (e *examination) diagnose(ctx context.Context) error {
	e.Progress = e.score()
	var (
		reading stage.Result
		misread []diagnosis.Candidate
		roles   *role.Roles
	)
	isWrong := e.HasCase() || e.evidence.IsLucky
	if isWrong {
		e.watch(cmp.Or(e.Case, judge.Samples()[0]), func(*record.Run) {
			reading, misread = detect.Reading(e.survey)
			roles = role.Find(e.survey)
			e.evidence.Roles = roles.ByLine()
		})
	}
	program := e.forStageTests(reading)
	results, err := e.testStages(ctx, program)
	if err != nil {
		return err
	}
	e.noteTests(results, roles)
	e.evidence.HasNoBoard = e.survey != nil && !program.IsFollowed
	if !isWrong {
		return nil
	}
	if err := e.offerAll(ctx, results, misread); err != nil {
		return err
	}
	e.evidence.Mistakes, e.evidence.EmptyBlocks = e.fittingMistakes(), source.Scan(e.file.Text).EmptyBlocks()
	e.guard(func() error { return e.prove(ctx, program, results) })
	return ctx.Err()
}

func (e *examination) noteTests(results stage.Results, roles *role.Roles) {
	e.evidence.Tests = diagnosis.TestsOf(results)
	for s, result := range results {
		if roles != nil && result.State == report.Fails && detect.IsUnwritten(e.survey, roles, s) {
			e.evidence.Tests[s] = diagnosis.Test{State: report.Unwritten, WentWrong: true}
		}
	}
	if len(e.muted) > 0 {
		e.evidence.Tests[report.Prints] = diagnosis.Test{State: report.Fails, WentWrong: true}
	}
}

// offerAll collects the candidates: of the verdict's case, and of each stage's.
func (e *examination) offerAll(ctx context.Context, results stage.Results, misread []diagnosis.Candidate) error {
	if e.evidence.IsLucky {
		e.offer("", nil, e.badAccesses()...)
		return nil
	}
	verdicts := e.verdictsExample()
	for _, r := range e.Remarks {
		if !r.Is(fact.Crash, fact.BadAccess) {
			e.offer("", verdicts, detect.Remark(e.quiet.Sites, r))
		}
	}
	failure := e.quietTally.Trial
	if e.Verdict == judge.RuntimeError {
		failure.Crash = e.Outcome.Crash
	}
	if failure.Verdict != judge.Accepted {
		if err := e.offerOfFailure(ctx, failure); err != nil {
			return err
		}
	}
	for _, s := range report.Stages {
		isStoppedAlike := results[s].Stopped && failure.Fault != "" // The verdict's case tells of that.
		if e.survey == nil || !results[s].IsSuspect() || isStoppedAlike {
			continue
		}
		if err := e.offerOfStage(ctx, s, results[s].Case, misread); err != nil {
			return err
		}
	}
	if len(e.muted) > 0 {
		e.offer(report.Prints, verdicts, detect.Extra(e.muted, failure.Verdict == judge.Accepted))
	}
	return nil
}

// offerTheVerdictsCase offers what can be said with no more runs.
func (e *examination) offerTheVerdictsCase() {
	if e.HasCase() {
		e.offer("", e.verdictsExample(), diagnosis.Candidate{Facts: e.Advice})
	}
	if e.Progress == nil {
		e.Progress = e.score()
	}
	if e.evidence.Tests == nil {
		e.noteTests(stage.Untested(), nil)
	}
}

func (e *examination) offerOfFailure(ctx context.Context, failure report.Trial) error {
	example, err := e.exampleOf(ctx, failure)
	if err != nil {
		return err
	}
	e.offer("", example, e.ofTrouble(failure)...)
	e.offer("", example, e.neverRan()...)
	if e.survey != nil && len(e.evidence.StagesToMend()) == 0 { // The program is only unfinished otherwise.
		e.offer("", example, e.badAccesses()...)
	}
	if hasWrongCounts(failure) {
		e.offer("", example, e.lastResort(failure))
	} else {
		e.offer(report.Prints, example, e.lastResort(failure))
	}
	return nil
}

func (e *examination) offerOfStage(ctx context.Context, s report.Stage, c judge.Case, misread []diagnosis.Candidate) error {
	if e.evidence.Tests[s].State == report.Unwritten && c.Board == (engine.Board{}) {
		// It fails on any board, and that one teaches nothing.
		c = stage.Settled()
	}
	t, err := e.quiet.try(ctx, Run{Case: c, Hurried: true, Board: e.layout()})
	if err != nil {
		return err
	}
	if t.Passes() && e.layout() == nil && s != report.Reads && e.quietTally.Verdict != judge.Accepted {
		t = e.quietTally.Trial // Without a board, a right output shows nothing.
	}
	example, err := e.exampleOf(ctx, t)
	if err != nil {
		return err
	}
	if s == report.Reads {
		e.offer(s, example, misread...)
	}
	e.offer(s, example, e.ofStage(s, t)...)
	return nil
}

func (e *examination) offer(test report.Stage, example *report.Example, candidates ...diagnosis.Candidate) {
	for _, c := range candidates {
		c.Test, c.Example = test, example
		e.evidence.Candidates = append(e.evidence.Candidates, c)
	}
}

func (e *examination) verdictsExample() *report.Example {
	return &report.Example{Case: e.Case, Output: e.Outcome.Output}
}

// exampleOf shows a trial of the quiet program with all that the student's own prints.
func (e *examination) exampleOf(ctx context.Context, t report.Trial) (*report.Example, error) {
	example := &report.Example{Case: t.Case, Output: t.Output}
	counts, hasCounts := judge.FindCounts(t.Output)
	showsNothing := t.Fault == "" && t.Case != e.quietTally.Case && (!hasCounts || counts == t.Solve())
	if showsNothing && e.layout() != nil && t.LastBoard != t.Board.Slide(t.N) {
		example.LastBoard = &t.LastBoard
	}
	if len(e.muted) == 0 {
		return example, nil
	}
	loud, err := e.program.try(ctx, Run{Case: t.Case, Hurried: true})
	example.Output = loud.Output
	return example, err
}

// ofTrouble returns what a run has done that no right program does: it has crashed, never ended, or left an array.
func (e *examination) ofTrouble(t report.Trial) (found []diagnosis.Candidate) {
	var outside []source.Remark
	if hasWrongCounts(t) || t.Case != e.quietTally.Case {
		outside = t.BadAccesses
	}
	hasCrashed := t.Fault == judge.RuntimeError
	if e.survey == nil {
		if hasCrashed {
			found = append(found, diagnosis.OfRemark(t.Crash))
		}
		for _, access := range outside {
			found = append(found, diagnosis.OfRemark(access))
		}
		return found
	}
	e.watch(t.Case, func(run *record.Run) {
		if hasCrashed && !t.Stopped {
			found = append(found, detect.Crash(run, t.Crash))
		} else if t.Fault != "" {
			found = detect.Endless(run)
		}
		if hasCrashed || len(outside) > 0 {
			found = append(found, detect.SmallArray(e.survey, run)...)
		}
		for _, access := range outside {
			found = append(found, detect.BadAccess(e.survey, run, access))
		}
	})
	return found
}

// badAccesses returns those of the whole suite, whether they have done harm or not.
func (e *examination) badAccesses() (found []diagnosis.Candidate) {
	for _, r := range e.Remarks {
		if r.Is(fact.BadAccess) {
			found = append(found, diagnosis.OfRemark(r))
		}
	}
	return found
}

// ofStage returns what the record shows of the run on which a stage's test has gone wrong.
func (e *examination) ofStage(s report.Stage, t report.Trial) []diagnosis.Candidate {
	found := e.ofTrouble(t)
	if t.Fault != "" {
		return found
	}
	e.watch(t.Case, func(run *record.Run) {
		if e.evidence.Tests[s].State == report.Unwritten {
			found = append(found, detect.Unwritten(s, run))
			if s != report.Slides { // Of a missing loop over N, the record can tell what stands in its place.
				return
			}
		}
		found = append(found, detect.Stage(e.survey, s, run)...)
		if isOfOutput := s == report.Counts || s == report.Prints; isOfOutput && t.Verdict != judge.Accepted {
			found = append(found, detect.Misprint(s, run, t.Advice()))
		} else {
			found = append(found, detect.Unfollowed(e.survey, run))
		}
	})
	return found
}

// lastResort returns what can be said of any failure.
func (e *examination) lastResort(failure report.Trial) diagnosis.Candidate {
	found := diagnosis.Candidate{Facts: failure.Advice()}
	if _, isCounts := judge.ParseCounts(failure.Output); e.quiet.Record != nil && isCounts && failure.Verdict == judge.WrongAnswer {
		found.Facts = []fact.Fact{fact.Of("cause.unfollowed.no-replay")}
		e.watch(failure.Case, func(run *record.Run) { found = detect.Unfollowed(e.survey, run) })
	}
	return found
}

// neverRan needs every case of the suite to have come to its end.
func (e *examination) neverRan() []diagnosis.Candidate {
	trials := e.quietTally.suite
	isCutShort := func(t report.Trial) bool { return t.Fault != "" }
	if e.quiet.Sites == nil || len(trials) < len(suite.Cases()) || slices.ContainsFunc(trials, isCutShort) {
		return nil
	}
	var reached monitor.Coverage
	for _, t := range trials {
		reached = reached.With(t.Reached)
	}
	return detect.NeverRan(e.quiet.Sites, reached)
}

// fittingMistakes is for wrong numbers only, and only if no remark is the better explanation.
func (e *examination) fittingMistakes() []mistakes.Mistake {
	_, isCounts := judge.ParseCounts(e.quietTally.Output)
	isDecisive := func(r source.Remark) bool { return diagnosis.IsDecisive(r.Fact) }
	if !isCounts || e.quietTally.Verdict != judge.WrongAnswer || slices.ContainsFunc(e.Remarks, isDecisive) {
		return nil
	}
	return mistakes.Diagnose(observations(slices.Concat(e.quietTally.suite, e.quietTally.shrinking)))
}
