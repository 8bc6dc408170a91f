package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const story = `document.querySelector(".story").innerText`

func TestWalkThroughAnExample(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.click("Example: Once per slide")
	tab.expect(answer, "3 3 3 2 \n")
	tab.expect("document.activeElement.textContent", "Steps")
	tab.press(kb.ArrowRight + kb.ArrowRight)
	tab.expectIn(story, "Slide 1: merge", "Column 1: the new 4 does not merge with the 4 below it, because a tile merges once per slide.")
	tab.expect(`[...document.querySelectorAll(".walk [role=cell]:first-child")].map((e) => e.dataset.mark)`, ",,merged,held")
	tab.click("Copy this board")
	tab.expect(copied, "0 0 0 0\n0 4 4 4\n4 0 0 4\n4 4 4 8\n")
	tab.click("← Back")
	tab.expectIn(story, "Slide 1: fall")

	tab.click("Example: No new tiles")
	tab.expectIn(story, "Start")
	tab.expect("document.activeElement.textContent", "Steps")
	tab.press(kb.End)
	tab.expectIn(story, "the remaining slides, 4 to 100, change nothing")
}

func TestSlideAnimatesTheEnginesMoves(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	const running = `document.getAnimations().some((a) => a.animationName === "show")`
	// Held still, the motion cannot end before the test has looked.
	tab.eval(`addEventListener("animationstart", () => document.getAnimations().forEach((a) => a.pause()))`)
	for range 2 {
		tab.click("Slide")
		tab.expect(running, "true")
		tab.expect(answer, answer1)
		tab.expect(
			`[...document.querySelectorAll(".result .film > :first-child .sprite")].map((e) => e.dataset.down).join("")`,
			"1201100111010000",
		)
		tab.eval(`document.getAnimations().forEach((a) => a.finish())`)
		tab.expect(running, "false")
	}

	tab.prefer("prefers-reduced-motion", "reduce")
	tab.click("Samples")
	tab.click("Slide")
	tab.expect(answer, answers)
	tab.expect("document.getAnimations().length", "0")
}

func TestAnOutputFileInBig5(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.drop("Your output", tab.file("out.txt", sample+answer1+"\xbd\xd0\xab\xf6\xa5\xf4\xb7\x4e\xc1\xe4\xc4\x7e\xc4\xf2 . . ."))
	tab.expectIn(value("Your output"), "請按任意鍵繼續")
	tab.expectIn(pageText, "The numbers are right")
}

func TestYourOutput(t *testing.T) {
	t.Parallel()
	tab := open(t)
	const review = `document.getElementById("review").innerText`
	tab.fill("Judge input", testdata("good/whole-page.in"))
	tab.click("Compare the pasted Sample Output")
	tab.expectIn(review, "The numbers are right for cases 1 to 4.")
	tab.expect(review+`.includes("printf")`, "false")
	tab.fill("Your output", "2 2 1 1  \n")
	tab.expectIn(review, "2·2·1·1··↵")

	tab.fill("Your output", answer1+"3 1 3 1 \n")
	tab.expectIn(
		review, "Wrong in 1 of 2 cases.", "Case 2: Column 1 should have 2 empty cells, not 3.",
		"Several known mistakes", "slides N+1 times", "keep merging until nothing changes",
	)
	tab.click("Add it to the cases")
	tab.expect(value("Case"), "5")
	tab.click("Walk through case 2")
	tab.expectIn(story, "it gets 2 slides")

	tab.click("Tricky cases")
	tab.expectIn(review, "This output was given for other cases")
	tab.click("Back to my cases")
	tab.expectIn(review, "Wrong in 1 of 2 cases.")
	tab.click("Redo")
	tab.expect(answer+".split('\\n').length - 1", "5")
	tab.drop("Your output", tab.file("out.txt", "0 0 0 0"))
	tab.expectIn(review, "No known pattern")
}
