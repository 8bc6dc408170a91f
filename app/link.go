package main

import (
	"fmt"
	"hash/crc32"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// link opens a link as a scratch copy, and shows the ways out of that.
type link struct {
	*host
	workspace *workspace
	isOpen    bool
	fault     fact.Fact
}

func (l *link) handle(a browser.Action) {
	if a.Kind != browser.Linked {
		return
	}
	l.close()
	if work.IsHelp(a.Target) {
		l.openHelp(a.Target)
		return
	}
	cases, err := work.ParseLink(a.Target)
	l.fault = fact.From(err)
	if cases != nil {
		l.isOpen, l.Work = true, work.Scratch(storageFor(work.Link(cases)), cases, l.Program.Source())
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
	l.borrow(work.Scratch(storageFor(help.Link()), []judge.Case{help.Case}, help.Program))
	if work.AsksForReplay(fragment) && !browser.SavesData() {
		l.workspace.checkNow()
	}
}

func (l *link) close() {
	if l.isOpen {
		l.isOpen = false
		l.giveBack()
	}
}

func (l *link) keep() {
	l.own.Keep(l.Work)
	l.close()
	browser.DropFragment()
}

func (l *link) dismiss() {
	l.fault = fact.Fact{}
	browser.DropFragment()
}

func (l *link) render() app.UI {
	return div("stack above",
		when(!l.fault.IsZero(), func() app.UI {
			return div("remark error", text("", tell(l.fault)).Role("alert"), l.button(say("dismiss"), l.dismiss))
		}),
		when(l.isOpen, func() app.UI {
			return div("remark note",
				text("", say("link.scratch")),
				div("buttons", l.button(say("link.back"), func() { browser.GoTo("") }), l.button(say("link.keep"), l.keep)),
			)
		}),
	)
}
