package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
)

const (
	currentView    = `document.querySelector("nav [aria-current=page]").textContent`
	primaryButtons = `[...document.querySelectorAll("button.primary")].filter((b) => b.offsetHeight).map((b) => b.textContent)`
)

func TestEachViewHasAnAddress(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "#program")
	tab.expect(currentView+"+"+primaryButtons, "Write my programCheck my program")
	tab.fill("Your C program", "int a;")
	release()
	tab.waitForApp()
	tab.expect(currentView+"+"+value("Your C program"), "Write my programint a;")

	tab.click("Try a board")
	tab.expect(currentView+"+ location.hash +"+primaryButtons, "Try a boardSlide")
	tab.fill("Judge input", mine)
	tab.click("Mark a class")
	tab.expect(currentView+"+ location.hash", "Mark a class#class")
	tab.eval("history.go(-2)")
	tab.expect(currentView+"+"+value("Program input"), "Write my program2\n"+rows)
	tab.eval("history.forward()")
	tab.expect(currentView+"+"+value("Judge input"), "Try a board"+mine)
}

func TestALinksScratchCopyGoesAlongToTheOtherView(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Your C program", "int own;")
	tab.visit(link)
	tab.fill("Slides (N)", "7")
	tab.fill("Your C program", "int tried;")
	tab.reload()
	tab.expect(currentView+"+"+value("Your C program")+"+"+value("Program input"), "Write my programint tried;7\n"+rows)
	tab.click("Back to my work")
	tab.expect("location.hash +"+value("Your C program")+"+"+value("Program input"), "#programint own;"+sample)
}

func TestTheWorkspaceRemembersTheLastCheck(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.do(chromedp.EmulateViewport(1280, 720))
	wrong := corpus.Program("catalogue/wrong-way.c")
	right := strings.Replace(wrong, "r = 1; r < 4; r++", "r = 3; r > 0; r--", 1)
	tab.expectVerdict(right, judge.Accepted)
	tab.expectVerdict(wrong, judge.WrongAnswer, `This change broke "Tiles merge".`)
	tab.expect("document.documentElement.scrollHeight", "720")

	const hintsOpen = `document.querySelectorAll(".hint").length`
	for i, want := range []string{"0", "1"} {
		tab.expectVerdict(wrong+strings.Repeat("\n", i+1), judge.WrongAnswer, "runs the wrong way")
		tab.expect(hintsOpen, want)
	}
	tab.click("Hint")
	tab.click("Hint")
	tab.click("Copy a link for a helper")
	tab.expectIn(copied, "#v2.")

	const debugPrint = `printf("%d\n", n); while (n--`
	tab.fill("Your C program", strings.Replace(wrong, "while (n--", strings.Replace(debugPrint, ");", ")", 1), 1))
	tab.click("Run")
	tab.expectIn(alerts, "A ; is missing")
	tab.expectIn(cause, "runs the wrong way")
	tab.fill("Your C program", strings.Replace(wrong, "while (n--", debugPrint, 1))
	tab.expect(alerts, "")
	tab.click("Run")
	tab.expectIn(runner, "The counts are right")
	tab.click("Enlarge")
	tab.expect(`named("Program output").offsetHeight > 450`, "true")

	tab.expectVerdict(right, judge.Accepted, "up from 860")
	tab.expectVerdict(wrong, judge.WrongAnswer, "This change broke")
	tab.click("Go back to the version before it")
	tab.expect(value("Your C program"), right)
}
