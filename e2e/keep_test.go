package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	storageKey = "slide2048 /course/"
	link       = "#v1.8d622d41.1-2278303533330020.2147483647-01e0000000000000"
	linkAnswer = answer1 + "4 3 3 4 \n"
	mine       = "# mine\n2\n" + rows
)

func TestWorkSurvivesAReload(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Samples")
	tab.click("Next case")
	tab.fill("Row 1, column 1", "oops")
	tab.fill("Your output", "1 2 3 4 ")
	tab.fill("Your C program", "int main;")
	tab.reload()
	tab.expect(
		`["Case", "Row 1, column 1", "Row 1, column 2", "Your output", "Your C program"].map((name) => named(name).value)`,
		"2,oops,4,1 2 3 4 ,int main;",
	)
	tab.expect("Object.keys(localStorage).sort()", storageKey+" cases,"+storageKey+" program")
	for range 3 {
		tab.click("Undo")
	}
	tab.expect(value("Judge input"), sample)
}

func TestStorageIsAskedToLastOnceThereIsWork(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.beforeLoad("window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked")
	tab.visit("")
	tab.expectWorking()
	tab.expect("asked", "0")
	tab.click("Your C program")
	tab.press("int")
	tab.expect("asked", "1")
}

func TestTwoTabs(t *testing.T) {
	t.Parallel()
	a := open(t)
	a.click("Samples")
	b := a.second()
	b.fill("Judge input", mine+sample)
	b.fill("Your C program", "theirs")
	a.expect(value("Judge input")+"+"+value("Your C program"), mine+sample+"theirs")
	a.expectIn(notices, "another tab")
	a.click("Next case")
	a.click("Your C program")
	a.press(kb.End + "!")
	b.reload()
	b.expect(value("Judge input")+"+"+value("Your C program"), mine+sample+"theirs!")
	b.click("Undo")
	a.expect(value("Judge input")+".length > 100", "true")
}

func TestWorkOfTheReleasedVersion(t *testing.T) {
	t.Parallel()
	tab := open(t)
	const saved = `{"version":1,"text":"# mine\n2\n2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n","selected":0,` +
		`"fields":["2","2","2","64","128","4","","4","16","4","4","4","4","","","2",""],"slid":false,` +
		`"output":"out","source":"theirs","earlierSources":[],"undo":[]}`
	tab.eval(js(`localStorage[%s] = %s`, storageKey, saved))
	tab.reload()
	tab.expect(value("Judge input")+"+"+value("Your output"), mine+"out")
	tab.fill("Judge input", sample)
	tab.eval("localStorage.clear()")
	tab.fill("Your output", "new")
	tab.reload()
	tab.expect(value("Judge input")+"+"+value("Your output")+"+"+value("Your C program"), sample+"newtheirs")
}

func TestShareHoldsOnlyTheCases(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.visit("?from=mail")
	tab.fill("Judge input", sample+"2147483647 0 1 8192"+strings.Repeat(" 0", 13))
	tab.fill("Your C program", "secret")
	tab.click("Share")
	tab.expect(copied, tab.host.home+link)
}

func TestALinkLeavesSavedWorkAlone(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.fill("Judge input", mine)
	tab.fill("Your output", "own")
	tab.visit(link + ").")
	tab.expect(answer, linkAnswer)
	tab.reload()
	tab.expect(answer, linkAnswer)
	tab.visit("")
	tab.expect(value("Judge input"), mine)

	tab.eval(js("location.hash = %s", link))
	tab.expect(answer, linkAnswer)
	tab.fill("Your output", "for the link")
	tab.click("Back to my work")
	tab.expect(value("Judge input")+"+ location.hash +"+value("Your output"), mine+"own")

	tab.eval(js("location.hash = %s", link))
	tab.expect(answer, linkAnswer)
	tab.expect(value("Your output"), "for the link")
	tab.fill("Slides (N)", "7")
	tab.reload()
	tab.expect(value("Slides (N)"), "7")
	tab.second().expect(value("Judge input"), mine)
	tab.click("Keep this as my own")
	tab.second().expect(value("Slides (N)")+"+"+value("Your output"), "7for the link")
	tab.click("Undo")
	tab.expect(value("Judge input")+"+ location.hash +"+value("Your output"), mine+"own")
}

func (tab *tab) expectWorking() {
	tab.t.Helper()
	tab.click("Samples")
	tab.click("Slide")
	tab.expect(answer, answers)
}

func TestDamagedLinks(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	for fragment, want := range map[string]string{link[:40]: "link is damaged", "#v1.%zz%": "link is damaged", "#v3.new": "newer version"} {
		tab.visit(fragment)
		tab.expectIn(alerts, want)
		tab.expectWorking()
	}
	tab.visit("")
	tab.eval(`location.hash = "#v1.100%"`)
	tab.expectIn(alerts, "link is damaged")
	tab.expectWorking()
	tab.click("Dismiss")
	tab.expect("alerts() + location.hash", "")
}

func TestDamagedSavedWork(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.eval(js(`localStorage.setItem(%s, '{"version":1,"te')`, storageKey))
	tab.reload()
	tab.expectIn(alerts, "saved work is damaged")
	tab.expectWorking()
	tab.expect(js("localStorage.getItem(%s)", storageKey+" unreadable"), `{"version":1,"te`)
}

func TestStorageThatIsBlockedOrFull(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { configurable: true, ` +
			`get() { throw new DOMException("", "SecurityError"); } })`,
		"absent": `Object.defineProperty(window, "localStorage", { configurable: true, value: null })`,
		"full": `for (let size = 1 << 22, i = 0; size >= 1; i++) {
			try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }
		}`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTab(t)
			tab.beforeLoad(script)
			tab.visit("")
			tab.expectWorking()
			tab.expectIn(alerts, "will not survive a reload")
		})
	}
}

// On a classroom's network there is no HTTPS, and so no service worker, cache,
// clipboard API or hashing.
func TestOverPlainHTTP(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.do(chromedp.Navigate(inAClassroom(tab.host.home)))
	tab.waitForApp()
	tab.expect("isSecureContext", "false")
	tab.expectIn(pageText, "Needs a connection")
	tab.expectWorking()
	tab.click("Copy")
	tab.expectIn(pageText, "Copied 4 answers.")
	tab.click("Your output")
	tab.command("paste")
	tab.expect(value("Your output"), answers)
	tab.click("Starter code")
	tab.click("Check my program")
	tab.expect(verdict, "Wrong Answer")
}
