package e2e

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/release/site"
)

// firstDownload returns the size of all that the first answer needs.
func firstDownload() int {
	files := must(site.Assemble(asFS(sources())))
	return len(site.Gzip(files["index.html"])) + len(site.Gzip(files["app.wasm"]))
}

func TestTheFirstDownloadStaysSmall(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	if size := firstDownload(); size > 1_800_000 {
		t.Errorf("the page and app.wasm are %d bytes gzip; the budget is 1.8 MB", size)
	}
}

// figures collects measurements, and reports the median of each.
type figures map[string][]float64

func (f figures) add(unit string, value float64) { f[unit] = append(f[unit], value) }

// addSeconds takes a JavaScript expression in milliseconds.
func (f figures) addSeconds(tab *tab, unit, milliseconds string) {
	f.add(unit, must(strconv.ParseFloat(tab.eval(milliseconds), 64))/1000)
}

func (f figures) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, values := range f {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

// stopwatch notes, on the page's own clock, when an element last gained text,
// and when the student last clicked or chose a file.
const stopwatch = `
	window.filled = {};
	new MutationObserver((changes) => changes.forEach(({ target }) => {
		if (target.id && target.textContent) filled[target.id] = performance.now();
	})).observe(document, { childList: true, subtree: true });
	for (const type of ["click", "change"]) addEventListener(type, () => window.acted = performance.now(), true);`

// stallMeter notes the longest gap between the ticks of a timer.
const stallMeter = `
	window.longest = 0;
	let last = performance.now();
	setInterval(() => [longest, last] = [Math.max(longest, performance.now() - last), performance.now()], 5);`

func BenchmarkVisitOnSlow4G(b *testing.B) {
	f := figures{}
	f.add("download-MB", float64(firstDownload())/1e6)
	openWindow(b).close() // The host compresses each file once, as Pages has before anyone comes.
	for b.Loop() {
		tab := newWindow(b, "/course/")
		tab.beforeLoad(stopwatch + `addEventListener("DOMContentLoaded", () => named("Slide")?.click());`)
		call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}},
		})
		time.Sleep(2 * time.Second) // A student's browser is not still starting up.
		tab.visit("")
		tab.expect(answer, answer1)
		f.addSeconds(tab, "first-paint-s", `performance.getEntriesByName("first-contentful-paint")[0].startTime`)
		f.addSeconds(tab, "cold-answer-s", "filled.answer")
		tab.expect(offlineState, "Ready offline")
		f.add("wasm-downloads", float64(tab.host.downloads("app.wasm")))
		tab.eval("localStorage.clear()")
		tab.visit("")
		tab.expect(answer, answer1)
		f.addSeconds(tab, "warm-answer-s", "filled.answer")
		tab.close()
	}
	f.report(b)
}

func BenchmarkHundredThousandCases(b *testing.B) {
	var text, headed strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 100_000 {
		c := suite.Random(random)
		text.WriteString(c.String())
		fmt.Fprintf(&headed, "Case %d:\n%s", i+1, c)
	}
	b.Run("plain", func(b *testing.B) { benchmarkFile(b, text.String()) })
	b.Run("commas", func(b *testing.B) { benchmarkFile(b, strings.ReplaceAll(text.String(), " ", ",")) })
	b.Run("headings", func(b *testing.B) { benchmarkFile(b, headed.String()) })
	b.Run("no-break-spaces", func(b *testing.B) { benchmarkFile(b, strings.ReplaceAll(text.String(), " ", "\u00a0")) })
}

func benchmarkFile(b *testing.B, text string) {
	f := figures{}
	for b.Loop() {
		tab := openWindow(b)
		tab.expect(offlineState, "Ready offline")
		tab.eval("(() => {" + stopwatch + stallMeter + "})()")
		tab.choose("cases-file", tab.file("many.in", text))
		tab.expect(answer+".length", "900")
		f.addSeconds(tab, "s", "filled.answer - acted")
		f.addSeconds(tab, "longest-stall-s", "longest")
		tab.close()
	}
	f.report(b)
}

// BenchmarkAKeyInALongText times a key from its event to the frame that shows
// its effect, in the longest text that can be edited.
func BenchmarkAKeyInALongText(b *testing.B) {
	var text strings.Builder
	for random := rand.New(rand.NewPCG(1, 2)); text.Len() < 194<<10; {
		text.WriteString(suite.Random(random).String())
	}
	tab := openWindow(b)
	tab.fill("Judge input", text.String())
	tab.fill("Case", "4000")
	tab.press(kb.Enter)
	tab.eval(`addEventListener("keydown", ({ timeStamp }) => window.took = new Promise((done) =>
		setTimeout(() => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), 9)), true)`)
	f := figures{}
	for b.Loop() {
		for _, field := range []struct{ name, unit, keys string }{
			{"Judge input", "text-s", "  "}, {"Row 2, column 2", "grid-s", "16"}, {"Your C program", "program-s", "ab"},
		} {
			tab.click(field.name)
			if field.name == "Judge input" {
				tab.press(kb.End)
			}
			for _, key := range field.keys {
				tab.settle()
				tab.press(string(key))
				f.addSeconds(tab, field.unit, "took")
			}
		}
	}
	f.report(b)
}

func BenchmarkCheckInThePage(b *testing.B) {
	tab := openWindow(b)
	tab.eval("(() => {" + stopwatch + "})()")
	f := figures{}
	tab.check(corpus.Program("right/plain.c") + "\n")
	f.addSeconds(tab, "first-s", "filled.verdict - acted")
	tab.check(corpus.Program("students/right-iostream.cpp"))
	f.addSeconds(tab, "first-cpp-s", "filled.verdict - acted")
	for b.Loop() {
		for name, want := range map[string]judge.Verdict{
			"right/plain.c": judge.Accepted, "mistakes/pairs-from-top.c": judge.WrongAnswer,
			"slips/endless.c": judge.TimeLimit, "students/right-iostream.cpp": judge.Accepted,
		} {
			tab.expectVerdict(corpus.Program(name)+"// "+time.Now().String(), want) // The last build is kept, and must not be this one.
			f.addSeconds(tab, path.Base(name)+"-s", "filled.verdict - acted")
			if want != judge.Accepted {
				f.addSeconds(tab, path.Base(name)+"-cause-s", "performance.now() - acted")
			}
		}
	}
	f.report(b)
}

// BenchmarkTheFirstCheck times it after a minute of typing, on a first visit.
func BenchmarkTheFirstCheck(b *testing.B) {
	f := figures{}
	for b.Loop() {
		for language, name := range map[string]string{"c": "right/plain.c", "cpp": "students/right-iostream.cpp"} {
			tab := openWindow(b)
			tab.eval("(() => {" + stopwatch + "})()")
			tab.click("Write my program")
			tab.fill("Your C program", corpus.Program(name)+"// ")
			for range 60 {
				tab.press("a")
				time.Sleep(time.Second / 2)
				tab.press("b")
				time.Sleep(time.Second / 2)
			}
			for _, unit := range []string{"-first-s", "-warm-s", "-warm-s", "-warm-s"} {
				tab.expectVerdict(corpus.Program(name)+"// "+time.Now().String(), judge.Accepted)
				f.addSeconds(tab, language+unit, "filled.verdict - acted")
			}
			tab.close()
		}
	}
	f.report(b)
}

func BenchmarkCheckAfterCancel(b *testing.B) {
	tab := openWindow(b)
	tab.eval("(() => {" + stopwatch + "})()")
	f := figures{}
	tab.check(corpus.Program("right/plain.c"))
	for b.Loop() {
		for _, unit := range []string{"warm-s", "after-cancel-s"} {
			if unit != "warm-s" {
				tab.fill("Your C program", corpus.Program("no-verdict/clears-large-array.c"))
				tab.click("Check my program")
				tab.expectIn(pageText, "Running the test cases")
				tab.click("Cancel")
			}
			tab.expectVerdict(corpus.Program("right/plain.c")+"// "+time.Now().String(), judge.Accepted)
			f.addSeconds(tab, unit, "filled.verdict - acted")
		}
	}
	f.report(b)
}

// BenchmarkTheCompilersLimits times the heaviest program that must pass, and those that must be stopped.
func BenchmarkTheCompilersLimits(b *testing.B) {
	macros := "#define A0 1+\n"
	for i := range 30 {
		macros += fmt.Sprintf("#define A%d A%d A%[2]d\n", i+1, i)
	}
	tab := openWindow(b)
	tab.eval("(() => {" + stopwatch + "})()")
	f := figures{}
	for b.Loop() {
		for _, program := range []struct {
			unit, start string
			want        judge.Verdict
		}{
			{
				"all-headers-s",
				"#define LATE\n#include <bits/stdc++.h>\n#include <regex>\nbool f() { return std::regex_match(\"a\", std::regex(\"a\")); }",
				judge.Accepted,
			},
			{"large-array-s", "int big[10000000] = {-1};", judge.NoVerdict},
			{"macro-s", macros + "int sum = A30 0;", judge.NoVerdict},
			{
				"template-s",
				"#include <cstdio>\ntemplate <int N, class T> int v = v<N - 1, T*> + v<N - 1, T[1]>;\n" +
					"template <class T> int v<0, T> = 1;\nint sum = v<40, int>;",
				judge.NoVerdict,
			},
		} {
			tab.check(corpus.Program("students/right-iostream.cpp")) // so that a worker is ready
			tab.expectVerdict(program.start+"\n"+corpus.Program("right/plain.c"), program.want)
			f.addSeconds(tab, program.unit, "filled.verdict - acted")
		}
	}
	f.report(b)
}

func BenchmarkFloods(b *testing.B) {
	tab := openWindow(b)
	tab.check(corpus.Program("right/plain.c"))
	tab.eval("(() => {" + stopwatch + stallMeter + "})()")
	f := figures{}
	for b.Loop() {
		tab.fill("Your C program", corpus.Program("slips/flood.c"))
		tab.eval("longest = 0")
		tab.click("Run")
		tab.expectIn(runner, "printed more than")
		f.addSeconds(tab, "stdout-stall-s", "new Promise((done) => setTimeout(() => done(longest), 300))")

		chatty := strings.ReplaceAll(
			corpus.Program("right/plain.c"), "int n;", `int n; for (n = 0; n < 5000; n++) fprintf(stderr, "%d\n", n);`,
		)
		tab.fill("Your C program", chatty+"// "+time.Now().String()) // Or the last round's verdict would still show.
		tab.eval("longest = 0")
		tab.click("Check my program")
		tab.expect(verdict, "Accepted")
		f.addSeconds(tab, "stderr-stall-s", "longest")
		f.addSeconds(tab, "stderr-verdict-s", "filled.verdict - acted")
	}
	f.report(b)
}
