package main

import (
	"strconv"
	"strings"

	"slide2048/internal/work"
)

// Fields are uncontrolled: go-app trims a value that it renders, which would
// eat the space a student has just typed. This file sets values directly, and
// only when they differ from what the student sees.

// The ids of the fields. N and the cells get theirs from fieldID.
const (
	textID   = "text"
	caseID   = "case"
	outputID = "output"
	sourceID = "source"
)

func fieldID(i int) string { return "field-" + strconv.Itoa(i) }

func (p *page) showFields() {
	for i, value := range p.work.Fields {
		p.showField(fieldID(i), value)
	}
	view, _ := p.work.View()
	p.showField(textID, view)
	p.showField(caseID, strconv.Itoa(p.work.Selected+1))
	p.showField(outputID, p.work.Output)
	p.showField(sourceID, p.work.Source)
}

func (p *page) showField(id, value string) {
	if p.shown[id] == value {
		return
	}
	p.shown[id] = value
	if strings.HasPrefix(value, "\uFEFF") {
		value = "\uFEFF" + value // One is dropped on the way to JavaScript.
	}
	byID(id).Set("value", value)
}

// typed returns what the student has put into a field.
func (p *page) typed(id string) string {
	p.shown[id] = byID(id).Get("value").String()
	return p.shown[id]
}

// adoptEarlyInput takes over what was typed before the wasm arrived. It was
// typed over the opening sample, so saved cases move to Undo.
func (p *page) adoptEarlyInput() {
	edits := shell().Call("handOver")
	restarted := false
	for n := range edits.Length() {
		id := edits.Index(n).String()
		value := byID(id).Get("value").String()
		if id == outputID {
			p.work.Output += value
			continue
		}
		if id == sourceID {
			p.work.ReplaceSource(value)
			continue
		}
		if opening := work.New(); !restarted && (p.work.Text != opening.Text || p.work.Fields != opening.Fields) {
			p.work.Replace(opening.Document)
		}
		restarted = true
		for i := range p.work.Fields {
			if id == fieldID(i) {
				p.typeField(i, value)
			}
		}
		if id == textID && len(value) > work.MaxText {
			p.inputFault = sentence(work.ErrTooLarge)
		} else if id == textID {
			p.work.Type(value)
		}
	}
}
