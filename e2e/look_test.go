package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
)

func (tab *tab) loadAxe() {
	tab.beforeLoad(string(must(os.ReadFile("../node_modules/axe-core/axe.min.js"))))
}

// audit checks the present state in each theme and width. With SCREENSHOTS set
// to a folder, it also saves pictures of them.
func (tab *tab) audit(state string) {
	tab.t.Helper()
	const violations = `(await axe.run({ resultTypes: ["violations"], ` +
		`...%s })).violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html + n.failureSummary)).join("\n")`
	// The dark theme changes nothing but colours.
	rules := map[string]string{
		"light": `{}`, "dark": `{ runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } }`,
	}
	for _, width := range []int64{320, 1280} {
		for _, scheme := range []string{"light", "dark"} {
			tab.do(chromedp.EmulateViewport(width, 800))
			tab.prefer("prefers-color-scheme", scheme)
			tab.settle()
			name := fmt.Sprintf("%s-%d-%s", state, width, scheme)
			if found := tab.eval(fmt.Sprintf(violations, rules[scheme])); found != "" {
				tab.t.Errorf("%s: %s", name, found)
			}
			if tab.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") != "false" {
				tab.t.Errorf("%s scrolls sideways", name)
			}
			if folder := os.Getenv("SCREENSHOTS"); folder != "" {
				save(filepath.Join(folder, name+".png"), must(chromedp.Run(tab.ctx, chromedp.FullScreenshot(100))))
			}
		}
	}
}

func save(path string, content []byte) {
	if err := os.WriteFile(path, content, 0o666); err != nil {
		panic(err)
	}
}

func TestAccessibility(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("")
	tab.audit("opening")

	tab.fill("Judge input", testdata("good/headings.in"))
	tab.click("Slide")
	tab.click("Next case")
	tab.click("Slide 1: merge")
	tab.fill("Your output", answer1+"3 1 3 1\n")
	tab.expectVerdict(corpus.Program("slips/comparison-as-statement.c"), judge.WrongAnswer, "Where to edit")
	tab.click("Hint")
	tab.audit("answer")

	tab.fill("Your C program", corpus.Program("errors/full-width-semicolon.c"))
	tab.click("Check my program")
	tab.expect(verdict, "Compile Error")
	tab.click("Tricky cases")
	tab.fill("Judge input", sample+testdata("bad/short-row.in"))
	tab.expectIn(pageText, "The grid cannot show this case")
	tab.click("Previous case")
	tab.fill("Row 1, column 2", "6")
	tab.click("Slide")
	tab.click("Starter code")
	tab.expectIn(alerts, "row 2 has 3 numbers", "Row 1, column 2")
	tab.audit("error")
}

func TestEveryTileIsLegible(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.do(chromedp.EmulateViewport(320, 800))
	tab.fill("Judge input", "2\n1 2 8192 8192\n4 8 8192 8192\n16 32 8192 0\n64 128 8192 0\n")
	tab.click("Slide")
	tab.expectIn(`tiles(".result [role=cell]")`, "32768 16384")
	const faults = `(() => {
		const luminance = (colour) => colour.match(/\d+/g).slice(0, 3).map((c) => c / 255)
			.map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
			.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
		const cell = document.querySelector(".result [role=cell]");
		const seen = new Set();
		return Array.from({ length: 16 }, (_, i) => 2 ** i).filter((tile) => {
			cell.dataset.tile = cell.textContent = tile;
			const { color, backgroundColor } = getComputedStyle(cell);
			const ratio = luminance(color) / luminance(backgroundColor);
			const shared = seen.has(backgroundColor);
			seen.add(backgroundColor);
			return Math.max(ratio, 1 / ratio) < 4.5 || cell.scrollWidth > cell.clientWidth || shared;
		});
	})()`
	for _, scheme := range []string{"light", "dark"} {
		tab.prefer("prefers-color-scheme", scheme)
		if tiles := tab.eval(faults); tiles != "" {
			t.Errorf("%s: these are faint, too wide, or coloured like another: %s", scheme, tiles)
		}
	}
}

func TestTheFirstScreenHoldsTheEssentials(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.fill("Judge input", strings.Repeat(testdata("good/headings.in"), 30))
	tab.click("Slide")
	tab.expect(answer, strings.Repeat(answers, 25))
	tab.expect(`["Row 4, column 4", "Slides (N)", "Slide", "Judge input", "Answer", "Next page"]
		.filter((name) => named(name).getBoundingClientRect().bottom + scrollY > innerHeight)`, "")
}

func TestWhatChangesIsInViewOnAPhone(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.do(chromedp.EmulateViewport(360, 740))
	expectInView := func(selector string) {
		t.Helper()
		tab.expect(
			js(
				`(({ top, bottom, height }) => height > 0 && top >= 0 && `+
					`bottom <= innerHeight)(document.querySelector(%s).getBoundingClientRect())`,
				selector,
			),
			"true",
		)
	}
	tab.fill("Judge input", testdata("good/headings.in"))
	expectInView("#slide")
	expectInView("#text")
	tab.click("Slide")
	expectInView("#answer")
	expectInView(".result .board")
	tab.click("Next case")
	tab.expectIn(`document.getElementById("step-picture").innerText`, "Case 2 of 4")
	tab.expectIn(`document.querySelector("form").innerText`, "Case 2 of 4")
	tab.do(chromedp.EmulateViewport(320, 568))
	tab.click("Example: Once per slide")
	tab.click("Example: From the bottom")
	expectInView(".loan button")
	expectInView("#step-picture")
	tab.expect(notices, "")
	tab.click("Back to my cases")
	tab.expectIn(value("Judge input"), "2 4 0 128")
	tab.eval(`Storage.prototype.setItem = () => { throw new Error("full"); }`)
	tab.click("Tricky cases")
	expectInView(".notices [role=alert]")
}
