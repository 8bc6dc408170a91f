package browser

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/store"
)

// ClassStorage is the store.Storage in IndexedDB.
type ClassStorage struct {
	Later func(func()) // runs a function on the page's goroutine
}

func (s ClassStorage) Read(done func(mark.Records, error)) {
	reading := shell().Call("readClass")
	go func() {
		stored, err := await(reading)
		var records mark.Records
		if err == nil {
			records, err = recordsOf(stored)
		}
		s.Later(func() { done(records, err) })
	}()
}

// recordsOf takes all the texts over in one piece, which is far quicker than one by one. None of them has a NUL.
func recordsOf(stored app.Value) (mark.Records, error) {
	var keys []string
	err := json.Unmarshal([]byte(app.Window().Get("JSON").Call("stringify", stored.Get("keys")).String()), &keys)
	records, texts := mark.Records{}, strings.Split(stored.Get("texts").Call("join", "\x00").String(), "\x00")
	for i, key := range keys {
		records[key] = texts[i]
	}
	return records, err
}

func (s ClassStorage) Write(w store.Write, done func(error)) {
	records := map[string]any{}
	for key, text := range w.Records {
		records[key] = text
	}
	writing := shell().Call("writeClass", w.IfID, w.Replaces, records)
	go func() {
		isWritten, err := await(writing)
		switch {
		case err != nil:
		case isWritten.Truthy():
			Announce()
		default:
			err = store.ErrOtherClass
		}
		s.Later(func() { done(err) })
	}()
}

// ShowRows fills a table's body with rows of HTML, if it is on the page. go-app would take seconds for hundreds of them.
func ShowRows(id string, rows []string) {
	if body := byID(id); body.Truthy() {
		shell().Call("showRows", body, strings.Join(rows, "\x00"))
	}
}
