package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
)

const (
	cause       = `document.getElementById("cause").innerText`
	replay      = `document.getElementById("replay").innerText`
	ownBoard    = `tiles("[aria-label='Your board'] [role=cell]:first-child")`
	runner      = `document.querySelector(".runner").innerText`
	printed     = `named("Program output").textContent`
	runningLine = `editor().querySelector(".running")?.textContent.trim()`
)

func (tab *tab) followACauseAndItsReplay() {
	tab.click("Write my program")
	tab.choose("source-file", tab.file("lab.c", corpus.Program("students/merges-on.c")))
	tab.expectIn(pageText, "lab.c")
	tab.click("Check my program")
	tab.expect(verdict, "Wrong Answer")
	tab.expectIn(cause, "What went wrong", "In slide 1, line 28 merged the new 4", "Line 28")
	tab.expectIn(finding, "a sum merges again with the tile below it")

	tab.expect(runningLine, "map[i][j] *= 2;")
	tab.expect(ownBoard+`+ tiles("[data-mark=written]")`, "0 0 4 88")
	tab.expectIn(replay, "Starting board", "map[3][0]: 4 → 8", "i = 3", "j = 0")
	tab.expect(`named("Variables in slide()").tagName + document.querySelector(".column-indices").textContent`, "UL1st2nd3rd4th")
	tab.click("Previous change of the board")
	tab.expect(ownBoard+"+"+runningLine, "0 0 4 4map[i-1][j] = 0;")
	tab.press(kb.End)
	tab.expect(ownBoard, "0 0 0 8")
	tab.click("Step of the replay")
	tab.press(kb.Home + kb.ArrowRight)
	tab.expectIn(`named("Step of the replay").ariaValueText`, "Step 2 of")

	tab.click("Line 28")
	tab.expect("caret()", "map[i][j] *= 2;|")
	tab.press(" ")
	tab.expectIn(replay, "before you changed the program")
	tab.expect(runningLine, "undefined")

	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)
	tab.click("Samples")
	tab.click("Next case")
	tab.click("Replay")
	tab.expectIn(replay, "Replay, with N = 2")
	tab.expect(ownBoard+"+"+verdict, "2 2 4 8Accepted")
	tab.click("Close this replay")
	tab.expectIn(finding, "submit the file")
}

// runOnOwnInput goes on from a program that has debug prints, and has not been checked.
func (tab *tab) runOnOwnInput() {
	tab.click("Samples")
	tab.expect(value("Program input"), sample)
	tab.click("Run")
	tab.expect(printed+"+"+verdict, "<b>debug</b>\n"+answer1)
	tab.expectIn(runner, "Right answer\n\n2 2 1 1", "Printed to stderr", "more")

	const noCase = "0 7 7 7"
	tab.fill("Program input", noCase)
	tab.expect(printed+`+ named("Replay").ariaDisabled`, "true")
	tab.press(kb.Enter, kb.ModifierCtrl)
	tab.expectIn(printed, "3 3 3 4")
	tab.expectIn(runner, "no right answer")
	tab.paste(strings.Repeat("1 ", 600))
	tab.expectIn(alerts, "at most 1 KB")

	tab.click("Check my program")
	tab.click("Use failing case")
	tab.expect(value("Program input"), "1\n"+strings.Repeat("0 0 0 0\n", 4))
	tab.click("Bring back my input")
	tab.expect(value("Program input"), noCase)
	tab.second().expect(value("Program input"), noCase)
}

func (tab *tab) typeInTheEditor() {
	tab.eval(`addEventListener("securitypolicyviolation", (e) => window.violated = e.effectiveDirective)`)
	tab.click("Your C program")
	// chromedp would send Enter's character even though the editor has taken the key.
	enter := func() {
		call(
			tab, input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", WindowsVirtualKeyCode: 13},
		)
	}
	tab.press("int main() {")
	enter()
	tab.press("// " + kb.Tab + " ")
	call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ㄏㄜ", SelectionStart: 2, SelectionEnd: 2})
	call(tab, input.InsertText, input.InsertTextParams{Text: "合"})
	enter()
	tab.press("x")
	enter()
	tab.press("}")
	const typed = "int main() {\n    //   合\n    x\n}"
	tab.expect(value("Your C program"), typed)
	tab.press(kb.Escape + kb.Tab)
	tab.expect("document.activeElement.textContent", "Check my program")

	tab.click("Your C program")
	tab.press(kb.Enter, kb.ModifierCtrl)
	tab.expect(verdict, "Compile Error")
	tab.expect(`editor().querySelector(".cm-lintRange-error").textContent + window.violated`, "xundefined")

	saved := filepath.Join(tab.allowDownloads(), "main.c")
	tab.click("Save")
	tab.expectFile(saved, typed)
}

func TestThePlainBoxHandsOverToTheEditor(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.beforeLoad("window.keepsPlainBox = true")
	release := tab.host.hold("/editor.js")
	tab.visit("")
	tab.fill("Your C program", strings.Repeat("\n", 50)+"int b;")
	tab.press(kb.ArrowLeft + kb.ArrowLeft)
	release()
	tab.expect(`document.getElementById("source")`, "null")
	tab.press("a, ")
	tab.expect(value("Your C program")+".trim()", "int a, b;")
}
