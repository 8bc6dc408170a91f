package main

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/page/boardview"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/classview"
	"slide2048/internal/page/programview"
)

// receiverOf returns the id of the field that takes a file which was opened or dropped, and that field's view.
func receiverOf(a browser.Action) (id string, owner view) {
	_, isProgram := source.LanguageOf(a.File.Name)
	switch {
	case a.Target == classview.GradebookID:
		return classview.GradebookID, classView
	case a.Target == programview.PickerID || isProgram:
		return programview.SourceID, programView
	case a.Target == boardview.OutputID:
		return boardview.OutputID, boardView
	}
	return boardview.TextID, boardView
}
