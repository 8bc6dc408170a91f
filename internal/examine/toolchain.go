package examine

import (
	"context"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/text/fact"
)

// A Toolchain compiles programs: as processes for the command, and into
// WebAssembly for the page. An error is never the student's.
type Toolchain interface {
	// Build compiles the file's bytes under the name "main.c" or "main.cpp".
	Build(ctx context.Context, file source.File, language source.Language) (Build, error)
}

// A Limit is the error for a program that a judge could run, and the toolchain cannot.
type Limit struct{ source.Remark }

// LimitAt returns a Limit. Its line may be 0.
func LimitAt(line int, why fact.Fact) error { return &Limit{source.Remark{Line: line, Fact: why}} }

func (l *Limit) Error() string { return l.String() }

// A Build is the result of compiling.
type Build struct {
	Diagnostics []message.Diagnostic // the messages of the compiler and the linker
	Remarks     []source.Remark      // from what the toolchain knows of the code besides
	Program     Executable           // the zero one if the file does not compile
}

// An Executable is a program that has been built, and can be run.
type Executable struct {
	Run      Runner
	Variants []Variant    // those that Run knows, besides Plain
	Cases    []judge.Case // to judge it on; nil for the whole suite
	Budget   int          // of steps, for all the runs of a check; 0 for any number
	Parallel int          // runs at once; 0 means 1

	// These are nil if it cannot be watched at work.
	Sites     *monitor.Map
	Record    record.Recorder
	Muted     func(lines []int) Executable                 // drops what those lines print
	WithEdits func() (Executable, []catalogue.Edit, error) // builds it again, to run with any of them
	Switched  func(monitor.Switches) Executable            // has those edits turned on in its records
}

func (p Executable) cases() []judge.Case {
	if p.Cases == nil {
		return suite.Cases()
	}
	return p.Cases
}

// A Runner runs a program once. An error means that it could not be run.
type Runner func(context.Context, Run) (report.Outcome, error)

// A Run asks for one run of a program.
type Run struct {
	Case    judge.Case
	Typed   *string // to read in the place of the case, whose N then only sets the time limit; may be nil
	Variant Variant
	Hurried bool           // give up far sooner than at the time limit
	Board   *record.Layout // to look at, in a program that can be watched; may be nil

	// These are for an edited program.
	Switches monitor.Switches
	Steps    int // after which to give up
}

// Input returns what the program gets to read.
func (r Run) Input() string {
	if r.Typed != nil {
		return *r.Typed
	}
	return r.Case.String()
}

// A Variant is a way to fill in what C leaves to chance.
type Variant int

// The variants.
const (
	Plain        Variant = iota // as on a judge; a variable that was never set holds garbage
	UnsetIsZero                 // such a variable holds 0
	UnsetIsOne                  // each of its bytes holds 1
	OtherGarbage                // a read outside an array finds another value than in Plain
	Watched                     // too slow for every case, but it fills in BadAccesses and a crash's line
	Unbuffered                  // Plain, but a crash loses nothing that was printed before it; every program knows it
)

// LargeLocal is the size in bytes from which a local array is blamed for a full stack. It is half of a judge's.
const LargeLocal = 4 << 20
