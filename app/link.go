package main

import (
	"fmt"
	"hash/crc32"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// link opens share links, and shows the way back from one.
type link struct {
	*host
	workspace *workspace
	inAddress bool // is a link to cases
	isHelping bool // a link's program shows
	fault     fact.Fact
}

func (l *link) handle(a browser.Action) {
	if a.Kind != browser.Linked {
		return
	}
	if l.isHelping {
		l.isHelping = false
		l.giveBack()
	}
	if work.IsHelp(a.Target) {
		l.openHelp(a.Target)
		return
	}
	cases, err := work.ParseLink(a.Target)
	if l.fault, l.inAddress = fact.From(err), cases != nil; l.inAddress {
		l.Cases.Visit(cases)
	} else if l.Cases.Visiting() { // The browser's Back button may have left a link.
		l.Cases.EndVisit()
	}
}

func (l *link) openHelp(fragment string) {
	help, err := work.ParseHelp(fragment)
	l.fault, l.inAddress, l.isHelping = fact.From(err), false, err == nil
	if err != nil {
		return
	}
	l.borrow(work.Borrow(browser.Storage{Visit: fmt.Sprintf(" link %08x", crc32.ChecksumIEEE([]byte(help.Link())))}, help))
	if work.AsksForReplay(fragment) && !browser.SavesData() {
		l.workspace.checkNow()
	}
}

// update takes a link out of the address once the cases are no longer its own,
// or a reload would bring them back.
func (l *link) update() {
	if l.inAddress && !l.Cases.Visiting() {
		l.inAddress = false
		browser.DropFragment()
	}
}

func (l *link) keep() {
	l.own.Keep(l.Work)
	l.isHelping = false
	l.giveBack()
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
		when(l.Work != l.own, func() app.UI {
			return div("remark note",
				text("", say("link.borrowed")),
				when(l.isHelping, func() app.UI { return l.button(say("link.keep-cases"), l.keep) }),
			)
		}),
		when(l.Cases.Visiting(), func() app.UI {
			return div("remark note", text("", say("link.visiting")), l.button(say("link.back"), l.Cases.EndVisit))
		}),
		when(l.Cases.Away(), func() app.UI {
			return div("remark note", text("", say("link.away")), div("buttons", l.button(say("link.back"), l.Cases.EndVisit), l.button(say("link.stay"), l.Cases.StayAway)))
		}),
	)
}

// renderHelping renders what stands above a link's program.
func (l *link) renderHelping() app.UI {
	return when(l.isHelping, func() app.UI {
		return div("remark note",
			text("", say("link.helping")),
			div("buttons", l.button(say("link.back"), func() { browser.GoTo("") }), l.button(say("link.keep-program"), l.keep)),
		)
	})
}
