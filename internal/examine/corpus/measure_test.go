package corpus

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

// This file measures the diagnosis on programs whose faults are known. With -v it shows each miss.

var (
	slipsInARow = flag.Int("slips", 48, "how many programs the benchmark tries for each row")
	seed        = flag.Uint64("seed", 7, "of the benchmark's slips")
)

// A trial examines slips of one right program.
type trial struct {
	testing.TB
	tagged
	toolchain examine.Toolchain
	random    *rand.Rand
	makers    []maker
}

// A result says which of a row's figures count a trial.
type result map[string]bool

func (t trial) examine(file source.File) report.Finding {
	f, err := examine.Examine(t.Context(), t.toolchain, file, nil)
	if err != nil || f.Breakdown != "" {
		t.Errorf("%v %s in\n%s", err, f.Breakdown, file.Text)
	}
	return f
}

// harmful draws until a slip compiles, and makes the program fail one of a few cases.
func (t trial) harmful(isAllowed func(line int) bool) (s slip, isFound bool) {
	const mostDraws = 30
	for range mostDraws {
		s, isFound = t.draw(t.random, t.makers, isAllowed)
		if isFound && slices.ContainsFunc(fewCases(), func(c judge.Case) bool { return t.fails(t.with(s), c) }) {
			return s, true
		}
	}
	return s, false
}

func (t trial) fails(file source.File, c judge.Case) bool {
	f, err := examine.Try(t.Context(), t.toolchain, file, c.String())
	if err != nil || f.Tried == nil {
		return f.Verdict != judge.CompileError
	}
	return f.Tried.Fault != "" || judge.Compare(c.Solve(), f.Tried.Output) != judge.Accepted
}

func (t trial) logMiss(what string, f report.Finding, slips ...slip) {
	var told strings.Builder
	for _, s := range slips {
		fmt.Fprintf(&told, " %d %v: %q", s.line, t.stages[s.line], strings.TrimSpace(t.lines[s.line]))
		for _, line := range slices.Sorted(maps.Keys(s.texts)) {
			fmt.Fprintf(&told, " -> %q", strings.TrimSpace(s.texts[line]))
		}
	}
	fmt.Fprint(&told, "\n\t", f.Diagnosis.Lines, f.Diagnosis.Sentences())
	if f.Progress != nil {
		fmt.Fprint(&told, stagesOf(f))
	}
	if testing.Verbose() {
		t.Logf("%s: %s%s", what, t.name, &told)
	}
}

func (s slip) isAmong(lines []int) bool {
	return slices.ContainsFunc(lines, func(line int) bool { return slices.Contains(s.truth, line) })
}

// isNear reports whether a slip on a line might change one of this slip's.
func (s slip) isNear(line int) bool { return max(line-s.line, s.line-line) <= 2 }

// sendsElsewhere reports whether a finding sends the student to another stage than a line's.
func sendsElsewhere(f report.Finding, stages []report.Stage) bool {
	return len(stages) > 0 && f.Diagnosis.Stage != "" && !slices.Contains(stages, f.Diagnosis.Stage)
}

// misleads reports whether it does that, or ticks all of the line's stages.
func misleads(f report.Finding, stages []report.Stage) bool {
	if len(stages) == 0 || f.Progress == nil {
		return false
	}
	isOpen := func(s report.Stage) bool { return f.Progress.Stages[slices.Index(report.Stages[:], s)] != report.Works }
	return sendsElsewhere(f, stages) || !slices.ContainsFunc(stages, isOpen)
}

func anywhere(int) bool { return true }

func (t trial) oneSlip() result {
	s, isFound := t.harmful(anywhere)
	if !isFound {
		return nil
	}
	f := t.examine(t.with(s))
	r := result{
		"named":       s.isAmong(f.Diagnosis.Lines),
		"first":       s.isAmong([]int{f.Diagnosis.FirstLine()}),
		"elsewhere":   sendsElsewhere(f, t.stages[s.line]),
		"wrong-stage": misleads(f, t.stages[s.line]),
		"no-stage":    f.Diagnosis.Stage == "",
		"proved":      f.Diagnosis.HasFix(),
	}
	r["right-place"] = r["first"] || t.isAsGood(s, f.LineToEdit())
	r["needless"] = f.LineToEdit() > 0 && !r["right-place"]
	if !r["right-place"] || r["wrong-stage"] {
		t.logMiss(fmt.Sprint(r), f, s)
	}
	return r
}

// isAsGood reports whether a dropped statement would do its work beside another line too.
func (t trial) isAsGood(s slip, line int) bool {
	if s.texts[s.line] != "" || line == 0 {
		return false
	}
	dropped, named := t.lines[s.line], t.lines[line]
	return slices.ContainsFunc([]string{named + dropped, dropped + named}, func(both string) bool {
		return t.examine(t.with(s, changing(line, both))).Verdict == judge.Accepted
	})
}

// twoSlips plays a student who mends a slip only if its line is named, or a place where the dropped statement works as well.
func (t trial) twoSlips() result {
	first, hasFirst := t.harmful(anywhere)
	second, hasSecond := t.harmful(func(line int) bool { return !first.isNear(line) })
	if !hasFirst || !hasSecond {
		return nil
	}
	isByNamedLines := true
	for left := []slip{first, second}; ; {
		f := t.examine(t.with(left...))
		mended := slices.IndexFunc(left, func(s slip) bool { return s.isAmong(f.Diagnosis.Lines) })
		if mended < 0 && f.Verdict != judge.Accepted {
			isByNamedLines = false
			mended = slices.IndexFunc(left, func(s slip) bool { return t.isAsGood(s, f.LineToEdit()) })
		}
		switch {
		case f.Verdict == judge.Accepted:
			return result{"accepted": true, "accepted-by-the-slips-lines": isByNamedLines}
		case mended < 0:
			t.logMiss("stuck", f, left...)
			return result{"accepted": false, "accepted-by-the-slips-lines": false}
		}
		left = slices.Delete(left, mended, mended+1)
	}
}

// slipsInAStage puts two or three into the falling, or into the merging, so that no one edit mends anything.
func (t trial) slipsInAStage() result {
	stage := []report.Stage{report.Falls, report.Merges}[t.random.IntN(2)]
	var slips []slip
	var all slip
	isFree := func(line int) bool {
		return slices.Contains(t.stages[line], stage) && !slices.ContainsFunc(slips, func(s slip) bool { return s.isNear(line) })
	}
	for range 2 + t.random.IntN(2) {
		if s, isFound := t.harmful(isFree); isFound {
			slips, all.truth = append(slips, s), append(all.truth, s.truth...)
		}
	}
	if len(slips) < 2 {
		return nil
	}
	f := t.examine(t.with(slips...))
	if !f.HasCase() { // The slips have undone each other, or clash.
		return nil
	}
	isFirst := all.isAmong([]int{f.Diagnosis.FirstLine()})
	if !isFirst {
		t.logMiss("not first", f, slips...)
	}
	return result{"first": isFirst, "proved": f.Diagnosis.HasFix(), "needless": f.LineToEdit() > 0 && !isFirst}
}

// beforeMerging takes a slip in the falling that would harm the finished program.
func (t trial) beforeMerging() result {
	s, isFound := t.harmful(func(line int) bool { return t.isOnlyOf(report.Falls, line) })
	if !isFound {
		return nil
	}
	f := t.examine(t.withoutMerging().with(s))
	isNamed := s.isAmong(f.Diagnosis.Lines)
	if !isNamed {
		t.logMiss("unnamed", f, s)
	}
	return result{"named": isNamed}
}

// A row is one kind of trial.
type row struct {
	name string
	try  func(trial) result
}

var rows = []row{
	{"one-slip", trial.oneSlip}, {"two-slips", trial.twoSlips}, {"before-merging", trial.beforeMerging},
	{"slips-in-a-stage", trial.slipsInAStage},
}

// measure returns each of a row's figures in per cent, over the programs of a folder in turn.
func (r row) measure(t testing.TB, folder string, makers []maker, seed uint64, count int) map[string]float64 {
	const parallel = 2
	var programs []tagged
	for _, name := range names(t, folder) {
		programs = append(programs, openTagged(t, name))
	}
	results := make([]result, count)
	var workers sync.WaitGroup
	for worker := range parallel {
		toolchain := clangtest.Toolchain(t)
		workers.Go(func() {
			for i := worker; i < count; i += parallel {
				results[i] = r.try(trial{t, programs[i%len(programs)], toolchain, rand.New(rand.NewPCG(seed, uint64(i))), makers})
			}
		})
	}
	workers.Wait()
	return percentages(slices.DeleteFunc(results, func(r result) bool { return r == nil }))
}

func percentages(results []result) map[string]float64 {
	shares := map[string]float64{}
	for _, r := range results {
		for figure, isCounted := range r {
			share := shares[figure]
			if isCounted {
				share += 100 / float64(len(results))
			}
			shares[figure] = share
		}
	}
	return shares
}

func TestASmallShareOfTheSlips(t *testing.T) {
	const seed = 1
	one := rows[0].measure(t, "styles", ofAToken, seed, 16)
	if one["named"] < 90 || one["first"] < 80 || one["wrong-stage"] > 10 {
		t.Errorf("one slip, in per cent: %v", one)
	}
	if two := rows[1].measure(t, "styles", ofAToken, seed, 4); two["accepted"] < 75 {
		t.Errorf("two slips, in per cent: %v", two)
	}
	if early := rows[2].measure(t, "styles", ofAToken, seed, 4); early["named"] < 75 {
		t.Errorf("a slip before merging is written, in per cent: %v", early)
	}
}

// firstPlace returns the lines of the place that is named first. A missing statement's lies between that line and the next code.
// One that is set only once must be taken from its line into the loop, anywhere before the first use.
func firstPlace(d report.Diagnosis, p tagged) []int {
	switch first := d.FirstLine(); {
	case d.Fix.IsMissing():
		return span(first, p.next(first, 1, hasCode))
	case d.Is("fix.set-once"):
		head, use := d.Fix.Lines[len(d.Fix.Lines)-1], regexp.MustCompile(`\b`+d.Fix.Facts[0].Identifier()+`\b`)
		return append(span(head, p.next(head, 1, use)-1), first)
	default:
		return []int{first}
	}
}

// span returns the lines from one to another, or else the first alone.
func span(first, last int) []int {
	lines := []int{first}
	for line := first + 1; line <= last; line++ {
		lines = append(lines, line)
	}
	return lines
}

// labelledShares measures a folder of programs whose faulty lines are labelled.
func labelledShares(b *testing.B, folder string, showsMisses bool) map[string]float64 {
	var results []result
	toolchain := clangtest.Toolchain(b)
	for _, name := range names(b, folder) {
		f := trial{TB: b, toolchain: toolchain}.examine(open(b, name))
		d, labelled := f.Diagnosis, slip{truth: expectationsOf(b, name).faults()}
		place := firstPlace(d, openTagged(b, name))
		r := result{"named": labelled.isAmong(slices.Concat(place, d.Lines)), "first": labelled.isAmong(place), "proved": d.HasFix()}
		r["needless"] = f.LineToEdit() > 0 && !r["first"]
		if !r["first"] && showsMisses && testing.Verbose() {
			b.Log(name, labelled.truth, d.Lines, d.Sentences())
		}
		results = append(results, r)
	}
	return percentages(results)
}

func BenchmarkFaultsOfDesign(b *testing.B) { reportShares(b, labelledShares(b, "design/", true)) }

func BenchmarkUnseenPrograms(b *testing.B) { reportShares(b, labelledShares(b, "unseen/", false)) }

func reportShares(b *testing.B, shares map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for figure, share := range shares {
		b.ReportMetric(share, "%-"+figure)
	}
}

func BenchmarkSlips(b *testing.B) {
	kinds := map[string][]maker{"token": ofAToken, "structure": ofStructure}
	for _, folder := range []string{"styles", "held-out"} {
		for _, kind := range []string{"token", "structure"} {
			for _, r := range rows {
				b.Run(folder+"/"+kind+"/"+r.name, func(b *testing.B) {
					reportShares(b, r.measure(b, folder, kinds[kind], *seed, *slipsInARow))
				})
			}
		}
	}
}
