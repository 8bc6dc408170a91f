package e2e

import (
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEarlyTypingAndSlideSurvive(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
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
	tab := newTab(t)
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
	tab = newTab(t)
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

func TestWhatWasPressedOrDroppedWaitsForTheApp(t *testing.T) {
	t.Parallel()
	tab, release := openSlowly(t, nil, "")
	tab.expect(`["Samples", "Random", "Clear", "Undo", "Tricky cases"].every((name) => named(name).disabled)`, "true")
	tab.fill("Row 3, column 2", "8\n16\n")
	tab.expectIn(pageText, "will take effect")
	tab.drop("Answer", tab.file("main.c", "int main(void) { return 1; }"))
	tab.expect(`postponed.at(-1).kind`, "file")
	tab.click("Your C program")
	tab.press(kb.Enter, kb.ModifierCtrl)
	release()
	tab.expect(verdict, "Runtime Error")
	tab.expect(value("Judge input"), "1\n2 2 64 128\n4 0 4 16\n4 8 4 4\n0 16 2 0\n")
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
	tab.expectIn(value("Judge input"), "1\n2 4 8 ")
}

func TestWhileLoadingOnlyWhatWasTouchedFirstIsLive(t *testing.T) {
	t.Parallel()
	const areWaiting = `["Row 1, column 4", "Slides (N)", "Judge input"].map((name) => named(name).readOnly)`
	tab, release := openSlowly(t, nil, "")
	tab.click("Slides (N)")
	tab.press("25")
	tab.click("Row 1, column 4")
	tab.press("8")
	tab.fill("Judge input", mine)
	tab.expect(areWaiting+"+"+value("Judge input"), "false,false,true"+sample)
	tab.expectIn(pageText, "Judge input will follow the grid")
	release()
	tab.waitForApp()
	tab.expect(areWaiting+"+"+value("Judge input"), "false,false,false25\n2 2 64 8\n4 0 4 16\n4 4 4 4\n0 0 2 0\n")
	tab.click("Undo")
	tab.expect(value("Judge input"), sample)

	tab, release = openSlowly(t, nil, "")
	tab.click("Judge input")
	tab.paste(mine)
	tab.click("Row 1, column 4")
	tab.press("8")
	tab.expect(areWaiting+"+"+value("Row 1, column 4"), "true,true,false128")
	release()
	tab.waitForApp()
	tab.expect(value("Judge input")+"+"+value("Slides (N)"), mine+"2")
}

func TestADraftSaysSoIfAnotherTabHasWorkedMeanwhile(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.host.on("sw.js", fail) // With a service worker, the wasm could not fail.
	other := tabOn(t, tab.host, undrawn)
	other.visit("")
	call(tab, network.ClearBrowserCache, cdp.Empty{})
	tab.host.on("app.wasm", fail)
	tab.load("")
	tab.expectIn(alerts, "could not be loaded")
	tab.fill("Judge input", mine)
	tab.host.on("sw.js", fail)
	other.fill("Judge input", sample+sample)
	other.expectIn(pageText, "of 2")
	tab.click("Try again")
	tab.waitForApp()
	tab.expect(value("Judge input"), mine)
	tab.click("Back to my cases")
	tab.expect(value("Judge input"), sample+sample)
}

func TestTheJournalOfAnEarlierReleaseOpens(t *testing.T) {
	t.Parallel()
	tab := open(t)
	const journal = `[{"kind":"edit","target":"text","edit":{"head":"","removed":"1","inserted":"2","tail":"\n",` +
		`"pasted":false,"composing":false,"at":1},"basis":5,"tab":0.5},` +
		`{"kind":"edit","target":"source","edit":{"head":"int ","removed":"","inserted":"a;","tail":"",` +
		`"pasted":false,"composing":false,"at":2},"basis":5,"tab":0.5}]`
	tab.eval(js(`localStorage[%s] = %s`, storageKey+" journal", journal))
	tab.reload()
	tab.expect(value("Judge input")+"+"+value("Your C program"), "2\nint a;")
	tab.expect("Object.keys(localStorage).sort()", storageKey+" cases,"+storageKey+" program")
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
	tab.expect(allFields+`+ named("Judge input").disabled`, "|||true")
	release()
	tab.expect(answer, linkAnswer)
}

func fail(w http.ResponseWriter, _ *http.Request) bool {
	w.WriteHeader(http.StatusServiceUnavailable)
	return true
}

func TestAFailedDownloadCanBeRetried(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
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
	tab := newTab(t)
	tab.host.on("", failOnce())
	tab.visit("")
	tab.expect(offlineState+"+ alerts()", "Ready offline")
	tab.goOffline()
	tab.reload()
	tab.expectWorking()
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.beforeLoad("delete window.DecompressionStream")
	tab.load("")
	tab.expectIn(alerts, "This browser is too old")
	if tab.host.downloads("app.wasm") > 0 {
		t.Error("the wasm was downloaded all the same")
	}
}

func TestADeploymentDuringTheFirstLoad(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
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
	tab.eval(`document.getElementById = ((real) => (id) => id === "steps" ? null : real.call(document, id))(document.getElementById)`)
	tab.eval(`addEventListener("error", (e) => e.preventDefault())`) // Later events find Go gone.
	tab.click("Example: From the bottom")
	tab.expectIn(alerts, "The app has stopped")
}

func TestWithoutWebAssemblyOrJavaScript(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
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
	tab := newTab(t)
	tab.host.deploy(http.FileServerFS(os.DirFS("../web")))
	tab.visit("")
	tab.expectWorking()
}
