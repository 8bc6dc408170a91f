package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
)

// A student is what can be done in every engine.
type student interface {
	visit(path string)
	reload()
	goOffline()
	click(name string)
	press(keys string, modifiers ...kb.Modifier)
	fill(name, text string)
	eval(expression string) string
	expect(expression, want string)
	expectIn(expression string, parts ...string)
}

// needEngine skips a test for an engine that scripts/test-tools.sh has not set up.
func needEngine(t *testing.T, name string) {
	skipIfShort(t)
	if !strings.Contains(os.Getenv("ENGINES"), name) {
		t.Skipf(`ENGINES does not name %s; "THOROUGH=yes make test" sets it up`, name)
	}
}

func TestTheMainFlowsInChromium(t *testing.T) {
	t.Parallel()
	mainFlows(newWindow(t, "/course/"))
}

func TestTheMainFlowsInFirefox(t *testing.T) {
	t.Parallel()
	needEngine(t, "Firefox")
	mainFlows(startFirefox(t, nil))
}

func TestTheMainFlowsInWebKit(t *testing.T) {
	t.Parallel()
	needEngine(t, "WebKit")
	mainFlows(startWebKit(t))
}

func TestFirefoxWithAllCookiesBlocked(t *testing.T) {
	t.Parallel()
	needEngine(t, "Firefox")
	s := startFirefox(t, object{"network.cookie.cookieBehavior": 2})
	s.visit("")
	typeACase(s)
	s.expectIn(alerts, "will not survive a reload")
	s.expect(offlineState, "Needs a connection")
}

func mainFlows(s student) {
	s.visit("")
	typeACase(s)
	pasteAndWalk(s)
	editAndCheck(s)

	s.expect(offlineState, "Ready offline")
	s.goOffline()
	s.reload()
	s.expect(answer, answers)
	s.visit("?not-in-the-http-cache")
	s.click("Check my program")
	s.expectIn(cause, "line 35")
	markAClass(s)
}

// markAClass hands over its file by script, since not every driver can choose one.
func markAClass(s student) {
	s.click("Mark a class")
	s.expect(`named("Download marks").disabled`, "true")
	s.eval(js(`(() => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt())], "lab.zip"));
		Object.assign(named("Submissions"), { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
	})()`, []byte(zipOf(map[string]string{"ann/a.c": corpus.Program("right/plain.c"), "bob/a.pdf": ""}))))
	s.expectIn(pageText, "1 of 2 marked")
	s.click("bob")
	s.expect("document.activeElement.id", "mark")
	s.press("5" + kb.Enter)
	s.expect(classRows, "ann Accepted 100\nbob No source 5")
	reloadClass(s)
	s.expect(classRows, "ann Accepted 100\nbob No source 5")
}

// reloadClass gives IndexedDB the moment that any hand would. A read waits for the writes before it.
func reloadClass(s student) {
	s.eval(`slide2048.readClass().then(() => "")`)
	s.reload()
}

func typeACase(s student) {
	for _, n := range []string{"1", "2"} { // Each click selects the field.
		s.click("Slides (N)")
		s.press(n)
		s.expect(value("Slides (N)"), n)
	}
	s.click("Row 1, column 1")
	s.press("2 4 0 128 2 2 2 64 4 2 2 32 8 2 4 0" + kb.Enter)
	s.expect(answer, "2 1 3 1 \n")
	s.click("Row 1, column 4")
	s.press("182" + kb.Tab)
	s.expectIn(alerts, `Row 1, column 4: "182"`)
	s.click("Row 1, column 4")
	s.press("8")
	s.expect(value("Row 1, column 4")+"+ document.querySelector('[aria-invalid]')", "8null")
}

func pasteAndWalk(s student) {
	s.fill("Judge input", testdata("good/samples.in"))
	s.click("Slide")
	s.expect(answer, answers)
	s.click("Next →")
	s.expect(`document.querySelector("button:not([tabindex])")`, "null") // Safari would not focus it.
	s.press(kb.ArrowRight)
	s.expectIn(story, "Slide 1: merge")
	s.expectIn(`getComputedStyle(document.querySelector(".cell[data-mark=merged]"), "::after").content`, "+")
}

func editAndCheck(s student) {
	s.fill("Your C program", corpus.Program("mistakes/one-too-many.c"))
	s.press(kb.End, kb.ModifierCtrl)
	s.press("// mine")
	s.expectIn(value("Your C program"), "}\n// mine")
	s.click("Check my program")
	s.expect(verdict, "Wrong Answer")
	s.expectIn(cause, "line 35")
	s.click("Next step")
	s.press(kb.End)
	s.expect(`named("Next step").ariaDisabled`, "true")
}
