//go:build js

package main

import (
	"bytes"
	"io"
	"syscall/js"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
)

// findClass returns a mark for each program, and for each student without one.
func findClass() []mark.Mark {
	var uploads []class.Upload
	for list, i := host.Call("uploads"), 0; i < list.Length(); i++ {
		file := list.Index(i).Get("file")
		uploads = append(uploads, class.Upload{Path: list.Index(i).Get("path").String(), Size: int64(file.Get("size").Float()), ReaderAt: blob{file}})
	}
	c, marks := class.FromUploads(uploads), []mark.Mark{}
	for _, s := range c.Submissions {
		marks = append(marks, mark.Open(s.Name, s.Student, s.Content, s.Err))
	}
	for _, s := range c.NoSource {
		marks = append(marks, mark.WithoutSource(s.Name, s.Student))
	}
	return marks
}

// A blob is read piece by piece, so that a large archive takes no memory.
type blob struct{ js.Value }

func (b blob) ReadAt(p []byte, offset int64) (int, error) {
	piece := host.Call("readSlice", b.Value, offset, len(p))
	if !piece.Truthy() {
		return 0, fact.NewError("file.unreadable", b.Get("name").String())
	}
	if n := js.CopyBytesToGo(p, piece); n < len(p) {
		return n, io.EOF
	}
	return len(p), nil
}

func export(request job.Request) ([]byte, error) {
	var file bytes.Buffer
	if request.Feedback != "" {
		err := class.WriteFeedback(&file, request.Marks, request.Feedback)
		return file.Bytes(), err
	}
	file.WriteString(class.CSVHeader)
	for _, m := range request.Marks {
		if err := class.WriteCSV(&file, m); err != nil {
			return nil, err
		}
	}
	return file.Bytes(), nil
}
