package programview

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// A rehearsal checks the starter code while the student types, and shows nothing
// of the result. Their first check then finds the compiler stored and started,
// and their headers of C++ precompiled.
type rehearsal struct {
	isWanted  bool                 // enough to download the compiler for it
	done      map[source.File]bool // or made needless by a real check
	isPlanned bool
}

// rehearsalFor returns the starter code, with the headers of C++ that a program starts with.
func rehearsalFor(program source.File) source.File {
	const start = 4 << 10 // bytes
	program.Text = program.Text[:min(len(program.Text), start)]
	var text strings.Builder
	for _, header := range program.LibraryHeaders() {
		text.WriteString("#include <" + header + ">\n")
	}
	return source.File{Text: text.String() + starterCode}
}

// prepare rehearses now, and downloads what that needs unless the browser asks to save data.
func (j *jobs) prepare() {
	j.rehearsal.isWanted = browser.HasCompiler()
	clear(j.rehearsal.done)
	j.rehearse()
}

// rehearseSoon lets a check that follows right on a paste go first.
func (j *jobs) rehearseSoon() {
	if j.rehearsal.isPlanned {
		return
	}
	j.rehearsal.isPlanned = true
	j.Context.After(2*time.Second, func(app.Context) {
		j.rehearsal.isPlanned = false
		j.rehearse()
	})
}

func (j *jobs) rehearse() {
	file := rehearsalFor(j.Program.Source())
	mayDownload := !browser.SavesData() && (j.rehearsal.isWanted || j.compiler.hasAllFor(source.File{}))
	isDue := j.running == nil && !j.rehearsal.done[file]
	if isDue && (mayDownload || j.compiler.hasAllFor(file)) {
		j.rehearsal.done[file] = true
		j.start(&task{Request: job.Request{File: file}})
	}
}
