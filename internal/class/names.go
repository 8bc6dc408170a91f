package class

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
)

// This file tells what the name of a file or a folder says, where no course system has given it.

var extension = regexp.MustCompile(`(?i)\.(zip|rar|7z|tgz|tar(\.gz)?|(c|cpp|cc|cxx|c\+\+)(` + addedByEditors + `)?)$`)

func stemOf(name string) string { return extension.ReplaceAllString(name, "") }

var (
	asciiWord    = regexp.MustCompile(`[A-Za-z0-9]+`)
	digits       = regexp.MustCompile(`\d{3,}`)
	serialNumber = regexp.MustCompile(`^[A-Za-z]{0,3}\d{3,}[A-Za-z]?\d*$`) // such as 114062001, b14902001 or 114062X01
	userName     = regexp.MustCompile(`^[A-Za-z]*\d[A-Za-z0-9]*$`)
	// notAnID is the exercise's name or its number at the judge, a year, or a date.
	notAnID = regexp.MustCompile(`^(2048|10308|20[23]\d([01]\d[0-3]\d)?)$`)
)

// numbersIn returns what may be a student's number, the longest first. One with letters is also given without.
func numbersIn(name string) (numbers []string) {
	for _, word := range asciiWord.FindAllString(stemOf(name), -1) {
		runs := slices.DeleteFunc(digits.FindAllString(word, -1), notAnID.MatchString)
		if len(runs) > 0 && serialNumber.MatchString(word) && word != runs[0] {
			numbers = append(numbers, word)
		}
		numbers = append(numbers, runs...)
	}
	slices.SortStableFunc(numbers, func(a, b string) int { return len(b) - len(a) })
	return numbers
}

// longNumberIn returns one that is too long to be anything but a student's, or "".
func longNumberIn(name string) string {
	if numbers := numbersIn(name); len(numbers) > 0 && len(numbers[0]) >= mark.ShortestStudentNumber {
		return numbers[0]
	}
	return ""
}

// isNumbered reports whether a word of a node's name is such a number. A course's code has letters among its digits.
func isNumbered(n *node) bool {
	number := longNumberIn(n.name)
	return number != "" && slices.ContainsFunc(asciiWord.FindAllString(n.name, -1), func(word string) bool {
		return strings.Trim(word, asciiLetters) == strings.Trim(number, asciiLetters)
	})
}

const asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// projectFolder matches what an IDE makes inside one project.
var projectFolder = regexp.MustCompile(
	`(?i)^(bin|obj|src|source|include|lib|build|out|output|debug|release|x64|x86|cmake-build-.*|.*\.(dSYM|xcodeproj))$`,
)

func isProjectFolder(n *node) bool { return n.isFolder && projectFolder.MatchString(n.name) }

// workName matches one that is made only of words for the exercise and its versions, as lab09_final (2) is.
var workName = regexp.MustCompile(`(?i)^([a-z]|(\PL|main|lab|hw|homework|assignment|project|program|code|source|untitled|` +
	`solution|game|slide|board|utils?|v|ver|version|try|test|draft|old|new|copy|backup|final|作業|副本|複製)+)$`)

// mayBePerson reports whether a node's name could tell its student from others.
func mayBePerson(n *node) bool {
	return len(numbersIn(n.name)) > 0 || !workName.MatchString(stemOf(n.name)) && !isProjectFolder(n)
}

// isUserName reports whether a name is an id, as s01 is.
func isUserName(name string) bool {
	return userName.MatchString(name) && !notAnID.MatchString(name) && (isNumber(name) || !workName.MatchString(name))
}

func isNumber(name string) bool { return strings.Trim(name, "0123456789") == "" }
