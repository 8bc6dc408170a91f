package history

import (
	"bytes"
	"encoding/json"
	"slices"
	"sort"

	"slide2048/internal/text/fact"
)

// This file is version 2 of the stored format; docs/formats.md describes it.
// No field may be named expiresAt: go-app deletes values that have one.

const (
	// Version is that of the format which is written.
	Version = 2

	// storedBytes bounds a stored history. Browsers give a whole origin about 5 MB.
	storedBytes = 600 << 10
)

type header struct {
	Version int      `json:"version"`
	At      int      `json:"at"`
	Omitted Omission `json:"omitted,omitzero"`
}

// An Omission is a present that was too large to store.
type Omission struct {
	Large bool   `json:"large"`
	File  string `json:"file,omitzero"`
}

// Why a stored value cannot be read.
var (
	ErrDamaged = fact.NewError("notice.damaged-save")
	ErrNewer   = fact.NewError("notice.newer-save")
)

// loadStored takes in the stored history, if another tab or visit has changed it.
func (l *Ledger[T]) loadStored() Omission {
	stored := l.storage.Get(l.part.Key)
	if stored == l.seen {
		return Omission{}
	}
	l.seen = stored
	head, theirs, err := decode[T](stored)
	if err != nil {
		for i := range l.steps {
			l.steps[i].shared = false
		}
		l.changed, l.wasCleared = true, stored == ""
		if stored != "" {
			l.setAside(l.part.Key, stored, err)
		}
		return Omission{}
	}
	l.merge(theirs)
	return head.Omitted
}

// setAside keeps a value that cannot be read, because someone may want to rescue it.
func (l *Ledger[T]) setAside(key, stored string, cause error) {
	_ = l.storage.Set(key+" unreadable", stored) // A full storage shows at the next save.
	l.Notice = Notice{Fact: fact.From(cause), IsError: true}
}

func decode[T State[T]](stored string) (header, series[T], error) {
	var s struct {
		header
		Steps []Step[T] `json:"steps"`
	}
	err := json.Unmarshal([]byte(stored), &s)
	switch {
	case s.Version > Version:
		return header{}, series[T]{}, ErrNewer
	case err != nil || s.Version != Version || s.At < 0 || s.At >= len(s.Steps):
		return header{}, series[T]{}, ErrDamaged
	}
	for i := range s.Steps {
		s.Steps[i].shared = true
	}
	return s.header, series[T]{s.Steps, s.At}, nil
}

// store writes the history if it has changed, or at least its present.
func (l *Ledger[T]) store() {
	if !l.changed {
		return
	}
	if l.wasCleared {
		l.wasCleared = false
		defer l.part.Cleared()
	}
	l.Refused = 0
	for _, room := range []int{storedBytes, 0} {
		kept := l.stepsWithin(room)
		value := l.encode(kept)
		if l.storage.Set(l.part.Key, value) == nil {
			for i := range l.steps {
				l.steps[i].shared = slices.Contains(kept, i) && !l.steps[i].isPrivate()
			}
			l.seen, l.changed = value, false
			return
		}
		l.Refused++
	}
}

// stepsWithin returns the indexes of the steps to store: the one that a reload
// opens on, and as many as there is room for, the nearest first.
func (l *Ledger[T]) stepsWithin(room int) []int {
	own := l.own()
	kept := []int{own}
	room -= len(l.steps[own].encode())
	for distance := 1; distance < len(l.steps); distance++ {
		for _, i := range [...]int{own - distance, own + distance} {
			// Of a large file, only output typed beside it would be missed.
			if i < 0 || i >= len(l.steps) || l.steps[i].isPrivate() && l.steps[i].Change != OutputEntry {
				continue
			}
			if s := &l.steps[i]; s.State.Storable().Size() <= room && len(s.encode()) <= room {
				kept, room = append(kept, i), room-len(s.encode())
			}
		}
	}
	sort.SliceStable(kept, func(i, j int) bool { return kept[i] < kept[j] })
	return kept
}

func (l *Ledger[T]) encode(kept []int) string {
	head := mustEncode(header{Version: Version, At: slices.Index(kept, l.own()), Omitted: l.Present().Omission()})
	steps := make([][]byte, len(kept))
	for n, i := range kept {
		steps[n] = l.steps[i].encode()
	}
	return string(head[:len(head)-1]) + `,"steps":[` + string(bytes.Join(steps, []byte(","))) + "]}"
}

func (s *Step[T]) encode() []byte {
	if s.encoded == nil {
		s.encoded = mustEncode(Step[T]{Change: s.Change, State: s.State.Storable()})
	}
	return s.encoded
}

func mustEncode(value any) []byte {
	text, _ := json.Marshal(value) // Strings and numbers always encode.
	return text
}

// loadVersion1 starts the history from a save of that version, if there is one.
func (l *Ledger[T]) loadVersion1() {
	const key = ""
	stored := l.storage.Get(key)
	if stored == "" {
		return
	}
	l.changed = true
	states, err := l.part.Migrate(stored)
	if err != nil {
		l.setAside(key, stored, err)
		return
	}
	l.steps, l.at = nil, len(states)-1
	for _, s := range states {
		l.steps = append(l.steps, Step[T]{Change: Migration, State: s})
	}
}
