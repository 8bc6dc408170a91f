package grade

import (
	"slide2048/engine"
)

// A place is where four counts stand among all the numbers that a program prints. A prompt, a
// debug board or a label puts them elsewhere than the judge wants, but in the same place for every case.
type place struct {
	fromEnd bool
	skipped int // numbers before the first count or, from the end, after the last
	step    int // from one count to the next; 2 in "Column 1: 3"
}

func allPlaces() (places []place) {
	const mostSkipped, longestStep = 100, 24
	for skipped := range mostSkipped + 1 {
		for step := 1; step <= longestStep; step++ {
			places = append(places, place{false, skipped, step}, place{true, skipped, step})
		}
	}
	return places
}

// holds reports whether some counts stand in the place.
func (p place) holds(numbers []int, counts engine.Counts) bool {
	span := (len(counts)-1)*p.step + 1
	if p.skipped+span > len(numbers) {
		return false
	}
	first := p.skipped
	if p.fromEnd {
		first = len(numbers) - p.skipped - span
	}
	for i, count := range counts {
		if numbers[first+i*p.step] != count {
			return false
		}
	}
	return true
}
