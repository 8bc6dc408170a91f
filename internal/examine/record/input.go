package record

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file finds where the case comes in, for a program that makes its numbers
// from characters, with getchar or strtol.

// inputSites are the stores that take N and the tiles.
type inputSites struct{ ofN, ofTiles int }

// withInputs returns a Recorder that gives an Input event for each number of the case, if it can.
func (record Recorder) withInputs() (Recorder, error) {
	marked := probe()
	marked.N = 37 // which no other variable is likely to hold
	result, err := record(marked)
	sites, isFound := findInputSites(marked, result.Events)
	if !isFound {
		return record, err
	}
	return func(c judge.Case) (monitor.Result, error) {
		result, err := record(c)
		return withInputsAfter(sites.stores(c, result.Events), result), err
	}, nil
}

// stores returns the times at which the case's numbers are stored.
func (s inputSites) stores(c judge.Case, events []monitor.Event) (times []int) {
	for time, e := range events {
		isN := len(times) == 0 && e.Site == s.ofN && e.Value == c.N
		isTile := 0 < len(times) && len(times) < judge.CaseNumbers && e.Site == s.ofTiles
		if e.Kind == monitor.Wrote && (isN || isTile) {
			times = append(times, time)
		}
	}
	return times
}

// withInputsAfter adds an Input event after each of some stores. The reports keep their places among the events.
func withInputsAfter(stores []int, result monitor.Result) monitor.Result {
	shifted := func(time int) int {
		earlier, _ := slices.BinarySearch(stores, time)
		return min(time+earlier, MaxEvents)
	}
	result.End.Time = shifted(result.End.Time)
	for i, access := range result.BadAccesses {
		result.BadAccesses[i].Time = shifted(access.Time)
	}
	for _, time := range slices.Backward(stores) {
		store := result.Events[time]
		result.Events = slices.Insert(result.Events, time+1, monitor.Event{Kind: monitor.Input, Site: store.Site, Address: store.Address})
	}
	result.Events = result.Events[:min(len(result.Events), MaxEvents)]
	return result
}

// findInputSites returns the first site that stores just the tiles, each in a place
// of its own, and the last before it that stores N.
func findInputSites(c judge.Case, events []monitor.Event) (sites inputSites, isFound bool) {
	writes := slices.DeleteFunc(slices.Clone(events), func(e monitor.Event) bool { return e.Kind != monitor.Wrote })
	firstTile := slices.IndexFunc(writes, func(e monitor.Event) bool { return e.Value == *c.Number(1) })
	if firstTile < 0 {
		return sites, false
	}
	sites.ofN = monitor.None
	for _, e := range writes[:firstTile] {
		if e.Value == c.N {
			sites.ofN = e.Site
		}
	}
	stored := map[int][]monitor.Event{}
	for _, e := range writes {
		stored[e.Site] = append(stored[e.Site], e)
		all := stored[e.Site]
		if len(all) == monitor.Cells && e.Value == *c.Number(monitor.Cells) && e.Address != all[0].Address {
			sites.ofTiles = e.Site
			return sites, sites.ofN != monitor.None
		}
	}
	return sites, false
}
