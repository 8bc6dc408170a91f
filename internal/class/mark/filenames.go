package mark

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"slide2048/internal/examine/source"
)

// This file names the files of feedback, so that a course system gives each to its student.

// MoodleFeedback returns the name of a page for the participant with an id. Moodle takes that from after the first underscore.
func MoodleFeedback(name, id string) string {
	return strings.ReplaceAll(SafeName(name), "_", " ") + "_" + id + "_assignsubmission_file_feedback.html"
}

// CanvasExtension returns that of feedback which Canvas will show under the name of a student's
// own file. Only text and a zip can be written so that they open there; for any other file it is "".
func CanvasExtension(own string) string {
	extension := strings.ToLower(path.Ext(own))
	if _, isSource := source.LanguageOf(own); isSource || extension == ".txt" || extension == ".zip" {
		return extension
	}
	return ""
}

// SafeName returns a name that any system takes for a file's.
func SafeName(name string) string {
	const longest = 60
	letters := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, name))
	name = strings.TrimSpace(string(letters[:min(len(letters), longest)]))
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	isDevice := slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789")) // on Windows
	isHidden := stem == "" || name[0] == '~'                                                                               // to Moodle
	if isDevice || isHidden {
		return "-" + name
	}
	return name
}
