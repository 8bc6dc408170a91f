package main

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
)

// receiverOf returns the id of the field that takes a file which was opened or dropped, or "" for any other action.
func receiverOf(a browser.Action) string {
	_, isProgram := source.LanguageOf(a.File.Name)
	switch {
	case a.Kind != browser.Opened:
		return ""
	case a.Target == gradebookID:
		return gradebookID
	case a.Target == sourcePickerID || isProgram:
		return sourceID
	case a.Target == outputID:
		return outputID
	}
	return textID
}
