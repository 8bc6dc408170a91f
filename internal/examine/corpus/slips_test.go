package corpus

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

// This file puts one-token slips into right programs, so that the true line needs no label.

var slips = flag.Int("slips", 300, "how many slips the benchmark tries")

var (
	slippable = regexp.MustCompile(`"[^"]*"|#.*|\+\+|--|&&|\|\||<<|>>|[<>=!+*/-]=|[<>+*/%-]|\b\d+\b|\b[a-z]\b`)
	families  = [][]string{{"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%"}, {"++", "--"}, {"&&", "||"}, {"+=", "-=", "*=", "/=", "="}, {"<<", ">>"}}
)

// slip returns the program with one token changed, and that token's line.
func slip(random *rand.Rand, text string) (string, int) {
	for places := slippable.FindAllStringIndex(text, -1); ; {
		at := places[random.IntN(len(places))]
		token := text[at[0]:at[1]]
		var choices []string
		if number, err := strconv.Atoi(token); err == nil {
			choices = []string{strconv.Itoa(number + 1), strconv.Itoa(max(0, number-1))}
		} else if i := slices.IndexFunc(families, func(family []string) bool { return slices.Contains(family, token) }); i >= 0 {
			choices = families[i]
		} else if len(token) == 1 {
			choices = regexp.MustCompile(`\b[a-z]\b`).FindAllString(text[max(0, at[0]-150):at[0]], -1)
		}
		if len(choices) > 0 {
			if other := choices[random.IntN(len(choices))]; other != token {
				return text[:at[0]] + other + text[at[1]:], 1 + strings.Count(text[:at[0]], "\n")
			}
		}
	}
}

// trySlips returns for how many wrong programs the slipped line is named, and for how many only others are.
func trySlips(t testing.TB, seed uint64, count int) (named, misled int) {
	var (
		mutex   sync.Mutex
		workers errgroup.Group
	)
	const parallel = 2
	styles := names(t, "styles/")
	for worker := range parallel {
		toolchain := clangtest.Toolchain(t)
		workers.Go(func() error {
			for i := worker; i < count; i += parallel {
				random := rand.New(rand.NewPCG(seed, uint64(i)))
				for verdict := judge.Accepted; verdict == judge.Accepted || verdict == judge.CompileError; {
					text, line := slip(random, Program(styles[i%len(styles)]))
					f, err := examine.Examine(t.Context(), toolchain, source.File{Name: "a.c", Text: text}, nil)
					if verdict = f.Verdict; err != nil || f.Breakdown != "" {
						t.Errorf("%v %s in\n%s", err, f.Breakdown, text)
					}
					if verdict == judge.Accepted || verdict == judge.CompileError {
						continue
					}
					mutex.Lock()
					if f.Cause != nil && slices.Contains(f.Cause.Lines, line) {
						named++
					} else if t.Logf("%s:%d: %s: %s %v", styles[i%len(styles)], line, source.File{Text: text}.Line(line), verdict, f.Cause); f.Cause != nil && len(f.Cause.Lines) > 0 {
						misled++
					}
					mutex.Unlock()
				}
			}
			return nil
		})
	}
	_ = workers.Wait()
	return named, misled
}

func TestTheLineOfASlipIsNamed(t *testing.T) {
	const count = 16
	if named, misled := trySlips(t, 1, count); named < count-2 || misled > 1 {
		t.Errorf("of %d slips, the line is named for %d, and only others for %d", count, named, misled)
	}
}

func BenchmarkSlips(b *testing.B) {
	named, misled := trySlips(b, 2, *slips)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(named)/float64(*slips), "%-named")
	b.ReportMetric(100*float64(misled)/float64(*slips), "%-only-others")
}
