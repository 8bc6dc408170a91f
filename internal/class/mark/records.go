package mark

import (
	"encoding/json"
	"errors"
	"strings"

	"slide2048/internal/text/fact"
)

// This file is the format of a stored class; docs/formats.md describes it.

const version = 2

// Errors of Open.
var (
	ErrOlder   = errors.New("the class needs Upgrade")
	ErrNewer   = fact.NewError("class.stored.newer")
	ErrDamaged = fact.NewError("class.stored.damaged")
)

// Records are texts by their keys. Each says one thing, and none counts or lists the
// others. So an action writes only its own, and two tabs cannot undo each other's work.
type Records map[string]string

type head struct{ Version int }

// The keys of which a class has one at most.
const (
	headKey     = "class"
	layoutKey   = "layout"
	upgradedKey = "upgraded"
	aloneKey    = "alone"

	// SentencesKey is that of all that the checker can say. With it, a class can be read without the compiler, and by any later release.
	SentencesKey = "sentences"
)

// The first words of the other keys. Each Field is one too.
const (
	uploadKind  = "upload"
	sourceKind  = "source"
	resultKind  = "result"
	mendKind    = "mend"
	pointsKind  = "points"
	severalKind = "several"
)

// The texts of a record that answers a question.
const (
	yes = "yes"
	no  = "no"
)

func keyOf(kind, name string) string { return kind + " " + name }

func kindOf(key string) string {
	kind, _, _ := strings.Cut(key, " ")
	return kind
}

// Put adds a value that is made of strings and numbers, and so always encodes.
func (r Records) Put(key string, value any) {
	text, _ := json.Marshal(value)
	r[key] = string(text)
}

// Get reads a value.
func (r Records) Get(key string, value any) error { return json.Unmarshal([]byte(r[key]), value) }
