package e2e

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// A browser has one clipboard and one HTTP cache, so it serves one test at a
// time. When that ends, the next test takes it over.
var browsers = struct {
	sync.Mutex
	idle  []context.Context
	inUse map[testing.TB]context.Context
	stops []func()
}{inUse: map[testing.TB]context.Context{}}

func TestMain(m *testing.M) {
	m.Run()
	for _, stop := range browsers.stops {
		stop()
	}
}

// chromium returns the test's browser.
func chromium(t testing.TB) context.Context {
	t.Helper()
	browsers.Lock()
	defer browsers.Unlock()
	if ctx, ok := browsers.inUse[t]; ok {
		return ctx
	}
	if len(browsers.idle) == 0 {
		browsers.idle = append(browsers.idle, startChromium(t))
	}
	ctx := browsers.idle[0]
	browsers.idle, browsers.inUse[t] = browsers.idle[1:], ctx
	t.Cleanup(func() {
		browsers.Lock()
		defer browsers.Unlock()
		delete(browsers.inUse, t)
		browsers.idle = append(browsers.idle, ctx)
	})
	return ctx
}

func startChromium(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag(
			"disable-features",
			"Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
		),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if _, isBenchmark := t.(*testing.B); !isBenchmark { // No test lasts long enough to repay optimising its wasm, and no core is idle.
		const flags = "--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation --single-threaded-gc"
		options = append(options, chromedp.Flag("js-flags", flags))
	}
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	browsers.stops = append(browsers.stops, closeFirstTab, stop)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		}); err != nil {
			t.Fatal(err)
		}
	}
	return ctx
}

func skipIfShort(t testing.TB) {
	if testing.Short() {
		t.Skip(`this needs a build and a browser; "make test" runs it`)
	}
}
