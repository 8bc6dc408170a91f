package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/page/work"
	"slide2048/internal/text/words"
)

func TestTheMainFlowOfTheBoard(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.click("Judge input")
	tab.paste(testdata("good/samples.in"))
	tab.click("Slide")
	tab.expect(answer, answers)
	tab.expect(`tiles(".result [role=cell]")`, "0 0 0 0 0 0 64 128 2 2 8 16 8 4 2 4")
	tab.expect(`[...document.querySelectorAll(".count")].map((e) => e.textContent)`, "2,2,1,1")
	tab.expect(grid, "2 2 64 128 4  4 16 4 4 4 4   2 ")

	tab.expect(`named("Answer").innerText`, answers)
	tab.click("Copy")
	tab.expect(copied, answers)

	tab.click("Next case")
	tab.expect(value("Slides (N)"), "2")
	tab.clickOn(`named("Answer").lastChild`)
	tab.expect(grid, "2 2 2 2         2 2 2 2")
	tab.click("Case")
	tab.command("selectAll")
	tab.press("３" + kb.Enter)
	tab.expect(value("Row 4, column 2"), "16")
	tab.expect(answer, answers)

	saved := filepath.Join(tab.allowDownloads(), "answers.out")
	tab.click("Download")
	tab.expectFile(saved, answers)
}

func TestFixedNamesAreUnique(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Samples")
	tab.click("Slide")
	tab.expect(answer, answers)
	tab.eval(`document.querySelector("#compare summary").click()`)
	tab.expect(`document.getElementById("compare").open`, "true")
	onTheBoard := []string{"Slide", "Judge input", "Answer", "Your output", "Samples", "Clear", "Undo", "Redo", "Next case", "Tricky cases"}
	for i := range 17 {
		onTheBoard = append(onTheBoard, words.English.Tell(work.Field(i).Name()))
	}
	tab.expectEachOnce(onTheBoard...)
	tab.eval(`location.hash = "program"`)
	tab.expect(currentView, "Write my program")
	tab.expectEachOnce(
		"Your C program", "Check my program", "Verdict", "Progress", "Run", "Program input", "Program output", "Ask for help",
	)
}

// expectEachOnce asks the browser for the names that a screen reader would get.
func (tab *tab) expectEachOnce(names ...string) {
	counts := map[string]int{}
	for _, node := range call(tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		var name string
		if !node.Ignored && node.Name != nil && !strings.Contains(string(node.Role.Value), "Text") &&
			json.Unmarshal(node.Name.Value, &name) == nil {
			counts[name]++
		}
	}
	for _, name := range append(names, "Try a board", "Write my program", "Mark a class", "Language") {
		if counts[name] != 1 {
			tab.t.Errorf("%d elements are named %q", counts[name], name)
		}
	}
}

func TestTypeIntoTheGrid(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Row 1, column 1")
	tab.press(strings.ReplaceAll("2 4 0 128 2 2 2 64 4 2 2 32 8 2 4 0 2", " ", kb.Tab) + kb.Enter)
	tab.expect(answer, "2 1 3 1 \n")
	tab.expect(value("Judge input"), "2\n2 4 0 128\n2 2 2 64\n4 2 2 32\n8 2 4 0\n")

	tab.click("Row 2, column 2")
	tab.press(kb.ArrowRight + kb.ArrowDown + "8" + kb.ArrowLeft + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.Backspace)
	tab.expect(grid, "2  0 128 2 2 2 64 4 2 8 32 8 2 4 0")
	tab.expect(answer, "")

	tab.click("Row 1, column 1")
	tab.press("2 2  64 128 4 0 4 16 4 4 4 4 0 0 2 0 ")
	tab.press("8")
	tab.expectIn(alerts, "only 16 cells")
	tab.fill("Row 3, column 1", "8\t8\t8\t8\n")
	tab.expect(value("Judge input"), "2\n2 2 64 128\n4 0 4 16\n8 8 8 8\n0 0 2 0\n")
}

func TestTypeIntoTheBox(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Clear")
	tab.click("Judge input")
	tab.press("1\r2 4 8" + kb.Backspace + "16 2\r0 0 0 0\r0 0 0 0\r")
	tab.expect(value("Judge input"), "1\n2 4 16 2\n0 0 0 0\n0 0 0 0\n")
	tab.expect(alerts, "")
	tab.press("2 4 0 0")
	tab.expect(grid, "2 4 16 2         2 4  ")
	tab.press(kb.Enter, kb.ModifierCtrl)
	tab.expect(answer, "3 3 3 3 \n")
}

func TestABadFieldIsMarkedAndKept(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Row 2, column 3")
	tab.press("12")
	tab.expect(grid+"+ alerts()", "2 2 64 128 4  12 16 4 4 4 4   2 ")
	tab.click("Slides (N)")
	tab.press("<b>")
	tab.click("Slide")
	tab.expectIn(alerts, `Slides (N): "<b>" is not a number`, `Row 2, column 3: "12" is not a power of two`)
	tab.expect(`[named("Row 2, column 3").ariaInvalid, named("Row 2, column 3").value, selection()]`, "true,12,<b>")
	tab.expect(answer, "")

	tab.press("1")
	tab.click("Row 2, column 3")
	tab.press("4" + kb.Enter)
	tab.expect(answer+"+ alerts()", answer1)
}

func TestASlipInTheTextIsToldOnce(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Judge input", strings.Replace(sample, "4 0 4 16", "4 0 6 16", 1))
	tab.expectIn(`document.getElementById(named("Row 2, column 3").getAttribute("aria-describedby"))?.innerText`, `Line 3, column 5: "6"`)
	tab.expect(alerts+`.match(/power of two/g).length`, "1")
}

func TestAnErrorInTheTextIsSelected(t *testing.T) {
	t.Parallel()
	tab := open(t)
	text := "# 😀\n" + strings.Repeat(sample, 30) + "1\n2 2 600 128\n"
	tab.choose("cases-file", tab.file("cases.txt", "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n")))
	tab.expectIn(alerts, `Case 31. Line 153, column 5: "600" is not a power of two`)
	tab.expect("selection()", "600")
	tab.expect(`named("Judge input").scrollTop > 2000`, "true")
	tab.expect(value("Judge input"), text)
	tab.expect(answer, "")
}

func TestASlipIsMendedWhereSlideLeads(t *testing.T) {
	t.Parallel()
	tab := open(t)
	const focused = `document.activeElement.id + "|" + (selection() || document.activeElement.textContent)`
	tab.fill(
		"Judge input",
		sample+"2\n2 4 0 128\n2 2 2\n4 2 2 32\n8 2 4 0\n"+strings.Replace(sample, "64", "6", 1)+rows+"EOF\n1\n"+rows[:len(rows)-8],
	)
	tab.click("Slide")
	tab.expect(focused, "text|2 2 2")
	tab.paste("2 2 2 64")
	tab.click("Slide")
	tab.expect(focused, "text|6")
	tab.compose("64")
	for _, mend := range []struct{ button, typed string }{{"Open a line for N", "1"}, {"Open a line for the missing row", "0 0 2 0"}} {
		tab.click("Slide")
		tab.expect(focused, "mend|"+mend.button)
		tab.press("3" + kb.Enter)
		tab.expect(focused, "text|")
		tab.press(mend.typed)
	}
	tab.click("Slide")
	tab.expect(answer, answer1+"2 1 3 1 \n"+answer1+answer1+answer1)
}

func TestTheUntouchedSampleIsSelectedOnEntry(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Judge input")
	tab.expect("selection()", sample)
	tab.click("Judge input")
	tab.expect("selection()", "")
	tab.press("#")
	tab.click("Slides (N)")
	tab.click("Judge input")
	tab.expect("document.activeElement.id + selection()", "text")
}

func TestNothingMovesFromUnderThePointer(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.do(chromedp.EmulateViewport(360, 740))
	topOf := func(name string) string { return js("named(%s).getBoundingClientRect().top", name) }
	tab.click("Slide")
	tab.expect(answer, answer1)
	tab.click("Row 4, column 1")
	call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "8", SelectionStart: 1, SelectionEnd: 1})
	x, y := tab.centre(`named("Slide")`)
	top := tab.eval(topOf("Slide"))
	for _, kind := range []input.DispatchMouseEventType{
		input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased,
	} {
		tab.expect(`new Promise((done) => setTimeout(done, 200)).then(() => `+topOf("Slide")+`)`, top)
		call(
			tab, input.DispatchMouseEvent,
			input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1},
		)
	}
	tab.expect(answer, "1 2 1 1 \n")

	tab.click("Next →")
	top = tab.eval(topOf("Next →"))
	for _, step := range []string{"merge", "fall again"} {
		tab.clickInPlace("Next →")
		tab.expectIn(story, step)
		tab.expect(topOf("Next →"), top)
	}
}

func TestTheFocusNeverFallsToTheBody(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Judge input", strings.ReplaceAll(rows, "\n", " "))
	tab.click("It is a whole board: use N = 1")
	tab.expect(alerts+"+ (document.activeElement === document.body)", "false")
	tab.click("Tricky cases")
	tab.click("Back to my cases")
	tab.expect(notices+"+ (document.activeElement === document.body)", "false")
}

// compose enters a text through an input method, which shows it key by key.
func (tab *tab) compose(text string) {
	for end := range len(text) {
		call(
			tab, input.ImeSetComposition,
			input.ImeSetCompositionParams{Text: text[:end+1], SelectionStart: int64(end + 1), SelectionEnd: int64(end + 1)},
		)
		tab.eval(`new Promise((done) => setTimeout(done, 50))`) // for the app to do what it would
	}
	call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

func TestEveryInputFileInThePage(t *testing.T) {
	t.Parallel()
	tab := open(t)
	for _, path := range must(filepath.Glob("../internal/exercise/input/testdata/good/*.in")) {
		tab.click("Clear")
		tab.expect(answer, "")
		tab.choose("cases-file", must(filepath.Abs(path)))
		tab.expect(answer, testdata("good/"+strings.TrimSuffix(filepath.Base(path), "in")+"out"))
	}
}

func TestNotesAndTheCleanCopy(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Judge input", testdata("good/no-break-spaces.in"))
	tab.expectIn(pageText, `Line 2, column 2: scanf("%d") would stop at a no-break space (U+00A0).`)
	tab.click("Copy a clean version")
	tab.expect(copied, sample)
}

func TestPasteIntoTheGrid(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Slides (N)", "3")
	const block = "2\t\t\t\r\n2\t\t\t\r\n4\t\t\t\r\n8\t\t\t\r\n"
	tab.fill("Row 3, column 2", block)
	tab.expectIn(alerts, "4 rows of 4 cells will not fit from row 3, column 2")
	tab.fill("Row 1, column 1", block)
	tab.expect(grid+"+ alerts() +"+value("Slides (N)"), "2    2    4    8   3")
	tab.click("Row 1, column 1")
	tab.compose("128 64 ")
	tab.expectIn(grid+"+ document.activeElement.id", "128 64   2", "field-3")
	tab.fill("Row 1, column 1", sample)
	tab.fill("Row 1, column 1", "512")
	tab.expect(value("Judge input"), strings.Replace(sample, "2", "512", 1))
}

func TestSamplesRandomAndClearCanBeUndone(t *testing.T) {
	t.Parallel()
	tab := open(t)
	const mine = "# mine\n" + sample
	tab.fill("Judge input", mine)
	tab.click("Samples")
	tab.click("Random")
	tab.click("Slide")
	tab.expect(answer+".length", "9")
	tab.click("Clear")
	tab.click("Slide")
	tab.expectIn(alerts, "there is no case here")
	tab.click("Undo")
	tab.click("Undo")
	tab.click("Slide")
	tab.expect(answer, answers)
	tab.click("Undo")
	tab.expect(value("Judge input"), mine)
}

func TestAHundredThousandCases(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.eval(
		`new MutationObserver(() => window.sawProgress ||= !!named("Reading the cases…")).observe(document.body, ` +
			`{ childList: true, subtree: true })`,
	)
	samples := strings.TrimSuffix(testdata("good/crlf.in"), "\n") + "\n"
	tab.drop("Judge input", tab.file("many.in", strings.Repeat(samples, 25000)))
	tab.expect(answer, strings.Repeat(answers, 25))
	tab.expect("sawProgress", "true")
	tab.click("Next page")
	tab.expectIn(pageText, "many.in", "of 100000", "Showing 101 to 200", "too long to edit")
	tab.expect(value("Judge input"), sample)
	tab.click("Copy")
	tab.expect(js(`await `+copied+` === %s.repeat(25000)`, answers), "true")
	tab.fill("Slides (N)", "0")
	tab.click("Slide")
	tab.expect(answer, "1 2 0 1 \n"+strings.Repeat(answers, 25)[len(answer1):])
	tab.expectIn(pageText, "Case 101 of 100000")
	tab.reload()
	tab.expectIn(notices, "many.in was too large to keep")

	tab.click("Judge input")
	tab.paste(strings.Repeat(samples, 5000) + "1\n2 2 O 2\n")
	tab.expectIn(alerts, "Case 20001. Line 115002, column 5")
	tab.expectIn(pageText, "open or paste it again")
	tab.click("Show me")
	tab.expect("selection()", "O")
}

func TestTooMuchIsRefused(t *testing.T) {
	t.Parallel()
	tab := open(t)
	huge := strings.Repeat(" ", work.MaxText+1)
	tab.choose("cases-file", tab.file("huge.in", huge))
	tab.expectIn(alerts, "10 MB", "slide2048 solve")
	tab.click("Slide")
	tab.expect(answer+"+ alerts()", answer1)
	tab.fill("Judge input", huge)
	tab.expectIn(alerts, "10 MB")
	tab.expect(value("Judge input"), sample)

	tab.choose("source-file", tab.file("huge.c", huge[:256<<10+1]))
	tab.expectIn(alerts, "larger than 256 KB")
}
