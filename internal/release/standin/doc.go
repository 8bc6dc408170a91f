// Package standin holds, below it, what takes the place of some packages of the
// standard library in app.wasm, and nowhere else.
//
// go-app imports them for its server half, which the page never runs, and they
// would cost it over half a megabyte. These declarations let that half compile.
// The functions have no body, so the link fails if the page could reach one.
// Two do have bodies: crypto/rand asks the browser, and internal/bisect does nothing.
package standin
