// Package corpus gives tests the programs in testdata/programs, whose README
// explains their comments. No product code imports it.
package corpus

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
)

// Dir is the folder of the programs.
var Dir = func() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "../../../testdata/programs")
}()

// Expectation matches the comments on a line that say what a program must get, or which stage its lines are of.
var Expectation = regexp.MustCompile(` *// (?:want|may|fault|stage)\b[^\r\n]*`)

var blankEnd = regexp.MustCompile(`(\r?\n)[\r\n]+$`)

// Program returns a file's bytes as a student would hand them in, without those
// comments. Every line keeps its number.
func Program(name string) string {
	content, err := os.ReadFile(filepath.Join(Dir, name))
	if err != nil {
		panic(err)
	}
	return blankEnd.ReplaceAllString(Expectation.ReplaceAllString(string(content), ""), "$1")
}
