package e2e

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A tab is a page in the browser. An uncaught exception, or a request to
// another origin, fails the test.
type tab struct {
	observer
	ctx   context.Context
	host  *host
	close func() // closes the tab before the test ends
}

// newTab opens a tab on a new host, but loads nothing. The tab is laid out but
// never drawn, which halves its cost.
func newTab(t testing.TB) *tab {
	t.Helper()
	return firstTabOn(t, newHost(t, "/course/"), undrawn)
}

// newWindow is newTab for what needs frames: pictures, motion, timing and the editor's scrolling.
func newWindow(t testing.TB, prefix string) *tab {
	t.Helper()
	return firstTabOn(t, newHost(t, prefix), drawn)
}

// firstTabOn opens a tab as a new visitor does. An earlier test may have had the host's port,
// and left its work and its service worker there, under either of the host's names.
func firstTabOn(t testing.TB, h *host, kind target.CreateTargetParams) *tab {
	t.Helper()
	tab := tabOn(t, h, kind)
	for _, origin := range []string{h.URL, inAClassroom(h.URL)} {
		call(tab, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"})
	}
	call(tab, network.ClearBrowserCache, cdp.Empty{})
	return tab
}

// inAClassroom gives an address of ours a name for which the browser has no secure context.
func inAClassroom(url string) string {
	return strings.Replace(url, "127.0.0.1", "classroom.test", 1)
}

var (
	drawn   = target.CreateTargetParams{URL: "about:blank", NewWindow: new(true)}
	undrawn = target.CreateTargetParams{URL: "about:blank", Hidden: new(true), Background: new(true)}
)

// second opens the same site in another tab.
func (tab *tab) second() *tab {
	tab.t.Helper()
	other := tabOn(tab.t, tab.host, undrawn)
	other.visit("")
	return other
}

func tabOn(t testing.TB, h *host, kind target.CreateTargetParams) *tab {
	t.Helper()
	var (
		mutex   sync.Mutex
		faults  []string
		console []*runtime.RemoteObject // where a panic of the app leaves its trace
	)
	created := must(chromedp.CallBrowser(chromium(t), target.CreateTarget, kind))
	ctx, closeTab := chromedp.NewContext(chromium(t), chromedp.WithTargetID(created.TargetID), chromedp.WithListener(func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, string(must(json.Marshal(e.ExceptionDetails))))
		case *runtime.EventConsoleAPICalled:
			console = append(console, e.Args...)
		case *network.EventRequestWillBeSent:
			if url := strings.Replace(e.Request.URL, "classroom.test", "127.0.0.1", 1); strings.HasPrefix(url, "http") &&
				!strings.HasPrefix(url, h.URL+"/") {
				faults = append(faults, "a request for "+url)
			}
		}
	}))
	tab := &tab{ctx: ctx, host: h, close: sync.OnceFunc(closeTab)}
	tab.observer = observer{t, tab.evaluate}
	t.Cleanup(func() {
		tab.close()
		mutex.Lock()
		defer mutex.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
		for _, line := range console {
			if t.Failed() {
				t.Logf("console: %s%s", line.Value, line.Description)
			}
		}
	})
	tab.do(chromedp.EmulateViewport(1280, 800))
	call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.beforeLoad(helpers)
	return tab
}

// open returns a tab in which the app runs.
func open(t testing.TB) *tab {
	t.Helper()
	tab := newTab(t)
	tab.visit("")
	return tab
}

func openWindow(t testing.TB) *tab {
	t.Helper()
	tab := newWindow(t, "/course/")
	tab.visit("")
	return tab
}

func call[P, R any](tab *tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	if err != nil {
		tab.t.Fatal(err)
	}
	return result
}

func (tab *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, actions...); err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *tab) beforeLoad(script string) {
	call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// load starts a new page at a path below the site, without waiting for the app.
func (tab *tab) load(path string) {
	tab.t.Helper()
	tab.do(chromedp.Navigate("about:blank"), chromedp.Navigate(tab.host.home+path))
}

func (tab *tab) visit(path string) {
	tab.t.Helper()
	tab.load(path)
	tab.waitForApp()
}

func (tab *tab) reload() {
	tab.t.Helper()
	tab.do(chromedp.Reload())
	tab.waitForApp()
}

// goOffline stops the host and empties the HTTP cache.
func (tab *tab) goOffline() {
	tab.host.stop()
	call(tab, network.ClearBrowserCache, cdp.Empty{})
}

func (tab *tab) evaluate(expression string) (string, error) {
	return chromedp.Run(tab.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

func (tab *tab) clickOn(element string) {
	tab.t.Helper()
	tab.do(chromedp.MouseClickXY(tab.centre(element)))
}

func (tab *tab) click(name string) {
	tab.t.Helper()
	tab.clickOn(js("named(%s)", name))
}

// press types key by key.
func (tab *tab) press(keys string, modifiers ...kb.Modifier) {
	tab.t.Helper()
	tab.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// command runs an editing command as its keyboard shortcut would.
func (tab *tab) command(name string) {
	call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{name}})
}

func (tab *tab) paste(text string) {
	tab.t.Helper()
	tab.eval(js("navigator.clipboard.writeText(%s)", text))
	tab.command("paste")
}

// fill replaces a field's text through the clipboard.
func (tab *tab) fill(name, text string) {
	tab.t.Helper()
	tab.click(name)
	tab.command("selectAll")
	tab.paste(text)
}

func (tab *tab) file(name, content string) string {
	path := filepath.Join(tab.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tab.t.Fatal(err)
	}
	return path
}

// allowDownloads returns the folder that downloads go to.
func (tab *tab) allowDownloads() string {
	folder := tab.t.TempDir()
	must(
		chromedp.CallBrowser(
			tab.ctx, browser.SetDownloadBehavior,
			browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder},
		),
	)
	return folder
}

func (tab *tab) expectFile(path, want string) {
	tab.t.Helper()
	for deadline := time.Now().Add(*patience); ; time.Sleep(20 * time.Millisecond) {
		if got, err := os.ReadFile(path); string(got) == want {
			return
		} else if time.Now().After(deadline) {
			tab.t.Fatalf("downloaded %q, %v", got, err)
		}
	}
}

func (tab *tab) choose(inputID, path string) {
	tab.t.Helper()
	tab.do(chromedp.SetUploadFiles(chromedp.ID(inputID), []string{path}))
}

func (tab *tab) drop(name, path string) {
	tab.t.Helper()
	x, y := tab.centre(js("named(%s)", name))
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: x, Y: y, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
}

func (tab *tab) prefer(feature, value string) {
	call(
		tab, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}},
	)
}

func testdata(name string) string {
	return string(must(os.ReadFile("../internal/exercise/input/testdata/" + name)))
}

const (
	rows    = "2 2 64 128\n4 0 4 16\n4 4 4 4\n0 0 2 0\n"
	sample  = "1\n" + rows
	answer1 = "2 2 1 1 \n"
	answers = answer1 + "2 1 3 1 \n3 0 2 1 \n3 3 3 3 \n"
)
