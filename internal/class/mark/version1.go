package mark

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file reads version 1 of a stored class.

type headV1 struct {
	Chosen int
	Points [6]float64
}

// groupsV1 has the group that takes over the points of each stage.
var groupsV1 = [6]report.Group{report.OtherCases, report.Counting, report.Pairs, report.Merging, report.SeveralSlides, report.ExactForm}

type programV1 struct {
	Path, Sum string
	File      source.File
	Verdict   judge.Verdict
	Diagnosis struct{ Facts []fact.Fact }
	Mend      *struct{ File source.File }
}

type rosterV1 struct {
	Rule     string
	Students []studentV1
}

type studentV1 struct {
	Student
	Picked        int // the place in Programs, from 1
	Mark, Comment string
}

// Upgrade returns the class that records of version 1 hold. No result is kept, since none has a grade.
func Upgrade(old Records) (*Class, error) {
	var h headV1
	programs, rosters := numbered[programV1](old, "program"), numbered[rosterV1](old, "roster")
	if old.Get(headKey, &h) != nil || h.Chosen < 0 || h.Chosen >= len(rosters) {
		return nil, ErrDamaged
	}
	giveEveryProgramAnOwner(rosters)
	u, sources := uploadV1(programs, rosters)
	c, err := Open(u.Records(sources, time.UnixMilli(0)))
	if err != nil {
		return nil, err
	}
	for i, group := range groupsV1 {
		c.Apply(SetPoints(group, h.Points[i]))
	}
	for i, p := range programs {
		if p.Mend != nil {
			c.Apply(c.Edit(c.Files[i], p.Mend.File))
		}
	}
	// Each roster had its own copy of a student's entries, and the chosen one's is the latest.
	for i, roster := range rosters {
		if i != h.Chosen {
			c.enterV1(roster, false)
		}
	}
	c.enterV1(rosters[h.Chosen], true)
	c.Apply(Records{upgradedKey: yes, SentencesKey: old[SentencesKey]})
	return c, nil
}

// numbered reads records up to the first that is missing. The head's count of them may be out of date.
func numbered[T any](r Records, kind string) (values []T) {
	for {
		var value T
		if r.Get(keyOf(kind, strconv.Itoa(len(values))), &value) != nil {
			return values
		}
		values = append(values, value)
	}
}

// giveEveryProgramAnOwner repairs a roster that a tab has written without knowing of another tab's late files.
func giveEveryProgramAnOwner(rosters []rosterV1) {
	for i := range rosters {
		isOwned := map[int]bool{}
		own := func(students []studentV1) {
			for _, s := range students {
				for _, program := range s.Programs {
					isOwned[program] = true
				}
			}
		}
		own(rosters[i].Students)
		for _, other := range rosters {
			var missing []studentV1
			for _, s := range other.Students {
				s.Programs = slices.DeleteFunc(slices.Clone(s.Programs), func(program int) bool { return isOwned[program] })
				if len(s.Programs) > 0 {
					missing = append(missing, studentV1{Student: s.Student})
				}
			}
			own(missing)
			rosters[i].Students = append(rosters[i].Students, missing...)
		}
	}
}

func uploadV1(programs []programV1, rosters []rosterV1) (u Upload, sources map[string]source.File) {
	sources = map[string]source.File{}
	for _, p := range programs {
		f := File{Path: p.Path, Sum: p.Sum}
		if p.Sum == "" {
			f.Refusal = &report.Finding{Verdict: p.Verdict, Diagnosis: report.Saying(fact.First(p.Diagnosis.Facts...))}
		} else {
			sources[p.Sum] = p.File
		}
		u.Files = append(u.Files, f)
	}
	for _, old := range rosters {
		roster := Roster{Rule: old.Rule}
		for _, s := range old.Students {
			s.Feedback = feedbackV1(s.Student, programs)
			roster.Students = append(roster.Students, s.Student)
		}
		u.Rosters = append(u.Rosters, roster)
	}
	return u, sources
}

// feedbackV1 adds the extension, which was always that of a page.
func feedbackV1(s Student, programs []programV1) string {
	switch {
	case s.Feedback == "":
		return ""
	case s.Layout != Canvas:
		return s.Feedback + ".html"
	}
	parts := strings.Split(s.Feedback, "_") // NAME_ID_FILEID_feedback
	ids := "_" + strings.Join(parts[max(0, len(parts)-3):len(parts)-1], "_") + "_"
	for _, p := range programs {
		for name := range strings.SplitSeq(p.Path, "/") {
			if strings.Contains(name, ids) && CanvasExtension(name) != "" {
				return s.Feedback + CanvasExtension(name)
			}
		}
	}
	return ""
}

// enterV1 goes over to a roster, and enters what was typed in it. In the chosen one, a field may have been emptied too.
func (c *Class) enterV1(roster rosterV1, isChosen bool) {
	c.Apply(Records{layoutKey: roster.Rule})
	rows := map[string]Student{}
	for _, s := range c.Students() {
		rows[s.Name] = s
	}
	entered := Records{}
	for _, old := range roster.Students {
		s, isListed := rows[old.Name]
		delete(rows, old.Name) // A student who comes again has only brought a late file.
		if !isListed {
			continue
		}
		picked := ""
		if 0 < old.Picked && old.Picked <= len(old.Programs) {
			picked = c.Files[old.Programs[old.Picked-1]].identity()
		}
		s.Programs = c.distinct(old.Programs) // It was typed without that file.
		for f, text := range map[Field]string{Mark: old.Mark, Comment: old.Comment, Pick: picked} {
			if text != "" || isChosen && !c.Entry(s, f).isEmpty() {
				maps.Copy(entered, c.Enter(s, f, text))
			}
		}
	}
	c.Apply(entered)
}
