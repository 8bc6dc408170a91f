// Package browser is the page's glue to JavaScript: the DOM, storage, the
// clipboard, and what the scripts in web/boot offer. It holds no rule of the
// product. Built natively, as for the first paint, it does nothing.
package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// shell returns what web/boot/start.js offers; web/release.d.ts lists it.
func shell() app.Value { return app.Window().Get("slide2048") }

func byID(id string) app.Value { return app.Window().GetElementByID(id) }

func document() app.Value { return app.Window().Get("document") }

// try turns a JavaScript exception into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

// await waits for a promise. It blocks, so no event handler may call it.
func await(promise app.Value) (value app.Value, err error) {
	settled := make(chan struct{})
	resolve := app.FuncOf(func(_ app.Value, args []app.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := app.FuncOf(func(_ app.Value, args []app.Value) any {
		err = errors.New(app.Window().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// Storage is the part of the browser's that belongs to this site. The zero one is shared by all tabs.
type Storage struct {
	// Visit, if set, names work that is someone else's, and lasts as long as the tab.
	Visit string
}

func (s Storage) area() app.Value {
	if s.Visit != "" {
		return app.Window().Get("sessionStorage")
	}
	return app.Window().Get("localStorage")
}

// Get returns "" for a key that is not set, and if storage is blocked.
func (s Storage) Get(key string) (value string) {
	_ = try(func() { // Blocked storage shows when something is stored.
		if stored := s.area().Call("getItem", storageKey(s.Visit+key)); stored.Truthy() {
			value = stored.String()
		}
	})
	return value
}

// Set fails if storage is blocked or full.
func (s Storage) Set(key, value string) error {
	return try(func() { s.area().Call("setItem", storageKey(s.Visit+key), value) })
}

func storageKey(key string) string { return shell().Get("storageKey").String() + key }

// Language returns the tag of the language that the first paint is in.
func Language() string { return shell().Call("language").String() }

// URLWith returns the page's address with another fragment, and no query.
func URLWith(fragment string) string {
	url := app.Window().URL()
	url.RawQuery, url.Fragment = "", fragment
	return url.String()
}

// IsReady reports whether the app has taken over from the first paint.
func IsReady() bool {
	return document().Get("documentElement").Get("classList").Call("contains", "ready").Bool()
}

// Fragment returns that of the address, without its #.
func Fragment() string { return app.Window().URL().Fragment }

// GoTo changes the fragment of the address, as a link would.
func GoTo(fragment string) { app.Window().Get("location").Set("hash", fragment) }

// Confirm asks a question, and blocks the page until it is answered.
func Confirm(question string) bool { return app.Window().Call("confirm", question).Truthy() }
