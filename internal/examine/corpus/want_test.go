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
		if c := (claim{line, strings.TrimSuffix(said.String(), "()")}); !said.IsZero() && !slices.Contains(claims, c) {
			claims = append(claims, c)
		}
	}
	add(0, f.Verdict.Name())
	for _, m := range f.Mistakes {
		add(0, m.Explanation())
	}
	if f.HasCase() {
		add(0, fact.Of("input", strings.ReplaceAll(strings.TrimSpace(f.Case.String()), "\n", " / ")))
	}
	if p := f.Progress; p != nil && f.Verdict != judge.Accepted {
		add(0, fact.Of("stages", strings.NewReplacer("works", "+", "fails", "-", "unknown", "?", " ", "", "[", "", "]", "").Replace(fmt.Sprint(p.Stages))))
		add(0, p.Board)
	}
	for _, r := range append([]source.Remark{f.Crash, f.Limit}, f.Remarks...) {
		add(r.Line, r.Fact)
	}
	for i, m := range f.Messages {
		if m.IsError && i == 0 { // The others may only follow from it.
			add(m.Line, fact.Fact{Kind: cmp.Or(m.Plain.Kind, "error"), Args: m.Plain.Args})
		} else if f.Verdict == judge.Accepted {
			add(m.Line, fact.Of("warning", warningFlag.FindString(m.Text)))
		}
	}
	if f.Cause != nil {
		for _, said := range f.Cause.Facts {
			if said.Is(fact.Enough) { // It may name a line that is not the first.
				add(0, said)
				continue
			}
			if said.Is("advice") {
				said.Args = nil // They may be addresses.
			}
			if said.Kind != f.Crash.Kind {
				add(append(f.Cause.Lines, 0)[0], said)
			}
		}
		for _, line := range f.Cause.Lines {
			add(line, fact.Of("blame"))
		}
	}
	return claims
}

// An expectation is a claim that must be made, or may be.
type expectation struct {
	claim
	verb      string // "want", "may" or "fault"
	toolchain string // "page", "gcc", or "" for both
}

type comments []expectation

var (
	comment = regexp.MustCompile(`^(want|may|fault)(?: (page|gcc):)? ?(.*)`)
	// The command watches no program, and so has no cause.
	pageOnly    = regexp.MustCompile(`^(blame|cause|advice|spacing|limit|stages)\b`)
	warningFlag = regexp.MustCompile(`-W[\w+-]+`)
)

func expectationsOf(t *testing.T, name string) (all comments) {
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
			} else if m[1] == "fault" {
				m[3] = "blame"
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

// expectations are those for one toolchain.
type expectations struct {
	toolchain string
	list      comments
}

func (all comments) of(toolchain string) expectations {
	return expectations{toolchain, slices.DeleteFunc(slices.Clone(all), func(e expectation) bool { return e.toolchain != "" && e.toolchain != toolchain })}
}

func (e expectations) has(verb string, c claim) bool {
	return slices.ContainsFunc(e.list, func(other expectation) bool { return other.claim == c && other.verb == verb })
}

func (e expectations) blamesAFault() bool {
	return slices.ContainsFunc(e.list, func(other expectation) bool { return other.verb == "fault" && e.has("want", other.claim) })
}

// against returns where the claims depart from what is expected.
func (e expectations) against(claims []claim) (complaints []string) {
	for _, c := range claims {
		// The warnings of gcc change with its version.
		isFree := c.kind() == "input" || c.kind() == "stages" && e.toolchain == "gcc" || c.kind() == "warning" && e.toolchain == "gcc"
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
	wants := expectationsOf(t, "mistakes/one-too-many.c").of("page")
	wants.list = slices.DeleteFunc(wants.list, func(e expectation) bool { return e.kind() == "stages" || e.kind() == "cause.enough.one" })
	got := wants.against([]claim{{0, "verdict.accepted"}, {0, "mistake.one-too-many"}, {35, "cause.slides.count(35, 2, 7)"}, {35, "blame"}, {3, "blame"}})
	want := []string{
		"no comment allows line 0: verdict.accepted", "no comment allows line 35: cause.slides.count(35, 2, 7)", "no comment allows line 3: blame",
		"missing line 35: cause.slides.count(35, 2, 1)", "missing line 0: verdict.wrong-answer",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
