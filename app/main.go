// App is the page. Compiled to WebAssembly, it runs in the browser. Built
// natively, it prints web/index.html, which holds the page's first paint.
//
// This package is a thin shell around the three views in internal/page. It has
// the header, the addresses, the links, and the grid with its Slide button.
package main

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

func main() {
	// On the page's one thread, a collection slows whatever it interrupts. So
	// they are made rare while memory is cheap.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(128 << 20)
	for _, path := range []string{"/", "/index.html"} {
		app.RouteFunc(path, func() app.Composer {
			browser.HandOver()
			ui.Language = browser.Language()
			return newPage(browser.Storage{}, parseAddress(browser.Fragment()).view)
		})
	}
	app.RunWhenOnBrowser() // In a browser, this never returns.
	printIndex()
}
