package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
)

// This file gets past what gcc accepts, and Clang has no flag for.

const maxRepairs = 2

var (
	voidMain   = regexp.MustCompile(`\bvoid(\s+main\b)`)
	usedEarly  = regexp.MustCompile(`error: conflicting types for '(\w+)'\n(?: .*\n)*.*note: previous implicit declaration`)
	basicTypes = regexp.MustCompile(`^(?:\s*(?:(?:unsigned|signed|long|short|char|int|float|double)\s+)+\w+\s*,?)+$`)
	ambiguous  = regexp.MustCompile(`error: reference to '(\w+)' is ambiguous`)
)

// repair changes the unit for the errors that Clang has printed, and reports
// whether it is worth compiling again. No line moves.
func (u *unit) repair(printed string) bool {
	before := u.prelude + string(u.code)
	if u.language == source.CPP {
		u.renameClashes(printed)
		return u.prelude+string(u.code) != before
	}
	if strings.Contains(printed, "'main' must return 'int'") && voidMain.Match(u.code) {
		u.code, u.voidMain = voidMain.ReplaceAll(u.code, []byte("int $1")), true
	}
	// A void function is called before it is declared.
	for _, clash := range usedEarly.FindAllStringSubmatch(printed, -1) {
		if definition := regexp.MustCompile(`\bvoid\s+` + clash[1] + `\s*\(([^)]*)`).FindSubmatch(u.code); definition != nil {
			if !basicTypes.Match(definition[1]) { // Other parameters may need the student's own macros or types.
				definition[1] = nil
			}
			u.prelude += fmt.Sprintf("void %s(%s);\n", clash[1], definition[1])
		}
	}
	return u.prelude+string(u.code) != before
}

// renameClashes hides names such as std::map, which Clang's <iostream> declares
// and gcc's does not. A program that includes their header clashes on a judge too.
func (u *unit) renameClashes(printed string) {
	headers := source.File{Text: string(u.code)}.Headers()
	for _, clash := range ambiguous.FindAllStringSubmatch(printed, -1) {
		name := clash[1]
		if !slices.Contains(source.CPPHeaders, name) || slices.Contains(headers, name) || slices.Contains(headers, "bits/stdc++.h") ||
			strings.Contains(u.prelude, "#define "+name+" ") {
			continue
		}
		u.prelude += fmt.Sprintf("#define %s %[1]s_of_the_library\n", name)
	}
	if u.prelude != "" {
		defines := u.prelude
		for _, header := range headers {
			u.prelude += "#include <" + header + ">\n"
		}
		u.prelude += regexp.MustCompile(`#define (\w+) .*`).ReplaceAllString(defines, "#undef $1")
	}
}

// hasNestedFunction tells gcc's functions inside functions from a missing brace,
// for which Clang has the same words.
func hasNestedFunction(printed string, language source.Language) bool {
	return language == source.C && strings.Contains(printed, "function definition is not allowed here") && !strings.Contains(printed, "error: expected")
}
