package programview

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// A memory is what the workspace keeps of its earlier checks. A program that does not compile leaves it as it is.
type memory struct {
	last       *checked // nil before the first check
	change     change   // that has led to the last one
	repeats    int      // how many checks in a row have had the last one's cause
	hintsGiven int      // how many hints have been opened for that cause
}

type checked struct {
	file     source.File
	progress report.Progress
	cause    cause
}

// A cause is what makes two diagnoses the same to a student. Lines and values move with every edit.
type cause struct {
	stage report.Stage
	kind  fact.Kind
}

// A change is how a check differs from the one before it.
type change struct {
	mended []report.Stage
	broken report.Stage // only if that is now the one to work on; or ""
	before *checked     // the check before the change, or nil
}

// hintFrom is how often the same cause comes before a hint opens by itself.
const hintFrom = 3

// note takes in a check that has come to its end.
func (m *memory) note(file source.File, found report.Finding) {
	if found.Progress == nil || found.Seeking {
		return
	}
	now := &checked{file, *found.Progress, cause{found.Diagnosis.Stage, fact.First(found.Diagnosis.Headline()...).Kind}}
	if m.last != nil && m.last.file != file {
		m.change = changeBetween(m.last, now)
	}
	if m.last == nil || m.last.cause != now.cause {
		m.repeats, m.hintsGiven = 0, 0
	}
	m.last = now
	m.repeats++
	if m.repeats >= hintFrom {
		m.hintsGiven++
	}
	m.hintsGiven = min(m.hintsGiven, len(found.Hints))
}

// changeBetween says nothing of a stage that is unknown on either side. A stage that turns wrong while no case gets worse
// has not been broken: mending one mistake has brought an older one to light.
func changeBetween(before, now *checked) change {
	c := change{before: before}
	isWorse := now.progress.Right < before.progress.Right || now.progress.Exact < before.progress.Exact
	isWrong := func(s report.State) bool { return s == report.Fails || s == report.Unwritten }
	for i, stage := range report.Stages {
		switch was, is := before.progress.Stages[i], now.progress.Stages[i]; {
		case isWrong(was) && is == report.Works:
			c.mended = append(c.mended, stage)
		case was == report.Works && isWrong(is) && stage == now.cause.stage && isWorse:
			c.broken = stage
		}
	}
	return c
}
