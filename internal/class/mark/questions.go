package mark

import "slices"

// This file holds what no export shows, and only the assistant knows. A wrong
// guess would give one student's code to another, so feedback waits for the answers.

// ShortestStudentNumber is how many characters a number needs to be nothing but a student's.
const ShortestStudentNumber = 7

// MaybeSeveral returns the students whose folder could as well be a small section.
func (c *Class) MaybeSeveral() (students []Student) {
	for _, s := range c.Students() {
		if s.mayBeSeveral {
			students = append(students, s)
		}
	}
	return students
}

// AreSeveral answers for some of those students. If so, each of their programs gets a row of its own.
func AreSeveral(students []Student, isSo bool) Records {
	r := Records{}
	for _, s := range students {
		r[keyOf(severalKind, s.Key)] = no
		if isSo {
			r[keyOf(severalKind, s.Key)] = yes
		}
	}
	return r
}

// HasAnswers reports whether the assistant has answered for any folder.
func (c *Class) HasAnswers() bool { return len(c.AskAgain()) > 0 }

// AskAgain takes back the answers for all folders.
func (c *Class) AskAgain() Records {
	r := Records{}
	for key, answer := range c.records {
		if kindOf(key) == severalKind && answer != "" {
			r[key] = ""
		}
	}
	return r
}

// keptApart applies the answers to the students of an upload.
func (c *Class) keptApart(u Upload, students []Student) (all []Student) {
	for _, s := range students {
		answer := c.records[keyOf(severalKind, s.Key)]
		isInDoubt := s.Layout == Folders && len(s.Programs) > 1 && len(s.ID) < ShortestStudentNumber
		if s.Layout == Folders && answer == yes {
			all = append(all, u.oneForEachFileOf(s)...)
		} else {
			s.mayBeSeveral = isInDoubt && answer == ""
			all = append(all, s)
		}
	}
	return all
}

func (u Upload) oneForEachFileOf(section Student) (students []Student) {
	for _, s := range u.studentsBy(FileForEach) {
		if len(s.Programs) == 1 && slices.Contains(section.Programs, s.Programs[0]) {
			s.Key = section.Key + s.Place[min(len(section.Place), len(s.Place)):]
			students = append(students, s)
		}
	}
	return students
}

// MayBeGroups reports whether it is not known if Moodle's folders are those of students or of groups. They
// are named alike, and Moodle would give a group's feedback to the student who happens to have the group's number.
func (c *Class) MayBeGroups() bool {
	return c.records[aloneKey] != yes && slices.Contains(c.Rosters[c.Chosen].Layouts(), Moodle)
}

// AreNoGroups answers MayBeGroups.
func AreNoGroups() Records { return Records{aloneKey: yes} }
