//go:build js

package main

import (
	"bytes"
	"syscall/js"
	"time"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine/source"
	"slide2048/internal/page/job"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

func findUpload() mark.Records {
	post(job.Reply{Progress: &job.Progress{Stage: fact.Of("stage.unpacking")}})
	var uploads []class.Upload
	list := host.Call("uploads")
	for i := range list.Length() {
		file := list.Index(i).Get("file")
		uploads = append(uploads, class.Upload{
			Path:     list.Index(i).Get("path").String(),
			Size:     int64(file.Get("size").Float()),
			ReaderAt: &blob{Value: file},
		})
	}
	return class.FromUploads(uploads).Records(time.Now())
}

// A blob is read piece by piece, so that a large archive takes no memory.
type blob struct {
	js.Value
	piece []byte // the last one, since each read is a slow call to the browser
	start int64
}

func (b *blob) ReadAt(p []byte, offset int64) (int, error) {
	const readAhead = 256 << 10
	if offset < b.start || offset+int64(len(p)) > b.start+int64(len(b.piece)) {
		piece := host.Call("readSlice", b.Value, offset, max(len(p), readAhead))
		if !piece.Truthy() {
			return 0, fact.NewError("file.unreadable", b.Get("name").String())
		}
		b.piece, b.start = toGo(piece), offset
	}
	return bytes.NewReader(b.piece).ReadAt(p, offset-b.start)
}

func writeFeedback(request job.Feedback) ([]byte, error) {
	opened, err := mark.Open(request.Class)
	if err != nil {
		return nil, err
	}
	feedback := class.Feedback{Class: opened, Language: request.Language, ForMoodle: request.ForMoodle}
	if class.IsPublic(request.Address) {
		feedback.Link = func(p mark.CheckedFile, file source.File) string {
			return request.Address + "#" + work.Help{Case: p.CaseToShow(), Program: file}.ReplayLink()
		}
	}
	var file bytes.Buffer
	err = feedback.WriteZip(&file)
	return file.Bytes(), err
}
