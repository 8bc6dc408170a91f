package mark

import (
	"fmt"
	"path"
	"slices"
	"time"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// An Upload is what was found in the files that the assistant gave at one time. It never changes.
type Upload struct {
	Files   []File
	Rosters []Roster // the first is the likeliest

	stamp string // tells it from other uploads, and sorts after those before it
}

// A File is a program as it was handed in.
type File struct {
	Path    string          // with slashes, through archives as if they were folders
	Sum     string          `json:",omitzero"` // is the same for files with the same bytes; "" if it is refused
	Refusal *report.Finding `json:",omitzero"` // says why it cannot be checked

	tag string // tells it from every other file of the class
}

// identity is the same for two files that must get the same finding. The name of a file decides how it is compiled.
func (f File) identity() string {
	if f.Sum == "" {
		return "refused " + path.Base(f.Path)
	}
	if language, isNamed := source.LanguageOf(f.Path); isNamed {
		return f.Sum + string(language)
	}
	return f.Sum
}

// A Roster is one way to tell whose each program is.
type Roster struct {
	Rule     string // by which it was made; the rosters of two uploads are joined by it
	Students []Student
}

// FileForEach is the Rule of the roster that joins no two programs.
const FileForEach = "files"

// A Student is a row of the class's table.
type Student struct {
	Name     string // no other student of the roster has it
	Place    string // the path of their folder or file
	Layout   Layout
	ID       string   `json:",omitzero"` // the course system's, or a number in the name
	OtherIDs []string `json:",omitzero"` // by which a gradebook may know them
	Key      string   `json:",omitzero"` // is the same in two uploads only for the same person
	Feedback string   `json:",omitzero"` // the name of a file that the course system would give to them
	Programs []int    // indices into the files of the upload, or of the class

	// tags are what the assistant's entries are stored under: one for each upload that has the student.
	tags []string
	// mayBeSeveral is set while nobody has said whether these programs are one student's.
	mayBeSeveral bool
}

// A Layout is how an export keeps its students apart.
type Layout string

// The layouts.
const (
	Moodle     Layout = "moodle"
	Canvas     Layout = "canvas"
	Blackboard Layout = "blackboard"
	Gradescope Layout = "gradescope"
	Folders    Layout = "folders"
	Files      Layout = "files"
)

// Name returns what the page calls the layout.
func (l Layout) Name() fact.Fact { return fact.Of("class.layout." + fact.Kind(l)) }

// IsOfASystem reports whether a course system has named the students.
func (l Layout) IsOfASystem() bool { return l != Folders && l != Files }

// Layouts returns those that the roster's students come from.
func (r Roster) Layouts() (layouts []Layout) {
	for _, s := range r.Students {
		if !slices.Contains(layouts, s.Layout) {
			layouts = append(layouts, s.Layout)
		}
	}
	return layouts
}

// Enrol adds students. One whose Key is known only brings more programs.
func (r *Roster) Enrol(students []Student) {
	rows, names := map[string]int{}, map[string]bool{}
	for row, s := range r.Students {
		rows[s.Key], names[s.Name] = row, true
	}
	for _, s := range students {
		if row, isKnown := rows[s.Key]; isKnown && s.Key != "" {
			r.Students[row].take(s)
			continue
		}
		for name, n := s.Name, 2; names[s.Name]; n++ {
			s.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		rows[s.Key], names[s.Name] = len(r.Students), true
		r.Students = append(r.Students, s)
	}
}

func (s *Student) take(more Student) {
	s.Programs, s.tags = slices.Concat(s.Programs, more.Programs), slices.Concat(s.tags, more.tags)
	s.mayBeSeveral = s.mayBeSeveral || more.mayBeSeveral
	if s.Feedback == "" {
		s.Feedback = more.Feedback
	}
}

// Records returns those that make a class of the upload, or add it to one. The sources go by their files' sums.
func (u Upload) Records(sources map[string]source.File, now time.Time) Records {
	r := Records{}
	r.Put(headKey, head{version})
	r.Put(keyOf(uploadKind, fmt.Sprintf("%015d", now.UnixMilli())), u)
	for sum, file := range sources {
		file.Name = "" // Two students may have the same bytes under different names.
		r.Put(keyOf(sourceKind, sum), file)
	}
	return r
}

// isWhole reports whether its students have only files that it has.
func (u Upload) isWhole() bool {
	isUnknown := func(file int) bool { return file < 0 || file >= len(u.Files) }
	for _, roster := range u.Rosters {
		if slices.ContainsFunc(roster.Students, func(s Student) bool { return slices.ContainsFunc(s.Programs, isUnknown) }) {
			return false
		}
	}
	return len(u.Rosters) > 0
}

// studentsBy returns those of the roster with a rule, or else of the likeliest.
func (u Upload) studentsBy(rule string) []Student {
	same := slices.IndexFunc(u.Rosters, func(r Roster) bool { return r.Rule == rule })
	return u.Rosters[max(same, 0)].Students
}
