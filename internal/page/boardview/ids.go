package boardview

import (
	"strconv"

	"slide2048/internal/page/work"
)

// The ids that the page's shell needs. The scripts in web/boot know them too.
const (
	TextID   = "text"
	OutputID = "output"
	SlideID  = "slide"
	FaultsID = "text-faults"
)

const (
	resultID  = "result"
	answersID = "answers"
	mendID    = "mend"
	notesID   = "notes"
	stepsID   = "steps"
	rulesID   = "rules"
)

// FieldID returns the id of N or a cell.
func FieldID(f work.Field) string { return "field-" + strconv.Itoa(int(f)) }
