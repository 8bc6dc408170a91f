package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
)

const (
	countWithoutNewline = `
    for (int col = 0; col < SIZE; col++) {
        int empty = 0;
        for (int row = 0; row < SIZE; row++)
            if (map[row][col] == 0) empty++;
        printf("%d ", empty);
    }`
	fallOneRow = `
    for (int col = 0; col < SIZE; col++)
        for (int pass = 0; pass < 1; pass++)
            for (int row = SIZE - 1; row > 0; row--)
                if (map[row][col] == 0) {
                    map[row][col] = map[row - 1][col];
                    map[row - 1][col] = 0;
                }`
	merge = `
    for (int col = 0; col < SIZE; col++)
        for (int row = SIZE - 1; row > 0; row--)
            if (map[row][col] == map[row - 1][col]) {
                map[row][col] *= 2;
                map[row - 1][col] = 0;
            }
    collapse();`
)

// revise checks the program after some replacements, each of which must apply.
func (tab *tab) revise(pairs ...string) {
	tab.t.Helper()
	source := tab.eval(value("Your C program"))
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(source, pairs[i]) {
			tab.t.Fatalf("no %q in\n%s", pairs[i], source)
		}
		source = strings.Replace(source, pairs[i], pairs[i+1], 1)
	}
	tab.check(source)
}

func TestTheMainFlowOfABeginner(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.do(chromedp.EmulateViewport(1280, 720))
	tab.visit("")
	release := tab.host.hold("llvm.core.wasm.gz")
	tab.click("Write my program")
	tab.expectIn(value("Your C program"), "void slide(void)")
	tab.expectIn(pageText, "Downloading the compiler", "Paste it over this one")
	tab.expect(`outOfView("#editor", ".task", ".stages", ".job button", "#run")`, "")
	top := tab.eval("scrollY")
	tab.clickInPlace("Check my program") // It waits for the download.
	release()
	tab.expect(currentStage, "Counts the spaces: not written yet")
	tab.expectIn(cause, "What comes next", "does not print the counts yet")
	tab.expectIn(finding, "Not finished yet\n", "Wrong Answer")
	tab.expect("scrollY", top)

	tab.revise("show(void)\n{", "show(void)\n{"+countWithoutNewline)
	tab.expect(currentStage, "Tiles fall: not written yet")
	tab.expectIn(finding, `"Counts the spaces" now works.`)

	tab.revise("collapse(void)\n{", "collapse(void)\n{"+fallOneRow, "slide(void)\n{", "slide(void)\n{\n    collapse();")
	tab.expect(currentStage, "Tiles fall: has a mistake")
	tab.fill("Your C program", tab.eval(value("Your C program"))+"\n") // so that this check can be told from the last
	tab.expect(verdict, "")
	tab.clickInPlace("Check my program")
	tab.expect(verdict+`+ named("Cancel")`, "Wrong Answernull")
	tab.expectIn(cause, "still has an empty cell below it")
	tab.expect(`outOfView("#editor", "#verdict", ".stages", "#cause", ".replay .buttons", "#program-output") + scrollY`, top)
	for _, hint := range []string{"Which values do its variables take", "Slide 1: fall", "Write down the values"} {
		tab.expect(cause+js(".includes(%s)", hint), "false")
		tab.clickInPlace("Hint")
		tab.expectIn(cause, hint)
		tab.expect(`outOfView("#last-hint") + scrollY`, top)
	}

	tab.revise("pass < 1", "pass < 3", "    collapse();", "    collapse();"+merge)
	tab.expect(
		verdict+"+"+currentStage+`+ document.querySelector(".results .board")`,
		"Presentation ErrorPrints exactly: has a mistakenull",
	)
	tab.expectIn(finding, "Right numbers: 989 of 989", "Exact format: 0 of 989", "4·4·4·4·↵")

	tab.revise("empty);\n    }", "empty);\n    }\n    printf(\"\\n\");")
	tab.expectIn(finding, "Accepted", "Now save your program")
	saved := filepath.Join(tab.allowDownloads(), "main.c")
	tab.eval(
		`URL.createObjectURL = new Proxy(URL.createObjectURL, { apply: (create, _, ` +
			`[blob]) => (window.savedType = blob.type, create(blob)) })`,
	)
	tab.click("Save my program")
	tab.expectFile(saved, tab.eval(value("Your C program")))
	tab.expect("savedType", "text/x-csrc")
}

// clickInPlace presses a button without first scrolling to it.
func (tab *tab) clickInPlace(name string) {
	tab.t.Helper()
	tab.eval(js("named(%s).click()", name))
}

func TestTheCompilerComesWhileTheStudentTypes(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.beforeLoad(`Object.defineProperty(navigator, "connection", { value: { saveData: true } })`)
	tab.visit("")
	tab.click("Write my program")
	tab.expectIn(pageText, "Paste it over this one", "The next check downloads the compiler")
	program := strings.ReplaceAll(corpus.Program("students/right-iostream.cpp"), "\r", "")
	tab.paste(program)
	tab.expect(value("Your C program")+`+ named("Cancel")`, program+"null")
	if count := tab.host.downloads("bundle.js"); count != 0 {
		t.Errorf("the compiler was downloaded %d times, although the browser saves data", count)
	}

	tab.eval("navigator.connection.saveData = false")
	release := tab.host.hold("llvm.core.wasm.gz")
	tab.click("Write my program")
	tab.click("Cancel")
	tab.expect(`named("Cancel") + alerts()`, "null")
	release()

	tab.click("Write my program")
	const hasHeader = `(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name))` +
		`.keys()))).flat().some(({ url }) => url.endsWith(".pch"))`
	tab.expect(hasHeader, "true")
	tab.expect(value("Your C program")+"+"+verdict, program)
}

func TestTheWorkspaceOnAPhone(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.do(chromedp.EmulateViewport(390, 844))
	call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	tab.visit("")
	tab.click("Your C program")
	for _, key := range []string{"Tab", "(", ")", "[", "]", ";"} {
		tab.click(key)
	}
	tab.press(strings.Repeat("x", 40))
	tab.expect(value("Your C program"), "    ()[];"+strings.Repeat("x", 40))
	const scroller = `editor().querySelector(".cm-scroller")`
	tab.expect(`getComputedStyle(`+scroller+`).fontSize + (`+scroller+`.scrollLeft > 0)`, "16pxtrue")

	tab.expectVerdict(corpus.Program("students/merges-on.c"), judge.WrongAnswer)
	tab.expect(`outOfView("#verdict", "#cause") + document.querySelector(".quoted code").textContent`, "for(i = 1; i < HEIGHT; i++){")
	tab.click("Next step")
	tab.expect(`outOfView(".scene", ".replay .buttons", ".running")`, "")
}
