package main

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/page/boardview"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/classview"
	"slide2048/internal/page/programview"
)

// receiverOf returns the id of the field that takes a file which was opened or dropped.
func receiverOf(a browser.Action) string {
	_, isProgram := source.LanguageOf(a.File.Name)
	switch {
	case a.Target == classview.GradebookID:
		return classview.GradebookID
	case a.Target == programview.PickerID || isProgram:
		return programview.SourceID
	case a.Target == boardview.OutputID:
		return boardview.OutputID
	}
	return boardview.TextID
}
