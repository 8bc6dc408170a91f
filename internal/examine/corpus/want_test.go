package corpus

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file holds what a finding claims against what a program's comments expect.

// A claim is one thing that is said of a line, or of the whole program at line 0.
type claim struct {
	line int
	text string // as in "crash.status(3)"
}

func (c claim) kind() string {
	kind, _, _ := strings.Cut(c.text, "(")
	return kind
}

func (c claim) String() string { return fmt.Sprintf("line %d: %s", c.line, c.text) }

// claimsOf returns all that a student is told of a program.
func claimsOf(f report.Finding) (claims []claim) {
	add := func(line int, said fact.Fact) {
		c := claim{line, strings.TrimSuffix(said.String(), "()")}
		if !said.IsZero() && !slices.Contains(claims, c) {
			claims = append(claims, c)
		}
	}
	d := f.Diagnosis
	add(0, f.Verdict.Name())
	for _, m := range d.Mistakes {
		add(0, m.Explanation())
	}
	if f.HasCase() {
		add(0, fact.Of("input", f.Case.InOneLine()))
	}
	if f.HasCase() || f.IsLucky() {
		add(0, f.Progress.Board)
		for _, said := range stagesOf(f) {
			add(0, said)
		}
	}
	if f.Grade != nil {
		add(0, fact.Of("mark", mark.UsualPoints.For(*f.Grade)))
	}
	for _, r := range f.Remarks {
		add(r.Line, r.Fact)
	}
	for i, m := range f.Messages {
		if m.IsError && i == 0 { // The others may only follow from it.
			add(m.Line, fact.Fact{Kind: cmp.Or(m.Plain.Kind, "error"), Args: m.Plain.Args})
		} else if f.Verdict == judge.Accepted {
			add(m.Line, fact.Of("warning", warningFlag.FindString(m.Text)))
		}
	}
	for _, said := range d.Sentences() {
		if said.Is(fact.Advice) {
			said.Args = nil // They may be addresses.
		}
		isRemark := slices.ContainsFunc(f.Remarks, func(r source.Remark) bool { return r.Kind == said.Kind })
		if !isRemark && f.Verdict != judge.CompileError {
			add(d.FirstLine(), said)
		}
	}
	for i, line := range d.Lines {
		switch {
		case f.Progress == nil:
		case i > 0:
			add(line, fact.Of("blame"))
		case d.HasFix():
			add(line, fact.Of("edit"))
		default:
			add(line, fact.Of("seen"))
		}
	}
	return claims
}

// stagesOf returns the stage to work on, and those of each state but the usual one.
func stagesOf(f report.Finding) (said []fact.Fact) {
	if f.Diagnosis.Stage != "" {
		said = append(said, fact.Of("work-on", f.Diagnosis.Stage))
	}
	for _, state := range []report.State{report.Fails, report.Unwritten, report.Unknown} {
		var stages []any
		for i, stage := range report.Stages {
			if f.Progress.Stages[i] == state {
				stages = append(stages, stage)
			}
		}
		if stages != nil {
			said = append(said, fact.Of(fact.Kind(state), stages...))
		}
	}
	return said
}

// An expectation is a claim that must be made, or may be.
type expectation struct {
	claim
	verb      string // "want", "may", "fault" or "stage"
	toolchain string // "page", "gcc", or "" for both
}

type comments []expectation

var (
	comment = regexp.MustCompile(`^(want|may|fault|stage)(?: (page|gcc):)? ?(.*)`)
	// The command watches no program, and so has no cause.
	pageOnly    = regexp.MustCompile(`^(edit|seen|blame|fix|cause|advice|spacing|limit|work-on|fails|unwritten|unknown)\b`)
	warningFlag = regexp.MustCompile(`-W[\w+-]+`)
)

func expectationsOf(t testing.TB, name string) (all comments) {
	content, err := os.ReadFile(filepath.Join(Dir, name))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := charset.Decode(content)
	for i, line := range strings.Split(text, "\n") {
		number, tail := i+1, Expectation.FindString(line)
		if strings.TrimSpace(strings.Replace(line, tail, "", 1)) == "" {
			number = 0
		}
		for _, part := range strings.Split(" "+tail, " // ")[1:] {
			m := comment.FindStringSubmatch(part)
			if m == nil {
				t.Fatalf("line %d: cannot read %q", i+1, part)
			}
			for text := range strings.SplitSeq(m[3], "; ") {
				e := expectation{claim{number, text}, m[1], m[2]}
				if pageOnly.MatchString(text) {
					e.toolchain = "page"
				}
				all = append(all, e)
			}
		}
	}
	return all
}

// faults returns the lines that are labelled as truly at fault.
func (all comments) faults() (lines []int) {
	for _, e := range all {
		if e.verb == "fault" {
			lines = append(lines, e.line)
		}
	}
	return lines
}

// expectations are those for one toolchain.
type expectations struct {
	toolchain string
	list      comments
}

func (all comments) of(toolchain string) expectations {
	return expectations{toolchain, slices.DeleteFunc(slices.Clone(all), func(e expectation) bool {
		return e.toolchain != "" && e.toolchain != toolchain
	})}
}

// against returns where the claims depart from what is expected.
func (e expectations) against(claims []claim) (complaints []string) {
	for _, c := range claims {
		// The command's diagnosis only repeats a remark or the output, and the warnings of gcc change with its version.
		isFree := c.kind() == "input" || c.kind() == "mark" ||
			e.toolchain == "gcc" && (pageOnly.MatchString(c.text) || c.kind() == "warning")
		if !isFree && !slices.ContainsFunc(e.list, func(other expectation) bool { return other.claim == c }) {
			complaints = append(complaints, "no comment allows "+c.String())
		}
	}
	for _, wanted := range e.list {
		if wanted.verb == "want" && !slices.Contains(claims, wanted.claim) {
			complaints = append(complaints, "missing "+wanted.String())
		}
	}
	return complaints
}

func TestWhatNoCommentAllowsIsAComplaint(t *testing.T) {
	wants := expectations{"page", comments{
		{claim: claim{0, "verdict.wrong-answer"}, verb: "want"},
		{claim: claim{35, "cause.slides.count(35, 2, 1)"}, verb: "want"},
		{claim: claim{35, "edit"}, verb: "want"},
		{claim: claim{4, "blame"}, verb: "may"},
	}}
	got := wants.against([]claim{{0, "verdict.accepted"}, {35, "cause.slides.count(35, 2, 7)"}, {35, "edit"}, {3, "blame"}, {4, "blame"}})
	want := []string{
		"no comment allows line 0: verdict.accepted", "no comment allows line 35: cause.slides.count(35, 2, 7)",
		"no comment allows line 3: blame",
		"missing line 0: verdict.wrong-answer", "missing line 35: cause.slides.count(35, 2, 1)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
