package main

import (
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/work"
)

// This file brings in files and large texts without freezing the page.

// A reading is a text on its way in. It is abandoned when the page no longer
// points to it.
type reading struct {
	done, total int // bytes
	thenSlide   bool
}

// fileButton renders a button that opens the file picker.
func (p *page) fileButton(label, id, accept string, open func(file app.Value)) app.UI {
	chosen := func(app.Event) {
		if files := byID(id).Get("files"); files.Length() > 0 {
			open(files.Index(0))
			byID(id).Set("value", "") // So that the same file can be chosen again.
		}
	}
	return div("slot",
		p.button(label, func() { byID(id).Call("click") }),
		app.Input().ID(id).Type("file").Accept(accept).Hidden(true).OnChange(p.on(chosen)),
	)
}

func acceptFiles(_ app.Context, e app.Event) {
	if e.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() {
		e.PreventDefault()
	}
}

// onDrop takes a C source or a file of cases, wherever on the page it lands.
func (p *page) onDrop(e app.Event) {
	files := e.Get("dataTransfer").Get("files")
	if files.Length() == 0 {
		return
	}
	e.PreventDefault()
	file := files.Index(0)
	name := file.Get("name").String()
	if files.Length() > 1 {
		p.say("One file at a time: only " + name + " is opened.")
	}
	if e.Get("target").Equal(byID(sourceID)) {
		p.openSource(file)
	} else {
		p.openFile(file)
	}
}

// openFile takes a C source or a file of cases, and goes to where it shows.
func (p *page) openFile(file app.Value) {
	if ext := strings.ToLower(path.Ext(file.Get("name").String())); ext == ".c" || ext == ".cpp" {
		p.openSource(file)
		jumpTo("check")
	} else {
		p.openCases(file)
		reveal(byID(textID))
	}
}

func (p *page) openCases(file app.Value) {
	n := p.work.N()
	p.read(file.Get("size").Int(), true, p.replace, func(pause func(int) bool) (*work.Document, error) {
		content, err := readFile(file)
		return work.ReadFile(content, n, pause), err
	})
}

// readText reads a text and hands it to use: at once if it is small.
func (p *page) readText(content string, use func(*work.Document)) {
	n := p.work.N()
	if len(content) <= work.MaxEditable {
		p.reading = nil
		use(work.Read(content, n, nil))
		return
	}
	p.read(len(content), false, use, func(pause func(int) bool) (*work.Document, error) {
		return work.Read(content, n, pause), nil
	})
}

// read runs parse in the background. The wasm shares the page's only thread,
// so parse must pause for frames to be drawn.
func (p *page) read(size int, thenSlide bool, use func(*work.Document), parse func(pause func(int) bool) (*work.Document, error)) {
	if size > work.MaxText {
		p.inputFault = sentence(work.ErrTooLarge)
		return
	}
	r := &reading{total: size, thenSlide: thenSlide}
	p.reading, p.inputFault = r, ""
	lastPause, redraw := time.Now(), p.throttledUpdate()
	pause := func(done int) bool {
		if time.Since(lastPause) > 10*time.Millisecond {
			r.done = done
			redraw()
			time.Sleep(time.Millisecond)
			lastPause = time.Now()
		}
		return p.reading == r
	}
	p.ctx.Async(func() {
		d, err := parse(pause)
		p.later(func() {
			if p.reading != r {
				return
			}
			p.reading = nil
			if err != nil {
				p.inputFault = sentence(err)
				return
			}
			if use(d); r.thenSlide {
				p.slide()
			}
		})
	})
}

// throttledUpdate returns a function that renders the page, a few times a
// second at most.
func (p *page) throttledUpdate() func() {
	var last time.Time
	return func() {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			p.Update()
		}
	}
}
