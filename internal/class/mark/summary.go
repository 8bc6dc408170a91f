package mark

import (
	"sort"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Summary is what the class has in common. It counts students, by what they handed in.
type Summary struct {
	Marked, Accepted, Doubtful int
	Checked                    int                     // have a verdict of a judge's
	Works                      [len(report.Stages)]int // for each stage, the number of students for whom it works
	Groups                     []Group                 // the largest first
}

// A Group is the students who have made one mistake.
type Group struct {
	Fault fact.Fact
	Rows  []int // the first is the example
}

// Summarise puts each student into one group at most.
func Summarise(results []Result) (s Summary) {
	places := map[fact.Kind]int{}
	for row, r := range results {
		s.count(r)
		fault := faultOf(r.Program.Finding)
		if fault.IsZero() {
			continue
		}
		if _, isKnown := places[fault.Kind]; !isKnown {
			places[fault.Kind] = len(s.Groups)
			s.Groups = append(s.Groups, Group{Fault: fault})
		}
		group := &s.Groups[places[fault.Kind]]
		group.Rows = append(group.Rows, row)
	}
	sort.SliceStable(s.Groups, func(i, j int) bool { return len(s.Groups[i].Rows) > len(s.Groups[j].Rows) })
	return s
}

func (s *Summary) count(r Result) {
	p := r.Program
	if r.HasMark {
		s.Marked++
	}
	if r.NeedsALook() {
		s.Doubtful++
	}
	if p.Verdict == judge.Accepted {
		s.Accepted++
	}
	if p.Progress != nil || p.Verdict == judge.CompileError {
		s.Checked++
	}
	for i, stage := range report.Stages {
		if p.Progress.Works(stage) {
			s.Works[i]++
		}
	}
}
