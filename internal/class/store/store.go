// Package store keeps one tab's class the same as the one that all tabs share.
//
// A change shows at once, and is written afterwards. Whatever
// is read later is merged record by record, so no tab undoes another's work.
package store

import (
	"errors"
	"maps"
	"strconv"
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/text/words"
)

// IDKey is that of the record which tells a stored class from any other.
const IDKey = "id"

// Storage does each thing wholly or not at all, in the order in which it was asked.
// It calls done later, on the store's own goroutine.
type Storage interface {
	Read(done func(mark.Records, error))
	Write(w Write, done func(error))
}

// A Write stores some records, if the stored class is still the one that the tab knows. If not, it gives ErrOtherClass.
type Write struct {
	IfID     string // "" for none
	Replaces bool   // all that is stored
	Records  mark.Records
}

// ErrOtherClass means that another tab has forgotten or replaced the class.
var ErrOtherClass = errors.New("another class is stored")

// A Store is for one goroutine.
type Store struct {
	Class      *mark.Class // nil if none is stored
	Unreadable error       // why what is stored is no class
	IsLoaded   bool        // storage has been read, or has failed

	storage Storage
	now     func() time.Time

	id          string
	storedID    string              // the same, unless the class itself was refused
	replacement *attempt            // a new class that is being written; nil once it has been read back
	own         map[string]*attempt // the last to write each record, until a reading shows it

	isReading, readsAgain bool
}

// An attempt is a write, and what has become of it.
type attempt struct{ isStored, isRefused bool }

// New returns a store that has read nothing yet.
func New(storage Storage, now func() time.Time) *Store {
	return &Store{storage: storage, now: now, own: map[string]*attempt{}}
}

// ID changes whenever the class is replaced or forgotten.
func (s *Store) ID() string { return s.id }

// IsEmpty reports whether there is nothing to replace or to forget.
func (s *Store) IsEmpty() bool { return s.Class == nil && s.Unreadable == nil }

// IsUnstored reports whether the browser has refused something, of which this tab has the only copy.
func (s *Store) IsUnstored() bool {
	return s.Class != nil && (s.isClassRefused() || len(s.refused()) > 0)
}

func (s *Store) isClassRefused() bool { return s.replacement != nil && s.replacement.isRefused }

func (s *Store) refused() mark.Records {
	r := mark.Records{}
	for key, a := range s.own {
		if a.isRefused {
			r[key] = s.Class.Records()[key]
		}
	}
	return r
}

// Save takes in what an action has changed, and writes that alone.
func (s *Store) Save(changes mark.Records) {
	s.Class.Apply(changes)
	if !s.isClassRefused() {
		s.write(changes)
	}
}

func (s *Store) write(changes mark.Records) {
	a, id := &attempt{}, s.id
	for key := range changes {
		s.own[key] = a
	}
	s.storage.Write(Write{IfID: id, Records: changes}, func(err error) {
		a.isStored, a.isRefused = err == nil, err != nil
		switch {
		case errors.Is(err, ErrOtherClass):
			s.CatchUp()
		case err == nil && s.IsUnstored() && !s.isClassRefused(): // There may be room again.
			s.write(s.refused())
		}
	})
}

// Replace puts a class in the place of the one that is stored, or forgets that for nil.
func (s *Store) Replace(class *mark.Class) {
	w := Write{IfID: s.storedID, Replaces: true, Records: mark.Records{}}
	id := ""
	if class != nil {
		id = strconv.FormatInt(s.now().UnixNano(), 10)
		maps.Copy(w.Records, class.Records())
		w.Records[IDKey] = id
	}
	a := &attempt{}
	s.show(id, class, nil)
	s.replacement = a
	s.storage.Write(w, func(err error) {
		a.isStored, a.isRefused = err == nil, err != nil
		if err == nil || s.replacement != a {
			return
		}
		s.storedID = w.IfID
		if errors.Is(err, ErrOtherClass) || class == nil { // What is stored must not be hidden.
			s.replacement = nil
			s.CatchUp()
		}
	})
}

func (s *Store) show(id string, class *mark.Class, unreadable error) {
	s.id, s.storedID, s.Class, s.Unreadable = id, id, class, unreadable
	s.replacement, s.own = nil, map[string]*attempt{}
}

// CatchUp takes in what an earlier visit or another tab has stored.
func (s *Store) CatchUp() {
	if s.isReading {
		s.readsAgain = true
		return
	}
	s.isReading, s.readsAgain = true, false
	earlier, replacement := maps.Clone(s.own), s.replacement
	s.storage.Read(func(stored mark.Records, err error) {
		// The reading shows the writes that were asked for before it, and no later one.
		maps.DeleteFunc(s.own, func(key string, a *attempt) bool { return a == earlier[key] && a.isStored })
		if replacement != nil && replacement == s.replacement && replacement.isStored {
			s.replacement = nil
		}
		if err == nil && s.replacement == nil { // Storage that cannot be read shows when something is stored.
			s.takeIn(stored)
		}
		s.isReading, s.IsLoaded = false, true
		if s.readsAgain {
			s.CatchUp()
		}
	})
}

func (s *Store) takeIn(stored mark.Records) {
	if s.Class == nil || stored[IDKey] != s.id {
		s.open(stored)
		return
	}
	changes := mark.Records{}
	for key, text := range stored {
		if s.own[key] == nil && key != IDKey && text != s.Class.Records()[key] {
			changes[key] = text
		}
	}
	if len(changes) > 0 {
		s.Class.Apply(changes)
		learnSentences(changes)
	}
}

func (s *Store) open(stored mark.Records) {
	if len(stored) == 0 {
		s.show("", nil, nil)
		return
	}
	learnSentences(stored)
	class, err := mark.Open(stored)
	s.show(stored[IDKey], class, err)
	if errors.Is(err, mark.ErrOlder) {
		class, s.Unreadable = mark.Upgrade(stored)
		if class != nil {
			s.Replace(class)
		}
	}
}

func learnSentences(r mark.Records) {
	var sentences map[string]words.Language
	if r.Get(mark.SentencesKey, &sentences) == nil {
		words.LearnMissing(sentences)
	}
}
