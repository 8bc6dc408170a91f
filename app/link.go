package main

import (
	"fmt"
	"hash/crc32"

	"slide2048/internal/page/programview"
	"slide2048/internal/page/ui"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// link opens a link as a scratch copy, and shows the ways out of that.
type link struct {
	*ui.Host
	desk    *work.Desk
	program *programview.View
	isOpen  bool
	fault   fact.Fact
}

func (l *link) open(fragment string) {
	l.close()
	if work.IsHelp(fragment) {
		l.openHelp(fragment)
		return
	}
	cases, err := work.ParseLink(fragment)
	l.fault = fact.From(err)
	if cases != nil {
		l.isOpen = true
		l.desk.Lay(work.Scratch(storageFor(work.Link(cases)), cases, l.desk.Program.Source()))
	}
}

func storageFor(link string) browser.Storage {
	return browser.Storage{Visit: fmt.Sprintf(" link %08x", crc32.ChecksumIEEE([]byte(link)))}
}

func (l *link) openHelp(fragment string) {
	help, err := work.ParseHelp(fragment)
	l.fault, l.isOpen = fact.From(err), err == nil
	if err != nil {
		return
	}
	l.AfterRender(func() { browser.JumpTo(programID) })
	l.desk.Lay(work.Scratch(storageFor(help.Link()), []judge.Case{help.Case}, help.Program))
	if work.AsksForReplay(fragment) && !browser.SavesData() {
		l.program.CheckNow()
	}
}

func (l *link) close() {
	if l.isOpen {
		l.isOpen = false
		l.desk.Clear()
	}
}

func (l *link) keep() {
	l.desk.Own.Keep(l.desk.Work)
	l.close()
	browser.DropFragment()
}

func (l *link) dismiss() {
	l.fault = fact.Fact{}
	browser.DropFragment()
}

func (l *link) render() app.UI {
	return ui.Div("stack above",
		ui.When(!l.fault.IsZero(), func() app.UI {
			return ui.Div("remark error", ui.Text("", ui.Tell(l.fault)).Role("alert"), l.Button(ui.Say("dismiss"), l.dismiss))
		}),
		ui.When(l.isOpen, func() app.UI {
			return ui.Div("remark note",
				ui.Text("", ui.Say("link.scratch")),
				ui.Div("buttons", l.Button(ui.Say("link.back"), func() { browser.GoTo("") }), l.Button(ui.Say("link.keep"), l.keep)),
			)
		}),
	)
}
