package work

import (
	"bytes"
	"encoding/json"
	"slices"

	"slide2048/internal/text/fact"
)

// This file is version 2 of the stored format; docs/formats.md describes it.
// No field may be named expiresAt: go-app deletes values that have one.

const (
	savedVersion = 2

	// storedBytes bounds a stored history. Browsers give a whole origin about 5 MB.
	storedBytes = 600 << 10
)

type header struct {
	Version int      `json:"version"`
	At      int      `json:"at"`
	SumV1   uint32   `json:"sumV1"`
	Omitted omission `json:"omitted,omitzero"`
}

// An omission is a present that was too large to store.
type omission struct {
	Large bool   `json:"large"`
	File  string `json:"file,omitzero"`
}

var (
	errDamagedSave = fact.NewError("notice.damaged-save")
	errNewerSave   = fact.NewError("notice.newer-save")
)

// loadStored takes in the stored history, if another tab or visit has changed it.
func (l *ledger[T]) loadStored() omission {
	stored := l.storage.Get(l.part.key)
	if stored == l.seen {
		return omission{}
	}
	l.seen = stored
	head, theirs, err := decode[T](stored)
	if err != nil {
		for i := range l.steps {
			l.steps[i].shared = false
		}
		if stored != "" {
			l.setAside(l.part.key, stored, err)
			l.changed = true
		}
		return omission{}
	}
	l.merge(theirs)
	l.sumV1 = head.SumV1
	return head.Omitted
}

// setAside keeps a value that cannot be read, because someone may want to rescue it.
func (l *ledger[T]) setAside(key, stored string, cause error) {
	_ = l.storage.Set(key+" unreadable", stored) // A full storage shows at the next save.
	l.notice = Notice{Fact: fact.From(cause), IsError: true}
}

func decode[T state[T]](stored string) (header, history[T], error) {
	var s struct {
		header
		Steps []step[T] `json:"steps"`
	}
	err := json.Unmarshal([]byte(stored), &s)
	switch {
	case s.Version > savedVersion:
		return header{}, history[T]{}, errNewerSave
	case err != nil || s.Version != savedVersion || s.At < 0 || s.At >= len(s.Steps):
		return header{}, history[T]{}, errDamagedSave
	}
	for i := range s.Steps {
		s.Steps[i].shared = true
	}
	return s.header, history[T]{s.Steps, s.At}, nil
}

// store writes the history if it has changed, or at least its present.
func (l *ledger[T]) store() {
	if !l.changed {
		return
	}
	for _, room := range []int{storedBytes, 0} {
		kept := l.stepsWithin(room)
		value := l.encode(kept)
		if l.refused = l.storage.Set(l.part.key, value) != nil; !l.refused {
			for i := range l.steps {
				l.steps[i].shared = slices.Contains(kept, i) && !l.steps[i].State.omission().Large
			}
			l.seen, l.changed = value, false
			return
		}
	}
}

// stepsWithin returns the indexes of the steps to store: the one that a reload
// opens on, and as many as there is room for, the nearest first.
func (l *ledger[T]) stepsWithin(room int) []int {
	own := l.own()
	kept := []int{own}
	room -= len(l.steps[own].encode())
	for distance := 1; distance < len(l.steps); distance++ {
		for _, i := range [...]int{own - distance, own + distance} {
			// Of a link or a large file, only output typed beside it would be missed.
			if i < 0 || i >= len(l.steps) || l.steps[i].State.private() && l.steps[i].Change != OutputEntry {
				continue
			}
			if s := &l.steps[i]; s.State.storable().size() <= room && len(s.encode()) <= room {
				kept, room = append(kept, i), room-len(s.encode())
			}
		}
	}
	slices.Sort(kept)
	return kept
}

func (l *ledger[T]) encode(kept []int) string {
	head := mustEncode(header{
		Version: savedVersion, At: slices.Index(kept, l.own()), SumV1: l.sumV1, Omitted: l.present().omission(),
	})
	steps := make([][]byte, len(kept))
	for n, i := range kept {
		steps[n] = l.steps[i].encode()
	}
	return string(head[:len(head)-1]) + `,"steps":[` + string(bytes.Join(steps, []byte(","))) + "]}"
}

func (s *step[T]) encode() []byte {
	if s.encoded == nil {
		s.encoded = mustEncode(step[T]{Change: s.Change, State: s.State.storable()})
	}
	return s.encoded
}

func mustEncode(value any) []byte {
	text, _ := json.Marshal(value) // Strings and numbers always encode.
	return text
}
