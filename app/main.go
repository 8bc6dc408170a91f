// App is the page. Compiled to WebAssembly, it runs in the browser. Built
// natively, it prints web/index.html, which holds the page's first paint.
//
// The page is one go-app component, and each file here renders one part of it.
// Its state is a work.Work; event handlers change that, and call commit.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

func main() {
	app.Route("/", &page{})
	app.Route("/index.html", &page{})
	app.RunWhenOnBrowser() // In a browser, this never returns.
	printIndex()
}
