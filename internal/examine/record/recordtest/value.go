package recordtest

import (
	"slices"

	"slide2048/internal/examine/monitor"
)

// A Value is a number, and the reads that it is made of.
type Value struct {
	number  int
	sources []monitor.Source
}

// Number returns a constant.
func Number(n int) Value { return Value{number: n} }

// Plus is C's +.
func (v Value) Plus(other Value) Value {
	return Number(v.number+other.number).madeBy(monitor.Computation, v, other)
}

// Equals is C's ==.
func (v Value) Equals(other Value) Value {
	return truth(v.number == other.number).madeBy(monitor.Comparison, v, other)
}

// Exceeds is C's >.
func (v Value) Exceeds(other Value) Value {
	return truth(v.number > other.number).madeBy(monitor.Comparison, v, other)
}

func truth(holds bool) Value {
	if holds {
		return Number(1)
	}
	return Number(0)
}

func (v Value) madeBy(use monitor.Use, left, right Value) Value {
	for _, s := range slices.Concat(left.sources, right.sources) {
		v.sources = append(v.sources, monitor.Source{Site: s.Site, Use: max(s.Use, use)})
	}
	return v
}
