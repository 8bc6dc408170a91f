package class

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// This file tells whose each file is.

// exported match the names that course sites give to a student's files and folders.
var exported = []*regexp.Regexp{
	regexp.MustCompile(`^(.+?)_assignsubmission_`),                                       // Moodle: NAME_ID_assignsubmission_PLUGIN
	regexp.MustCompile(`^(?:LATE_)?(anon_\w{5})_(?:\d+_.+|text\.html|link\.html)$`),      // Canvas, when marking is anonymous
	regexp.MustCompile(`^(.+?)(?:_LATE|_late)?(_\d+)_(?:\d+_.+|text\.html|link\.html)$`), // Canvas: NAME_ID_FILEID_FILE
}

func exportedStudent(name string) string {
	for _, pattern := range exported {
		if m := pattern.FindStringSubmatch(name); m != nil {
			return strings.Join(m[1:], "")
		}
	}
	return ""
}

var extension = regexp.MustCompile(`(?i)\.(zip|rar|7z|tgz|tar(\.gz)?|(c|cpp|cc|cxx|c\+\+)(\.txt)?)$`)

// studentOf returns who a file or a folder at the students' level is from.
func studentOf(name string) string {
	if student := exportedStudent(name); student != "" {
		return student
	}
	return extension.ReplaceAllString(name, "")
}

// projectFolder matches what an IDE makes inside one project.
var projectFolder = regexp.MustCompile(`(?i)^(bin|obj|src|source|include|lib|build|out|output|debug|release|x64|x86|cmake-build-.*|.*\.(dSYM|xcodeproj))$`)

// studentsLevel returns the first folder that holds more than one other, with its
// slash, and whether those are only the parts of one project.
func studentsLevel(entries []entry) (level string, isOneProject bool) {
	for {
		var folders []string
		hasLoose := false
		for _, e := range entries {
			rest, isBelow := strings.CutPrefix(e.path, level)
			name, _, isFolder := strings.Cut(rest, "/")
			if hasLoose = hasLoose || isBelow && rest != "" && (exportedStudent(name) != "" || !isFolder && e.isSubmission()); isBelow && isFolder {
				folders = append(folders, name)
			}
		}
		folders = slices.Compact(folders)
		isOneProject = len(folders) > 0 && !slices.ContainsFunc(folders, func(name string) bool { return !projectFolder.MatchString(name) })
		if len(folders) != 1 || hasLoose || isOneProject {
			return level, isOneProject
		}
		level += folders[0] + "/"
	}
}

// placeOf returns the student's folder or file that an entry is in, and the student.
// A loose file that is no program is nobody's, unless a course site has named it.
func placeOf(e entry, level string) (place, student string) {
	parts := strings.Split(e.path, "/")
	for i, name := range parts {
		if student := exportedStudent(name); student != "" {
			return path.Join(parts[:i+1]...), student
		}
	}
	rest, isBelow := strings.CutPrefix(e.path, level)
	name, _, isFolder := strings.Cut(rest, "/")
	switch {
	case isBelow && rest != "" && (isFolder || e.isSubmission()):
		return level + name, studentOf(name)
	case e.isSubmission():
		return e.path, studentOf(path.Base(e.path))
	}
	return "", ""
}
