package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestUndoAndRedoWithTheirKeys(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Clear")
	tab.expectIn(pageText, "Undo takes back Clear.")
	tab.click("Judge input")
	tab.press(strings.ReplaceAll(sample+sample, "\n", "\r") + "x")
	tab.click("Undo")
	tab.expect(value("Judge input"), sample+sample)
	tab.expectIn(pageText, "Redo brings back your typing.")
	tab.press("y", kb.ModifierCtrl)
	tab.expect(value("Judge input"), sample+sample+"x")

	tab.click("Your C program")
	tab.press("int a;")
	tab.press("z", kb.ModifierCtrl)
	tab.expect(value("Your C program")+"+"+value("Judge input"), sample+sample+"x")
	tab.click("Step forward in the program's history")
	tab.expect(value("Your C program"), "int a;")
	tab.click("Undo")
	tab.press("Z", kb.ModifierCtrl, kb.ModifierShift)

	tab.click("Example: From the bottom")
	tab.expectIn(pageText, "The example has replaced your cases.")
	tab.click("Back to my cases")
	tab.expect(value("Judge input"), sample+sample+"x")
}

func TestNothingChangesSilently(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Slides (N)")
	tab.press("1")
	tab.clickOn(`document.querySelector("h1")`)
	tab.click("Slides (N)")
	tab.press("2")
	tab.expect(value("Slides (N)"), "2")
	tab.click("Judge input")
	tab.paste(testdata("good/whole-page.in"))
	tab.click("Slide")
	tab.expect(answer, answers)

	tab.click("Samples")
	tab.click("Row 1, column 1")
	tab.press("182")
	tab.click("Next case")
	tab.expectIn(alerts, `Case 1. Row 1, column 1: "182"`)
	tab.expect(value("Judge input")+".slice(0, 5)", "1\n2 2")
	tab.click("Slide")
	tab.expect("selection()", "182")

	tab.fill("Judge input", strings.Replace(sample, "64", "6", 1)+mine+sample)
	tab.expect(`named("Row 1, column 3").ariaInvalid + named("Row 1, column 3").value`, "true6")
	tab.click("Row 1, column 3")
	tab.press("64")
	tab.expect(value("Judge input")+"+ alerts()", sample+mine+sample)
}
