package native

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"

	"slide2048/internal/examine"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds the variable that was never set. The compiler's warnings only
// name suspects: one is blamed if setting it, and nothing else, changes the run.

const maxSuspects = 2 // Each costs a build, and a run for every case.

// unsetWarning matches the variable's name. The warning is at its read, and has a note at its declaration.
var unsetWarning = regexp.MustCompile(`^(?:variable )?'(\w+)(?:\[.*)?' .*\[-W(?:maybe-)?uninitialized\]$`)

// zeroed builds the variant UnsetIsZero.
func (w workshop) zeroed(ctx context.Context) (examine.Runner, error) {
	command, printed, err := w.build(ctx, w.mainFile(), "zeroed", zeros, "-w")
	if err != nil {
		return nil, err
	} else if command == nil {
		return nil, fmt.Errorf("the program did not compile a second time: %s", gist(printed))
	}
	return command.runCase, nil
}

// A suspect is a variable, and the program in which it starts at 0.
type suspect struct {
	remark source.Remark
	mended Command
}

func (w workshop) suspects(ctx context.Context, warnings []message.Diagnostic) (found []suspect) {
	warnings = slices.DeleteFunc(slices.Clone(warnings), func(d message.Diagnostic) bool {
		return d.Line == 0 || len(d.Notes) == 0 || !unsetWarning.MatchString(d.Text)
	})
	for i, warning := range warnings[:min(len(warnings), maxSuspects)] {
		variable, name := unsetWarning.FindStringSubmatch(warning.Text)[1], fmt.Sprint("mended", i)
		file := name + string(w.language)
		// A suspect that cannot be tried, such as an array of variable length, goes free.
		if code, ok := initialise([]byte(w.unit.Code), variable, warning.Notes[0].Line); ok && w.write(file, code) == nil {
			if mended, _, _ := w.build(ctx, file, name, garbage, "-w"); mended != nil {
				found = append(found, suspect{source.Remark{Line: warning.Line, Fact: fact.Of(fact.UnsetVariable, variable)}, *mended})
			}
		}
	}
	return found
}

// initialise returns the code with a value for the variable that is declared on a line.
func initialise(code []byte, name string, line int) (_ []byte, ok bool) {
	lines := bytes.SplitAfter(code, []byte("\n"))
	if line < 1 || line > len(lines) {
		return nil, false
	}
	text := lines[line-1]
	at := regexp.MustCompile(`\b` + name + `\s*(?:\[[^\]]*\]\s*)*[,;]`).FindIndex(text)
	if at == nil {
		return nil, false
	}
	lines[line-1] = slices.Concat(text[:at[1]-1], []byte(" = {0}"), text[at[1]-1:])
	return bytes.Join(lines, nil), true
}

// blamingUnset returns a runner of plain that fills in Outcome.Unset.
func (w workshop) blamingUnset(ctx context.Context, plain Command, warnings []message.Diagnostic) examine.Runner {
	suspects := w.suspects(ctx, warnings)
	return func(ctx context.Context, run examine.Run) (report.Outcome, error) {
		outcome, err := plain.runCase(ctx, run)
		if err != nil {
			return outcome, err
		}
		run.Hurried = true
		for _, s := range suspects {
			mended, err := s.mended.runCase(ctx, run)
			if err != nil {
				return outcome, err
			}
			if mended.Fault != judge.TimeLimit && (mended.Fault != outcome.Fault || mended.Output != outcome.Output) {
				outcome.Unset = s.remark
				break
			}
		}
		return outcome, nil
	}
}
