package programview

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// A warmUp checks the starter code while the student types, and shows nothing
// of the result. Their first check then finds the compiler stored and started,
// and their headers of C++ precompiled.
type warmUp struct {
	isWanted  bool                 // the student has opened the view, so the compiler may be downloaded for it
	done      map[source.File]bool // the files that have had their warm-up, or a real check in its place
	isPlanned bool                 // a timer is about to start one
}

// warmUpFileFor returns the starter code, with the headers of C++ that a program starts with.
func warmUpFileFor(program source.File) source.File {
	const start = 4 << 10 // bytes
	program.Text = program.Text[:min(len(program.Text), start)]
	var text strings.Builder
	for _, header := range program.LibraryHeaders() {
		text.WriteString("#include <" + header + ">\n")
	}
	return source.File{Text: text.String() + starterCode}
}

// prepare warms up now, and downloads what that needs unless the browser asks to save data.
func (j *jobs) prepare() {
	j.warmUp.isWanted = browser.HasCompiler()
	clear(j.warmUp.done)
	j.warmUpIfDue()
}

// warmUpSoon lets a check that follows right on a paste go first.
func (j *jobs) warmUpSoon() {
	if j.warmUp.isPlanned {
		return
	}
	j.warmUp.isPlanned = true
	j.Context.After(2*time.Second, func(app.Context) {
		j.warmUp.isPlanned = false
		j.warmUpIfDue()
	})
}

func (j *jobs) warmUpIfDue() {
	file := warmUpFileFor(j.Program.Source())
	mayDownload := !browser.SavesData() && (j.warmUp.isWanted || j.compiler.hasAllFor(source.File{}))
	isDue := j.running == nil && !j.warmUp.done[file]
	if isDue && (mayDownload || j.compiler.hasAllFor(file)) {
		j.warmUp.done[file] = true
		j.start(&task{Request: job.Request{File: file}})
	}
}
