// Package job is what the page and the examiner in its worker say to each other, as JSON.
package job

import (
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// A Request asks for a program to be examined, or for a part of marking a class.
type Request struct {
	File  source.File
	Try   *string     // an input to run it on instead; may be nil
	Watch *judge.Case // a case to replay in the place of a check, or nil

	OnlyMarks bool // leaves the cause of a failure for later

	// These are for a class, in the place of a File.
	Prepare   bool           // fetches the library of C++ too, so that all of a class can be marked offline
	Find      bool           // after that, the Upload in the files that the page has handed over
	Feedback  *Feedback      // to make a Download of; may be nil
	Gradebook *sheet.Request // to make a Plan for; may be nil
}

// Feedback is what the students' pages are made from.
type Feedback struct {
	Class     mark.Records
	ForMoodle [][]string // the names of each student's files, if Moodle's worksheet has given them
	Language  string     // its tag
	Address   string     // the page's own, for links that lead back to it
}

// Progress tells how far a job has come. Total is 0 if that is not known.
type Progress struct {
	Stage       fact.Fact
	Done, Total int
}

// A Reply is one of these things. Sentences, Progress, Patience and Early do not end the job.
// web/worker/worker.js writes replies too.
type Reply struct {
	Sentences map[string]words.Language `json:",omitzero"` // the checker's, which the page lacks until then
	Progress  *Progress                 `json:",omitzero"`
	Patience  *time.Duration            `json:",omitzero"` // for a tool that now starts on the program; 0 when it has ended
	Early     *report.Finding           `json:",omitzero"` // the verdict, sent ahead while its cause is sought
	Finding   *report.Finding           `json:",omitzero"`
	Upload    mark.Records              `json:",omitzero"`
	Plan      *sheet.Plan               `json:",omitzero"`
	Download  []byte                    `json:",omitzero"`
	Error     fact.Fact                 `json:",omitzero"`
}
