package corpus

import (
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// This file puts slips into right programs, so that the true line and stage need no label.

// A tagged program is a right one, each of whose lines has its stages. Line 0 is empty.
type tagged struct {
	name   string
	lines  []string
	stages [][]report.Stage
}

var stageTag = regexp.MustCompile(`^\s*// stage (.+)`)

func openTagged(t testing.TB, name string) tagged {
	content, err := os.ReadFile(filepath.Join(Dir, name))
	if err != nil {
		t.Fatal(err)
	}
	p := tagged{name: name}
	var stages []report.Stage
	for _, line := range strings.Split("\n"+string(content), "\n") {
		if tag := stageTag.FindStringSubmatch(line); tag != nil {
			stages = slices.DeleteFunc(slices.Clone(report.Stages[:]), func(s report.Stage) bool {
				return !strings.Contains(tag[1], string(s))
			})
		}
		code, _, _ := strings.Cut(line, "//")
		p.lines = append(p.lines, code)
		p.stages = append(p.stages, stages)
	}
	return p
}

func (p tagged) isOnlyOf(stage report.Stage, line int) bool {
	return slices.Equal(p.stages[line], []report.Stage{stage})
}

// withoutMerging returns the program as it was before its tiles merged.
func (p tagged) withoutMerging() tagged {
	p.lines = slices.Clone(p.lines)
	for line := range p.lines {
		if p.isOnlyOf(report.Merges, line) {
			p.lines[line] = ""
		}
	}
	return p
}

// with returns the program's source with some slips in it.
func (p tagged) with(slips ...slip) source.File {
	lines := slices.Clone(p.lines)
	for _, s := range slips {
		for line, text := range s.texts {
			lines[line] = text
		}
	}
	return source.File{Name: path.Base(p.name), Text: strings.Join(lines[1:], "\n")}
}

// A slip keeps every line's number.
type slip struct {
	line  int            // of the right program, which has the slip's stages
	texts map[int]string // of the lines that it changes
	truth []int          // the lines at which a student would find it
}

func changing(line int, text string) slip { return slip{line, map[int]string{line: text}, []int{line}} }

// A maker returns every slip of one kind that a line allows.
type maker func(p tagged, line int) []slip

// Of these kinds, the experiment can undo only the first.
var (
	ofAToken    = []maker{otherToken}
	ofStructure = []maker{dropped, moved, doubled, swappedIndices, otherDeclaration}
)

// draw picks a kind, and then one of its slips on the lines that are allowed.
func (p tagged) draw(random *rand.Rand, makers []maker, isAllowed func(line int) bool) (s slip, isFound bool) {
	kind := makers[random.IntN(len(makers))]
	var all []slip
	for line, text := range p.lines {
		if isAllowed(line) && !strings.HasPrefix(text, "#") && !strings.Contains(text, "/*") {
			all = append(all, kind(p, line)...)
		}
	}
	if len(all) == 0 {
		return s, false
	}
	return all[random.IntN(len(all))], true
}

var (
	token    = regexp.MustCompile(`"[^"]*"|\+\+|--|&&|\|\||<<|>>|[<>=!+*/-]=|[<>+*/%-]|\b\w+\b`)
	counter  = regexp.MustCompile(`\b(\w+)(?:\+\+|--)`)
	families = [][]string{
		{"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%"}, {"++", "--"},
		{"&&", "||"}, {"+=", "-=", "*=", "/=", "="}, {"<<", ">>"},
	}
)

// otherToken changes an operator, a number by one, or a counter for one that stands nearby.
func otherToken(p tagged, line int) (slips []slip) {
	const near = 6 // lines
	var counters []string
	for _, match := range counter.FindAllStringSubmatch(strings.Join(p.lines[max(0, line-near):line+1], "\n"), -1) {
		counters = append(counters, match[1])
	}
	text := p.lines[line]
	for _, at := range token.FindAllStringIndex(text, -1) {
		written := text[at[0]:at[1]]
		var others []string
		if number, err := strconv.Atoi(written); err == nil {
			others = []string{strconv.Itoa(number + 1), strconv.Itoa(max(0, number-1))}
		}
		for _, family := range append(slices.Clip(families), counters) {
			if slices.Contains(family, written) {
				others = family
			}
		}
		for _, other := range slices.Compact(slices.Sorted(slices.Values(others))) {
			if other != written {
				slips = append(slips, changing(line, text[:at[0]]+other+text[at[1]:]))
			}
		}
	}
	return slips
}

var (
	declaration = regexp.MustCompile(
		`^\s*(static |const )*(int|void|bool|long|short|char|unsigned|using|typedef|struct|std::vector|vector)\b`,
	)
	statement = regexp.MustCompile(`^\s+[\w*+(-][^{}]*;\s*$`)
	hasCode   = regexp.MustCompile(`\w`)
)

func (p tagged) isStatement(line int) bool {
	text := p.lines[line]
	return statement.MatchString(text) && !declaration.MatchString(text) && !strings.Contains(text, "return")
}

// next returns the closest line in a direction that a pattern matches, or 0.
func (p tagged) next(line, direction int, pattern *regexp.Regexp) int {
	for line += direction; 0 < line && line < len(p.lines); line += direction {
		if pattern.MatchString(p.lines[line]) {
			return line
		}
	}
	return 0
}

// isBraced reports whether a statement can go without the next taking its place under an if or a loop.
func (p tagged) isBraced(line int) bool {
	before := strings.TrimSpace(p.lines[p.next(line, -1, regexp.MustCompile(`\S`))])
	return strings.ContainsAny(before[len(before)-1:], "{};")
}

// dropped leaves a line with no code, so the truth is the line of code before or after it, or a brace between those.
func dropped(p tagged, line int) []slip {
	if !p.isStatement(line) || !p.isBraced(line) {
		return nil
	}
	return []slip{{line, map[int]string{line: ""}, span(p.next(line, -1, hasCode), p.next(line, 1, hasCode))}}
}

// moved exchanges a statement with the next one, or with the brace that ends its block.
func moved(p tagged, line int) []slip {
	below := p.next(line, 1, regexp.MustCompile(`\S`))
	isBrace := strings.TrimSpace(p.lines[below]) == "}"
	if !p.isStatement(line) || !p.isBraced(line) || !p.isStatement(below) && !isBrace {
		return nil
	}
	return []slip{{line, map[int]string{line: p.lines[below], below: p.lines[line]}, []int{line, below}}}
}

func doubled(p tagged, line int) []slip {
	if !p.isStatement(line) {
		return nil
	}
	return []slip{changing(line, "{"+p.lines[line]+p.lines[line]+"}")}
}

var indices = regexp.MustCompile(`(\[[^][]+\])(\[[^][]+\])`)

func swappedIndices(p tagged, line int) (slips []slip) {
	text := p.lines[line]
	for _, at := range indices.FindAllStringIndex(text, -1) {
		if swapped := indices.ReplaceAllString(text[at[0]:at[1]], "$2$1"); swapped != text[at[0]:at[1]] {
			slips = append(slips, changing(line, text[:at[0]]+swapped+text[at[1]:]))
		}
	}
	return slips
}

// otherDeclaration takes a smaller type or size, or leaves out a first value, or keeps it from call to call.
func otherDeclaration(p tagged, line int) (slips []slip) {
	text := p.lines[line]
	if !declaration.MatchString(text) || !strings.HasSuffix(strings.TrimSpace(text), ";") {
		return nil
	}
	for _, change := range [][2]string{
		{`\bint\b`, "char"},
		{`^([^=]*?)\[(\w+)\]`, "$1[$2-1]"},
		{` = (0|\{ ?0 ?\})`, ""},
		{`^(\s+)int\b(.* = (0|\{ ?0 ?\});)`, "${1}static int$2"},
	} {
		if changed := regexp.MustCompile(change[0]).ReplaceAllString(text, change[1]); changed != text {
			slips = append(slips, changing(line, changed))
		}
	}
	return slips
}
