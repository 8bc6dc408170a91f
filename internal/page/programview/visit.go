package programview

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
)

// This file is what the class view needs, to show a student's program.

// Open shows a program as a scratch copy, and checks it.
func (v *View) Open(file source.File, c judge.Case) {
	v.Lay(work.Scratch(work.NoStorage{}, []judge.Case{c}, file))
	if file.Text != "" {
		v.CheckNow()
	}
}

// Close shows one's own work again.
func (v *View) Close() { v.Clear() }

// Source returns the program as it is now.
func (v *View) Source() source.File { return v.Program.Source() }

// Replace takes another program, and checks it.
func (v *View) Replace(file source.File) {
	v.Program.Replace(history.OpeningFile, file)
	v.CheckNow()
}

// LastCheck returns what was last found, and of which version of the program; or nil.
func (v *View) LastCheck() (*report.Finding, source.File) {
	if f := v.checker.finding; f != nil {
		return &f.Finding, f.file
	}
	return nil, source.File{}
}
