// Package standin holds, below it, what takes the place of some packages of the
// standard library in app.wasm, and nowhere else.
//
// go-app imports them for its server half, which the page never runs, and they
// would cost it over half a megabyte. These declarations let that half compile.
// The functions have no body, so the link fails if the page could reach one.
// Only crypto/rand has a body: it asks the browser.
package standin
