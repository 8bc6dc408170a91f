package mark

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"slide2048/internal/text/fact"
)

// This file is the format of a stored class; docs/formats.md describes it.

const version = 1

// Errors of Restore.
var (
	ErrNewer   = fact.NewError("class.stored.newer")
	ErrDamaged = fact.NewError("class.stored.damaged")
)

// Records are JSON texts by their keys. A class has many, so that a change rewrites little.
type Records map[string]string

const headKey = "class"

type head struct {
	Version           int
	Programs, Rosters int
	Chosen            int
	Points            Points
}

func programKey(i int) string { return "program " + strconv.Itoa(i) }
func rosterKey(i int) string  { return "roster " + strconv.Itoa(i) }

// Put adds a value that is made of strings and numbers, and so always encodes.
func (r Records) Put(key string, value any) {
	text, _ := json.Marshal(value)
	r[key] = string(text)
}

// Get reads a value.
func (r Records) Get(key string, value any) error { return json.Unmarshal([]byte(r[key]), value) }

// Records returns all of the class.
func (c *Class) Records() Records {
	r := c.ChoiceRecords()
	for i, roster := range c.Rosters {
		r.Put(rosterKey(i), roster)
	}
	for i, p := range c.Programs {
		r.Put(programKey(i), p)
	}
	return r
}

// ChoiceRecords returns those with the assistant's choices: the points, the roster, and its marks and comments.
func (c *Class) ChoiceRecords() Records {
	r := Records{}
	r.Put(headKey, head{version, len(c.Programs), len(c.Rosters), c.Chosen, c.Points})
	r.Put(rosterKey(c.Chosen), c.Rosters[c.Chosen])
	return r
}

// ProgramRecords returns those of one program.
func (c *Class) ProgramRecords(i int) Records {
	r := Records{}
	r.Put(programKey(i), c.Programs[i])
	return r
}

// Restore returns the class that the records hold.
func Restore(r Records) (*Class, error) {
	var h head
	err := r.Get(headKey, &h)
	if h.Version > version {
		return nil, ErrNewer
	}
	isWhole := h.Programs >= 0 && h.Programs+h.Rosters <= len(r) && 0 <= h.Chosen && h.Chosen < h.Rosters
	if err != nil || !isWhole {
		return nil, ErrDamaged
	}
	c := &Class{Programs: make([]Program, h.Programs), Rosters: make([]Roster, h.Rosters), Chosen: h.Chosen, Points: h.Points}
	for i := range c.Programs {
		err = errors.Join(err, r.Get(programKey(i), &c.Programs[i]))
	}
	for i := range c.Rosters {
		err = errors.Join(err, r.Get(rosterKey(i), &c.Rosters[i]))
		if slices.ContainsFunc(c.Rosters[i].Students, c.lacksProgramOf) {
			return nil, ErrDamaged
		}
	}
	if err != nil {
		return nil, ErrDamaged
	}
	return c, nil
}

func (c *Class) lacksProgramOf(s Student) bool {
	return s.Picked > len(s.Programs) || slices.ContainsFunc(s.Programs, func(i int) bool { return i < 0 || i >= len(c.Programs) })
}
