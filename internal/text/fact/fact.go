// Package fact is how logic tells what it has found, in no language. Package
// words has a sentence for each kind of fact.
package fact

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Fact is something to tell a user. The zero Fact tells nothing.
type Fact struct {
	Kind Kind
	Args []string // numbers, names and the user's own text; never a phrase
}

// Of returns a fact. A test in package words finds every such call, and holds
// each language to it.
func Of(kind Kind, args ...any) Fact {
	f := Fact{Kind: kind}
	for _, arg := range args {
		f.Args = append(f.Args, fmt.Sprint(arg))
	}
	return f
}

// List writes numbers one after the other.
func List(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, separator)
}

// IsZero reports whether there is nothing to tell.
func (f Fact) IsZero() bool { return f.Kind == "" }

// First returns the first of some facts that tells something.
func First(facts ...Fact) Fact {
	for _, f := range facts {
		if !f.IsZero() {
			return f
		}
	}
	return Fact{}
}

// Is reports whether the fact is of one of the kinds, or in its family.
func (f Fact) Is(kinds ...Kind) bool {
	return slices.ContainsFunc(kinds, func(kind Kind) bool { return strings.HasPrefix(string(f.Kind)+".", string(kind)+".") })
}

// Equal reports whether two facts tell the same.
func (f Fact) Equal(other Fact) bool { return f.Kind == other.Kind && slices.Equal(f.Args, other.Args) }

// Identifier returns the name of the variable or function that a fact is about, which is
// its first argument. It returns "" for a fact that has no arguments.
func (f Fact) Identifier() string {
	if len(f.Args) == 0 {
		return ""
	}
	return f.Args[0]
}

func (f Fact) String() string { return string(f.Kind) + "(" + strings.Join(f.Args, ", ") + ")" }

// An Error is a fact that stops something.
type Error struct{ Fact }

// NewError is Of for an error.
func NewError(kind Kind, args ...any) error { return &Error{Of(kind, args...)} }

func (e *Error) Error() string { return e.String() }

// From returns the fact behind an error, which may be nil. An error that has
// none, such as the browser's own, is passed on as it is.
func From(err error) Fact {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Fact
	} else if err != nil {
		return Of("error.unexpected", err)
	}
	return Fact{}
}
