package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/work"
)

// This file keeps work in the browser's storage, and in share links.

type keepState struct {
	saved        string // the work as last loaded or stored
	storageFault string
	linkInURL    bool
}

const storageRefused = "This browser's storage is blocked or full, so your work will not survive a reload. Everything else works."

func storage() app.Value { return app.Window().Get("localStorage") }

func storageKey() string { return shell().Get("storageKey").String() }

func (p *page) load() {
	p.work = work.New()
	var stored app.Value
	if try(func() { stored = storage().Call("getItem", storageKey()) }) != nil || shell().Get("storageBlocked").Truthy() {
		p.storageFault = storageRefused
	} else if stored.Truthy() {
		if loaded, err := work.Load(stored.String()); err == nil {
			p.work = loaded
		} else {
			p.notice = sentence(err) + " The page has started afresh."
			// The next change overwrites it, and someone may want to rescue it.
			_ = try(func() { storage().Call("setItem", storageKey()+" unreadable", stored) })
		}
	}
	p.saved = p.work.Save()
}

// save stores only what has changed here, because another tab may be open too.
func (p *page) save() {
	base, latest := p.saved, p.work.Save()
	if latest == base {
		return
	}
	err := try(func() {
		merged := latest
		if stored := storage().Call("getItem", storageKey()); stored.Truthy() && stored.String() != base {
			merged = work.Merge(base, latest, stored.String())
		}
		storage().Call("setItem", storageKey(), merged)
	})
	if err != nil {
		p.storageFault = storageRefused
		return
	}
	p.saved, p.storageFault = latest, ""
}

// OnNav opens a share link, on load or when only the fragment has changed.
func (p *page) OnNav(ctx app.Context) {
	switch cases, err := work.ParseLink(ctx.Page().URL().Fragment); {
	case err != nil:
		p.notice = sentence(err)
	case cases != nil:
		p.work.Visit(cases)
		p.notice, p.linkInURL = "", true
	case p.work.Visiting: // The browser's Back button has left the link.
		p.undo()
	}
	p.commit()
}

// leaveLink takes a link out of the address once the cases are no longer its
// own, or a reload would bring them back.
func (p *page) leaveLink() {
	if p.linkInURL && !p.work.Visiting {
		p.linkInURL = false
		url := *p.ctx.Page().URL()
		url.Fragment = ""
		p.ctx.Page().ReplaceURL(&url)
	}
}

func (p *page) renderVisit() app.UI {
	return div("note", text("", "These cases came from a link. Your own work is kept."), p.button("Back to my work", p.undo))
}

func (p *page) share() {
	switch _, valid := p.work.Current(); {
	case !valid:
		p.slide()
		p.say("Correct the input first, then share it.")
	case len(p.work.Cases) > work.MaxLinkCases:
		p.inputFault = fmt.Sprintf("A link holds at most %d cases, and there are %d. Send the file instead.", work.MaxLinkCases, len(p.work.Cases))
	default:
		url := *p.ctx.Page().URL()
		url.RawQuery, url.Fragment = "", work.Link(p.work.Cases)
		p.copy("a link to the cases", url.String())
	}
}
