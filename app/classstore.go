package main

import (
	"maps"
	"strconv"
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/page/browser"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// classStore holds the class, and keeps it the same as the one in the browser's storage.
type classStore struct {
	*host
	class      *mark.Class // or nil
	isLoaded   bool
	unreadable fact.Fact // why what is stored is no class
	isUnstored bool      // the browser has refused it, so this tab has the only copy

	known     mark.Records // what storage held when this tab last read or wrote
	isReading bool
	isStale   bool // what is being read may be out of date
}

// sentencesKey is that of the checker's sentences. With them, a class can be read without the compiler, and by any later release.
const sentencesKey = "sentences"

// id changes whenever the class is replaced or forgotten.
func (s *classStore) id() string { return s.known[browser.ClassIDKey] }

func (s *classStore) isEmpty() bool { return len(s.known) == 0 }

// catchUp takes in what an earlier visit or another tab has stored.
func (s *classStore) catchUp() {
	s.isStale = true
	if s.isReading || s.isUnstored {
		return
	}
	s.isReading, s.isStale = true, false
	wait := browser.ReadClass()
	s.ctx.Async(func() {
		records, err := wait()
		s.later(func() {
			s.isReading = false
			switch {
			case s.isStale && s.isLoaded:
				s.catchUp()
			case err == nil && !maps.Equal(s.known, records): // Storage that cannot be read shows when a class is stored.
				s.restore(records)
			}
			s.isLoaded = true
		})
	})
}

func (s *classStore) restore(records mark.Records) {
	s.known, s.class, s.unreadable = records, nil, fact.Fact{}
	if len(records) == 0 {
		return
	}
	class, err := mark.Restore(records)
	s.class, s.unreadable = class, fact.From(err)
	var sentences map[string]words.Language
	if records.Get(sentencesKey, &sentences) == nil {
		words.LearnMissing(sentences)
	}
}

// replace stores a new class, or none for nil.
func (s *classStore) replace(class *mark.Class) {
	s.known, s.class, s.unreadable, s.isUnstored = mark.Records{}, class, fact.Fact{}, false
	if class != nil {
		s.known = class.Records()
		s.known[browser.ClassIDKey] = strconv.FormatInt(time.Now().UnixNano(), 10)
		s.known.Put(sentencesKey, words.Languages)
	}
	s.watch(browser.ReplaceClass(s.known))
}

// save stores the records that a change to the class has touched.
func (s *classStore) save(records mark.Records) {
	maps.Copy(s.known, records)
	if !s.isUnstored {
		s.watch(browser.AmendClass(s.id(), records))
	}
}

func (s *classStore) saveChoices() { s.save(s.class.ChoiceRecords()) }

func (s *classStore) watch(written func() error) {
	s.isStale = true
	id := s.id()
	s.ctx.Async(func() {
		if written() == nil {
			browser.Announce()
			return
		}
		s.later(func() { s.isUnstored = s.isUnstored || s.class != nil && s.id() == id })
	})
}
