// Package mark is what became of each program of a class, and what the class has in common.
package mark

import (
	"path"
	"slices"
	"sort"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Mark is a row of the class's table.
type Mark struct {
	Name, Student  string
	File           source.File
	report.Finding // its Verdict is empty until the program's turn
}

// The verdicts of rows that have no program to judge.
const (
	NoSource   judge.Verdict = "no-source"
	NotChecked judge.Verdict = "not-checked"
)

// Open returns the mark of a file that is yet to be judged, unless it is no source.
func Open(name, student string, content []byte, err error) Mark {
	m := Mark{Name: name, Student: student}
	if err != nil {
		return m.Failed(err)
	}
	m.File, err = source.Open(path.Base(name), content)
	if err != nil {
		m.Finding = report.Refusal(fact.From(err))
	}
	return m
}

// Failed returns the mark of a program that could not be checked.
func (m Mark) Failed(err error) Mark {
	m.Finding = report.Finding{Verdict: NotChecked, Diagnosis: report.Saying(fact.From(err))}
	return m
}

// WithoutSource returns the mark of a student who has handed in no program.
func WithoutSource(name, student string) Mark {
	return Mark{Name: name, Student: student, Finding: report.Finding{Verdict: NoSource, Diagnosis: report.Saying(fact.Of("class.no-source"))}}
}

// A Group is the rows that have failed in the same way.
type Group struct {
	Rows     []int // the first is the example
	Sentence []fact.Fact
}

// Summary puts each failure into one group, the largest first.
func Summary(marks []Mark) (groups []Group) {
	places := map[fact.Kind]int{}
	for row, m := range marks {
		if m.Verdict == "" || m.Verdict == judge.Accepted {
			continue
		}
		sentence := m.inGeneral()
		key := sentence[len(sentence)-1].Kind
		if _, isKnown := places[key]; !isKnown {
			places[key], groups = len(groups), append(groups, Group{Sentence: sentence})
		}
		groups[places[key]].Rows = append(groups[places[key]].Rows, row)
	}
	sort.SliceStable(groups, func(i, j int) bool { return len(groups[i].Rows) > len(groups[j].Rows) })
	return groups
}

// inGeneral words a failure for a class, in which no line number means anything, where it can.
func (m Mark) inGeneral() []fact.Fact {
	d := m.Diagnosis
	main := slices.IndexFunc(d.Facts, func(f fact.Fact) bool { return f.Kind == d.Kind })
	switch {
	case len(d.Mistakes) > 0:
		return []fact.Fact{d.Mistakes[0].Explanation()}
	case d.Stage != "" && d.Is(fact.Enough, fact.Unfollowed):
		return []fact.Fact{fact.Of("progress.stuck." + fact.Kind(d.Stage))}
	case main < 0:
		return []fact.Fact{m.Verdict.Name()}
	case len(d.Lines) == 0:
		return []fact.Fact{d.Facts[main]}
	}
	return []fact.Fact{fact.Of("class.as-in-example"), d.Facts[main]}
}
