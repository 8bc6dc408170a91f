package e2e

import (
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"slide2048/internal/exercise/judge"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEarlyTypingAndSlideSurvive(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	release := tab.host.hold("app.wasm")
	tab.load("")
	tab.expect(grid+`+ named("Judge input").value`, "2 2 64 128 4  4 16 4 4 4 4   2 "+sample)
	tab.expect(`named("Loading").value`, "0")
	tab.click("Row 1, column 3")
	tab.press("2")
	tab.click("Slides (N)")
	tab.press("0")
	tab.click("Slide")
	tab.click("Your C program")
	tab.press("int  x;" + kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)

	release()
	tab.waitForApp()
	tab.expect(answer, "1 2 0 1 \n")
	tab.expect(value("Judge input"), "0\n2 2 2 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n")
	tab.press("a,")
	tab.expect(value("Your C program"), "int a, x;")
	tab.expect(`named("Loading")`, "null")
}

func TestAnEarlyPasteKeepsSavedWorkInUndo(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.host.on("sw.js", fail) // With a service worker, the wasm could not be held back.
	tab.visit("")
	tab.fill("Judge input", mine)
	tab.host.deploy(nextRelease())
	release := tab.host.hold("app.wasm")
	tab.load("?again")
	tab.fill("Judge input", testdata("good/samples.in"))
	tab.press(kb.Enter, kb.ModifierCtrl)
	release()
	tab.expect(answer, answers)
	tab.click("Undo")
	tab.expect(value("Judge input"), mine)
}

// openSlowly returns a tab whose wasm does not arrive until it is released.
func openSlowly(t *testing.T, first func(*tab), path string) (tab *tab, release func()) {
	tab = newTab(t, "/course/")
	tab.beforeLoad("delete Navigator.prototype.serviceWorker")
	if first != nil {
		tab.visit("")
		first(tab)
		call(tab, network.ClearBrowserCache, cdp.Empty{})
	}
	release = tab.host.hold("app.wasm")
	tab.load(path)
	return tab, release
}

func TestEarlyActionsAreReplayedInOrder(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.expect(`["Random", "Clear", "Undo", "Tricky cases"].every((name) => named(name).disabled)`, "true")
	tab.click("Row 1, column 1")
	tab.press("2 4 8 16")
	tab.click("Samples")
	tab.expectIn(pageText, "will take effect")
	tab.drop("Answer", tab.file("main.c", "int main(void) { return 1; }"))
	tab.expect(`journal.at(-1).kind`, "file")
	tab.click("Your C program")
	tab.press(kb.Enter, kb.ModifierCtrl)
	release()
	tab.expect(verdict, "Runtime Error")
	tab.expect(answer+"+ alerts()", "")
	tab.expectIn(value("Judge input"), "2 4 0 128")
	tab.click("Undo")
	tab.expect(value("Judge input"), "1\n2 4 8 16\n4 0 4 16\n4 4 4 4\n0 0 2 0\n")
}

func TestTheWasmArrivesInTheMiddleOfANumber(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.click("Row 1, column 1")
	tab.press("2 4 8 1")
	release()
	tab.waitForApp()
	tab.press("82" + kb.Tab)
	tab.expectIn(alerts, `Row 1, column 4: "182"`)
	tab.expect(value("Judge input"), "1\n2 4 8 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n")
}

func TestEarlyEditsOfTheGridAndTheTextBothCount(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.fill("Slides (N)", "25")
	tab.fill("Row 1, column 4", "8")
	tab.click("Judge input")
	tab.press(kb.End, kb.ModifierCtrl)
	tab.press("# mine")
	release()
	tab.waitForApp()
	tab.press("!")
	tab.expect(value("Judge input"), "25\n2 2 64 8\n4 0 4 16\n4 4 4 4\n0 0 2 0\n# mine!")
}

func TestAnEarlyCaseInTheGridAndOneInTheBox(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.click("Row 1, column 1")
	tab.press("8" + kb.ArrowDown + "16" + kb.ArrowRight + "32")
	tab.click("Judge input")
	tab.paste(sample)
	release()
	tab.waitForApp()
	tab.expect(value("Judge input"), "1\n8 2 64 128\n16 32 4 16\n4 4 4 4\n0 0 2 0\n"+sample)
}

func TestAnOldDraftDoesNotReplaceNewerWork(t *testing.T) {
	t.Parallel()
	for _, isOtherOpen := range []bool{false, true} {
		tab := newTab(t, "/course/")
		tab.host.on("sw.js", fail) // With a service worker, the wasm could not fail.
		other := tabOn(t, tab.host, undrawn)
		if isOtherOpen {
			other.visit("")
			call(tab, network.ClearBrowserCache, cdp.Empty{})
		}
		tab.host.on("app.wasm", fail)
		tab.load("")
		tab.expectIn(alerts, "could not be loaded")
		tab.fill("Judge input", mine)
		tab.host.on("sw.js", fail)
		if !isOtherOpen {
			other.visit("")
		}
		other.fill("Judge input", sample+sample)
		other.expect(`document.querySelector(".board-title .quiet")?.innerText.endsWith("of 2")`, "true")
		tab.click("Try again")
		tab.waitForApp()
		tab.expect(value("Judge input"), sample+sample)
		tab.click("Undo")
		tab.expect(value("Judge input"), mine)
	}
}

func TestEarlyPastesAllCount(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.click("Judge input")
	for _, c := range judge.Samples() {
		tab.paste(strings.TrimSpace(c.String()))
	}
	tab.fill("Row 2, column 2", "8 0 0 0\n8 0 0 0\n8 0 0 0\n8 0 0 0")
	tab.expect(grid, "8    8    8    8   ")
	tab.click("Slides (N)")
	tab.press("2")
	tab.click("Slide")
	release()
	tab.expect(answer+"+"+value("Slides (N)"), strings.Replace(answers, "3 3 3 3", "3 4 4 4", 1)+"2")
}

func TestTwoTabsThatAreLoadingLoseNothing(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	other := tabOn(t, tab.host, undrawn)
	other.beforeLoad("delete Navigator.prototype.serviceWorker")
	other.load("")
	other.fill("Your C program", "int b;")
	tab.fill("Your C program", "int a;")
	other.close()
	release()
	tab.waitForApp()
	tab.expect(value("Your C program"), "int a;")
	tab.click("Step back in the program's history")
	tab.expect(value("Your C program"), "int b;")
}

func saveSomeWork(tab *tab) {
	tab.fill("Judge input", mine)
	tab.fill("Your output", "out")
	tab.fill("Your C program", "int a;")
}

const allFields = `["Slides (N)", "Judge input", "Your output", "Your C program"].map((name) => named(name).value).join("|")`

func TestAReturningStudentSeesTheirWorkAtOnce(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, saveSomeWork, "")
	tab.expect(allFields, "2|"+mine+"|out|int a;")
	tab.fill("Your output", "new")
	tab.click("Your C program")
	tab.press("b")
	tab.fill("Judge input", sample)
	tab.do(chromedp.Reload())
	tab.expect(allFields, "2|"+sample+"|new|int a;b")
	release()
	tab.waitForApp()
	tab.expect(allFields, "1|"+sample+"|new|int a;b")
	tab.click("Undo")
	tab.expect(value("Judge input"), mine)
}

func TestALinkSaysThatItIsLoading(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, saveSomeWork, link)
	tab.expectIn(pageText, "Loading the cases of this link")
	tab.expect(allFields+`+ named("Judge input").disabled`, "|||int a;true")
	release()
	tab.expect(answer, linkAnswer)
}

func fail(w http.ResponseWriter, _ *http.Request) bool {
	w.WriteHeader(http.StatusServiceUnavailable)
	return true
}

func TestAFailedDownloadCanBeRetried(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.host.on("app.wasm", fail)
	tab.load("")
	tab.expectIn(alerts, "could not be loaded")
	tab.fill("Judge input", mine)
	tab.host.on("nothing", fail)
	tab.click("Try again")
	tab.waitForApp()
	tab.expect(value("Judge input")+"+ alerts()", mine)
}

// failOnce returns a handler for host.on that fails the first request for each file.
func failOnce() func(http.ResponseWriter, *http.Request) bool {
	var asked sync.Map
	return func(w http.ResponseWriter, r *http.Request) bool {
		_, again := asked.LoadOrStore(r.URL.Path, true)
		return r.URL.Path != "/" && !again && fail(w, r)
	}
}

func TestEveryDownloadOfAFirstVisitMayFailOnce(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.host.on("", failOnce())
	tab.visit("")
	tab.expect(offlineState+"+ alerts()", "Ready offline")
	tab.goOffline()
	tab.reload()
	tab.expectWorking()
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.beforeLoad("delete window.DecompressionStream")
	tab.load("")
	tab.expectIn(alerts, "This browser is too old")
	if tab.host.downloads("app.wasm") > 0 {
		t.Error("the wasm was downloaded all the same")
	}
}

func TestADeploymentDuringTheFirstLoad(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.host.on("app.wasm", func(w http.ResponseWriter, r *http.Request) bool {
		tab.host.deploy(nextRelease())
		nextRelease().ServeHTTP(w, r)
		return true
	})
	tab.load("")
	tab.expectIn(alerts, "does not match this page")
	tab.click("Reload")
	tab.expect(whichRelease, "next EVERYTHING")
}

func TestACrashIsAnnounced(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.eval(`document.getElementById = ((real) => (id) => id === "rules" ? null : real.call(document, id))(document.getElementById)`)
	tab.eval(`addEventListener("error", (e) => e.preventDefault())`) // Later events find Go gone.
	tab.click("Rules")
	tab.expectIn(alerts, "The app has stopped")
}

func TestWithoutWebAssemblyOrJavaScript(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.beforeLoad("delete window.WebAssembly")
	tab.load("")
	tab.expectIn(alerts, "needs WebAssembly")

	call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.load("")
	call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: false})
	tab.expectIn(pageText, "needs JavaScript")
}

func TestTheWebFolderRunsAsItIs(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.host.deploy(http.FileServerFS(os.DirFS("../web")))
	tab.visit("")
	tab.expectWorking()
}
