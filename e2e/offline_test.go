package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/release/site"
)

const (
	offlineState = `document.getElementById("offline").textContent`

	// Both come from the release: the title from the page, the footer from the wasm.
	whichRelease = `document.title + " " + document.querySelector("footer").innerText.slice(0, 10)`
)

func TestOfflineAtAnyPrefix(t *testing.T) {
	t.Parallel()
	for _, prefix := range []string{"/", "/repo/", "/a/b c/課/"} {
		t.Run(prefix, func(t *testing.T) {
			tab := newWindow(t, prefix) // Chromium finds no fault with installing a tab that is not drawn.
			tab.visit("")
			tab.expect(offlineState, "Ready offline")
			if wasm, clang := tab.host.downloads("app.wasm"), tab.host.downloads("clang"); wasm != 1 || clang != 0 {
				t.Errorf("a first visit downloaded the wasm %d times and %d files of the compiler", wasm, clang)
			}
			for _, fault := range call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
				t.Errorf("not installable: %+v", fault)
			}
			tab.goOffline()
			for _, path := range []string{"", "index.html", "?v=1&a=%", "index.html?x#100%"} {
				tab.visit(path)
				tab.expectWorking()
				tab.expect(offlineState, "Ready offline")
			}
			tab.visit(link)
			tab.expect(answer, linkAnswer)
			tab.do(chromedp.Navigate(tab.eval(`named("Third-party notices").href`)))
			tab.expectIn(pageText, "go-app", "LLVM Exceptions")
		})
	}
}

func TestOfflineWithoutTheLastSlash(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.host.stop()
	tab.do(chromedp.Navigate("about:blank"), chromedp.Navigate(strings.TrimSuffix(tab.host.home, "/")))
	tab.waitForApp()
	tab.expectWorking()
}

func TestThePolicyForbidsOtherOrigins(t *testing.T) {
	t.Parallel()
	tab := open(t)
	other := newHost(t, "/")
	tab.eval(`addEventListener("securitypolicyviolation", (e) => window.violated = e.effectiveDirective)`)
	tab.eval(js(`fetch(%s, { mode: "no-cors" }).catch(() => {})`, other.home))
	tab.expect("window.violated", "connect-src")
}

func TestNeighboursAndUpdates(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.eval(`Promise.all((await caches.keys()).map((name) => caches.delete(name)))`)
	neighbours := []string{"blog", "slide2048 " + tab.host.home + "nested/ 1"}
	tab.eval(js(`Promise.all(%s.map((name) => caches.open(name)))`, neighbours))
	tab.reload()
	tab.expect(offlineState, "Ready offline")
	tab.fill("Judge input", mine)

	tab.host.deploy(nextRelease())
	tab.reload()
	tab.expectIn(pageText, "Update ready")
	tab.expect(whichRelease, "slide2048 Everything")
	tab.goOffline()
	tab.click("Reload")
	tab.expect(whichRelease, "next EVERYTHING")
	tab.waitForApp()
	tab.expect(value("Judge input"), mine)
	tab.expect(js(`(await caches.keys()).map((name) => %s.includes(name)).sort()`, neighbours), "false,true,true")
}

func TestAnUpdateCanBeDismissed(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.host.deploy(nextRelease())
	tab.eval(`dispatchEvent(new Event("online"))`)
	tab.expectIn(pageText, "Update ready")
	tab.click("Dismiss")
	tab.eval(`new Promise((done) => {
		navigator.serviceWorker.addEventListener("message", () => setTimeout(done));
		dispatchEvent(new Event("online"));
	})`)
	tab.expect(`named("Reload")`, "null")
}

func TestAWipedCacheAndANewReleaseDoNotMix(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.eval(`Promise.all((await caches.keys()).map((name) => caches.delete(name)))`)
	tab.host.deploy(nextRelease())
	tab.reload()
	tab.expect(whichRelease, "next EVERYTHING")
	tab.expect(offlineState, "Ready offline")
	tab.goOffline()
	tab.reload()
	tab.expect(whichRelease, "next EVERYTHING")
}

func TestAHalfDeployedReleaseIsNotInstalled(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.host.deploy(nextRelease())
	tab.host.on("app.wasm", func(w http.ResponseWriter, r *http.Request) bool {
		built().ServeHTTP(w, r)
		return true
	})
	tab.expect(`navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing }) =>
		new Promise((done) => installing.onstatechange = () => done(installing.state)))`, "redundant")
	tab.reload()
	tab.expect(whichRelease, "slide2048 Everything")
	tab.expectWorking()
}

func TestATabLeftOpenAcrossARelease(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)
	tab.reload()
	tab.host.deploy(nextRelease())
	tab.eval(`dispatchEvent(new Event("online"))`)
	tab.expectIn(pageText, "Update ready")
	tab.click("Dismiss")
	tab.click("Check my program")
	tab.expect(verdict, "Accepted")

	// What it has not stored is no longer on the host.
	tab.click("Remove the compiler")
	tab.expectIn(pageText, "downloads the compiler")
	tab.click("Check my program")
	tab.expectIn(alerts, "The site has been updated")
}

func TestTheCompilerOutlastsAnUpdateThatReplacesIt(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)
	tab.host.deploy(release(func(files site.Files) { files["clang/bundle.js"] = append(files["clang/bundle.js"], "// next\n"...) }))
	tab.reload()
	tab.expectIn(pageText, "Update ready")
	tab.goOffline()
	tab.reload()
	tab.expect(offlineState, "Ready offline")
	tab.expect(`(await caches.keys()).filter((name) => name.includes(" clang-")).length`, "1")
	tab.click("Check my program")
	tab.expect(verdict, "Accepted")
}
