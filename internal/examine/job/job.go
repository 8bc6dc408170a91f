// Package job is what the page and the examiner in its worker say to each other, as JSON.
package job

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// A Request asks for a program to be examined.
type Request struct {
	File  source.File
	Cases []judge.Case // to run it on instead, if there are any
	Watch *judge.Case  // to replay instead; may be nil
}

// Progress tells how far a job has come. Total is 0 if that is not known.
type Progress struct {
	Stage       fact.Fact
	Done, Total int
}

// A Reply is one of four things. An Error ends the job, and so does a Finding that is not Seeking.
// web/worker/worker.js writes replies too.
type Reply struct {
	Sentences map[string]words.Language `json:",omitzero"` // which the page lacks until then
	Progress  *Progress                 `json:",omitzero"`
	Finding   *report.Finding           `json:",omitzero"`
	Error     fact.Fact                 `json:",omitzero"`
}
