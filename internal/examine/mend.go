package examine

import (
	"context"
	"errors"
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/experiment"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/role"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// experiment finds the evidence's Mends.
func (e *examination) experiment(ctx context.Context, program stage.Program, results stage.Results, roles *role.Roles) error {
	failure := e.quietTally.Trial
	if e.survey == nil || failure.Verdict == judge.Accepted {
		return nil
	}
	varied, changes, err := e.quiet.Vary()
	if _, isOurs := errors.AsType[*Limit](err); isOurs {
		return errors.New("the varied program does not build")
	} else if err != nil {
		return err
	}
	var layout *record.Layout
	x := experiment.Experiment{
		Changes: changes, Bodies: varied.Sites.Bodies, Failure: failure, Results: results, Roles: roles,
		IsClean:  !slices.ContainsFunc(e.quietTally.suite, func(t report.Trial) bool { return !t.Clean }),
		Suspects: diagnosis.Suspects(e.evidence),
	}
	x.Try = func(change monitor.Change, c judge.Case) report.Trial {
		t, err := varied.try(ctx, Run{Case: c, Change: change, Steps: stepsFor(c, failure), Board: layout})
		if err != nil { // The change has led to one of our limits.
			t.Verdict, t.Fault = judge.NoVerdict, judge.NoVerdict
		}
		return t
	}
	e.evidence.Mends = x.OfTheWhole()
	if len(e.evidence.Mends) > 0 {
		return nil
	}
	if program.IsFollowed { // The varied build keeps its board at other addresses.
		survey, err := record.Take(varied.Sites, varied.Record)
		if err != nil {
			return err
		}
		layout, program.IsFollowed = survey.Layout, survey.Layout != nil
	}
	e.evidence.Mends = x.OfAStage(program)
	return nil
}

// stepsFor returns how long a changed program may run: a few times what the failing run took, for each slide.
func stepsFor(c judge.Case, failure report.Trial) int {
	const least = 1500
	perSlide := least
	if failure.Fault == "" {
		perSlide += 3 * failure.Steps
	}
	return perSlide * (1 + c.N)
}
