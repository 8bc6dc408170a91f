// Package mark is a class as the assistant sees it: who handed in what, what
// became of each program, and the marks.
//
// A Class is computed from its Records. An action changes nothing itself: it
// returns the records to store, and Apply takes them in.
package mark

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"slide2048/internal/examine/report"
)

// A Class is all that was handed in for the exercise.
type Class struct {
	Files    []File   // the files of all uploads together
	Rosters  []Roster // that differ from each other; the first is the likeliest
	Chosen   int      // among the Rosters
	Points   Points
	Revision int // grows with every change

	records  Records
	uploads  []Upload // the earliest first
	findings map[string]report.Finding
	entries  map[string]Entry

	// These are worked out when they are first needed after a change.
	results []Result
	owners  map[string][]int // the rows that have a file, by its sum
}

// Open returns the class that some records hold.
func Open(r Records) (*Class, error) {
	var h head
	switch err := r.Get(headKey, &h); {
	case err != nil:
		return nil, ErrDamaged
	case h.Version < version:
		return nil, ErrOlder
	case h.Version > version:
		return nil, ErrNewer
	}
	c := &Class{Points: UsualPoints, records: Records{}, findings: map[string]report.Finding{}, entries: map[string]Entry{}}
	c.Apply(r)
	if len(c.uploads) == 0 {
		return nil, ErrDamaged
	}
	return c, nil
}

// Records returns all of the class. The caller must not change them.
func (c *Class) Records() Records { return c.records }

// Apply takes in records that are new or have changed. One that cannot be read is passed over.
func (c *Class) Apply(changes Records) {
	maps.Copy(c.records, changes)
	changesRosters := false
	for key := range changes {
		switch kind, name, _ := strings.Cut(key, " "); kind {
		case uploadKind:
			c.readUpload(name)
			changesRosters = true
		case layoutKey, severalKind:
			changesRosters = true
		case resultKind:
			readInto(c.findings, changes, key)
		case pointsKind:
			c.readPoints(report.Group(name))
		case string(Mark), string(Comment), string(Pick), string(SheetRow):
			readInto(c.entries, changes, key)
		}
	}
	if changesRosters {
		c.joinUploads()
	}
	c.Revision++
	c.results, c.owners = nil, nil
}

func readInto[T any](values map[string]T, r Records, key string) {
	var value T
	if r.Get(key, &value) == nil {
		values[key] = value
	}
}

func (c *Class) readUpload(stamp string) {
	u := Upload{stamp: stamp}
	isKnown := slices.ContainsFunc(c.uploads, func(known Upload) bool { return known.stamp == stamp })
	if !isKnown && c.records.Get(keyOf(uploadKind, stamp), &u) == nil && u.isWhole() {
		c.uploads = append(c.uploads, u)
		sort.SliceStable(c.uploads, func(i, j int) bool { return c.uploads[i].stamp < c.uploads[j].stamp })
	}
}

// Students returns those of the chosen roster.
func (c *Class) Students() []Student { return c.Rosters[c.Chosen].Students }

// Choose goes over to another of the Rosters.
func (c *Class) Choose(roster int) Records { return Records{layoutKey: c.Rosters[roster].Rule} }

// HasSource reports whether any file can be checked.
func (c *Class) HasSource() bool {
	return slices.ContainsFunc(c.Files, func(f File) bool { return f.Sum != "" })
}

// WasUpgraded reports whether the assistant is yet to take note that the computed marks may have changed.
func (c *Class) WasUpgraded() bool { return c.records[upgradedKey] == yes }

// NoteUpgrade ends WasUpgraded.
func (c *Class) NoteUpgrade() Records { return Records{upgradedKey: no} }

// TwinsOf returns the rows that have the most widely shared of a student's files, among them their own.
func (c *Class) TwinsOf(s Student) (rows []int) {
	if c.owners == nil {
		c.owners = map[string][]int{}
		for row, owner := range c.Students() {
			for _, program := range owner.Programs {
				sum := c.Files[program].Sum
				if known := c.owners[sum]; len(known) == 0 || known[len(known)-1] != row {
					c.owners[sum] = append(known, row)
				}
			}
		}
	}
	for _, program := range s.Programs {
		if sum := c.Files[program].Sum; sum != "" && len(c.owners[sum]) > len(rows) {
			rows = c.owners[sum]
		}
	}
	return rows
}
