package main

import (
	"fmt"
	"hash/crc32"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// link opens a link as a scratch copy, and shows the ways out of that.
type link struct {
	*ui.Host
	desk  *work.Desk
	check func() // the program that shows
	leave func() // for the same view without the link

	isOpen bool
	fault  fact.Fact
}

// open takes the text of a link, or "" to close the one that is open.
func (l *link) open(text string) {
	if l.isOpen {
		l.isOpen = false
		l.desk.Clear()
	}
	if work.IsHelp(text) {
		l.openHelp(text)
		return
	}
	cases, err := work.ParseLink(text)
	l.fault, l.isOpen = fact.From(err), cases != nil
	if l.isOpen {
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
	l.desk.Lay(work.Scratch(storageFor(help.Link()), []judge.Case{help.Case}, help.Program))
	if work.AsksForReplay(fragment) && !browser.SavesData() {
		l.check()
	}
}

func (l *link) keep() {
	l.desk.Own.Keep(l.desk.Work)
	l.leave()
}

func (l *link) render() app.UI {
	return ui.Div("stack above",
		ui.When(!l.fault.IsZero(), func() app.UI {
			return ui.Div("remark error", ui.Text("", ui.Tell(l.fault)).Role("alert"), l.Button(ui.Say("dismiss"), l.leave))
		}),
		ui.When(l.isOpen, func() app.UI {
			return ui.Div("remark note",
				ui.Text("", ui.Say("link.scratch")),
				ui.Div("buttons", l.Button(ui.Say("link.back"), l.leave), l.Button(ui.Say("link.keep"), l.keep)),
			)
		}),
	)
}
