package trace

import (
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file finds where the case comes in, for a program that makes its numbers
// from characters, with getchar or strtol.

// withInputs returns a Record that has an Input event for each number of the case.
func (s Subject) withInputs() (func(judge.Case) (monitor.Result, error), error) {
	marked := probe()
	marked.N = 37 // which no other variable is likely to hold
	result, err := s.Record(marked)
	ofN, ofTiles, ok := storingSites(marked, result.Events)
	if !ok {
		return s.Record, err
	}
	return func(c judge.Case) (monitor.Result, error) {
		result, err := s.Record(c)
		var events []monitor.Event
		count := 0
		for _, e := range result.Events {
			events = append(events, e)
			if e.Kind == monitor.Wrote && (count == 0 && e.Site == ofN && e.Value == c.N || 0 < count && count < judge.CaseNumbers && e.Site == ofTiles) {
				events, count = append(events, monitor.Event{Kind: monitor.Input, Site: e.Site, Address: e.Address}), count+1
			}
		}
		result.Events = events[:min(len(events), MaxEvents)]
		return result, err
	}, nil
}

// storingSites returns the first site that stores just the tiles, each in a place
// of its own, and the last before it that stores N.
func storingSites(c judge.Case, events []monitor.Event) (ofN, ofTiles int, ok bool) {
	ofN = monitor.None
	stored := map[int][]monitor.Event{}
	for _, e := range events {
		if e.Kind != monitor.Wrote {
			continue
		}
		earlier := stored[e.Site]
		switch stored[e.Site] = append(earlier, e); {
		case e.Value == c.N && !ok:
			ofN = e.Site
		case e.Value == *c.Number(1):
			ok = true
		case len(earlier) == judge.CaseNumbers-2 && e.Value == *c.Number(judge.CaseNumbers - 1) && e.Address != earlier[0].Address:
			return ofN, e.Site, ofN != monitor.None
		}
	}
	return 0, 0, false
}
