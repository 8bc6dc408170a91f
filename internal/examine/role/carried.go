package role

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
)

// This file finds the variables that carry tiles, N, or a number that is printed.

// A carrier is a place that a value passes through: a variable, or else a
// function's parameter or its result.
type carrier struct {
	variable  int
	function  string
	parameter int
}

const result = -1 // as a parameter

// unnamed is all memory that is reached through a pointer.
var unnamed = carrier{variable: monitor.None}

type carriers map[carrier]bool

// carried holds the carriers of each kind of value.
type carried struct {
	sites             []monitor.Site
	tiles, n, printed carriers
	tallies           map[int]bool // the lines that step a count or a length, which may be kept where a tile could be
}

// findCarried starts from what the survey's runs show, and goes on through the
// source, so that it covers code which has not run.
func findCarried(survey *record.Survey) carried {
	m := survey.Probe.Map
	c := carried{sites: m.Sites, tiles: carriers{unnamed: true}, n: carriers{}, printed: carriers{}, tallies: findTallies(survey)}
	for _, w := range survey.Probe.Writes {
		if w.Tile != nil && w.Object != nil {
			c.tiles[carrier{variable: w.Object.Index}] = true
		}
	}
	if survey.Layout != nil {
		c.tiles[carrier{variable: survey.Layout.Variable}] = true
	}
	// A board that never changes may hide another, which the rest of the program is written for.
	if board := survey.Board(survey.Busy); board != nil && len(board.Changes) == 0 {
		for i, v := range m.Variables {
			if isGrid := v.Type.Element != nil && v.Type.Size >= board.Object.Size; isGrid {
				c.tiles[carrier{variable: i}] = true
			}
		}
	}
	if inputs := survey.Probe.Inputs; len(inputs) > 0 && !inputs[0].IsOfArray() {
		c.n[carrier{variable: inputs[0].Object.Index}] = true
	}
	for _, s := range m.Sites {
		if s.Kind == monitor.PrintCall {
			for _, from := range c.origins(s, slices.Concat(s.Arguments...)) {
				c.printed[from] = true
			}
		}
	}
	flows := c.flows()
	for grown := true; grown; {
		before := len(c.tiles) + len(c.n) + len(c.printed)
		for _, f := range flows {
			c.tiles.spread(f.from, f.to)
			c.n.spread(f.from, f.to)
			c.printed.spread(f.to, f.from)
		}
		grown = len(c.tiles)+len(c.n)+len(c.printed) > before
	}
	return c
}

// findTallies returns the lines on which the busy run steps a number outside its board, and never writes a tile.
func findTallies(survey *record.Survey) map[int]bool {
	board, tallies := survey.Board(survey.Busy), map[int]bool{}
	for _, w := range survey.Busy.Writes {
		if w.IsOfArray() || w.Site.Variable == monitor.None {
			isAStep := len(w.Operands) == 1 && w.Value == w.Operands[0].Value+1 && w.Tile == nil && !board.Has(w.Address)
			if wasOne, isKnown := tallies[w.Line()]; wasOne || !isKnown {
				tallies[w.Line()] = isAStep
			}
		}
	}
	return tallies
}

func (c carriers) spread(from, to carrier) {
	if c[from] && to != unnamed {
		c[to] = true
	}
}

// A flow is a value that is copied or computed from one carrier into another.
type flow struct{ from, to carrier }

func (c carried) flows() (all []flow) {
	add := func(s monitor.Site, sources []monitor.Source, to carrier) {
		sources = slices.DeleteFunc(slices.Clone(sources), func(from monitor.Source) bool { return from.Use == monitor.Comparison })
		for _, from := range c.origins(s, sources) {
			all = append(all, flow{from, to})
		}
	}
	for _, s := range c.sites {
		if s.Kind == monitor.Store || s.Kind == monitor.Return {
			add(s, s.Sources, carrierOf(s))
		}
		for i, sources := range s.Arguments {
			if !s.IsLibrary {
				add(s, sources, carrier{function: s.Callee, parameter: i})
			}
		}
	}
	return all
}

// carrierOf returns what a site reads or writes, or the result that it gives or takes.
func carrierOf(s monitor.Site) carrier {
	switch {
	case s.Kind == monitor.Return || s.IsResult:
		return carrier{function: s.Function, parameter: result}
	case s.Kind == monitor.Load || s.Kind == monitor.Store:
		return carrier{variable: s.Named()}
	}
	return carrier{function: s.Callee, parameter: result}
}

// origins returns the carriers behind some sources of a site.
func (c carried) origins(s monitor.Site, sources []monitor.Source) (found []carrier) {
	for _, from := range sources {
		if from.Site == monitor.None {
			found = append(found, carrier{function: s.Function, parameter: from.Parameter})
		} else {
			found = append(found, carrierOf(c.sites[from.Site]))
		}
	}
	return found
}

// count returns how many of a site's sources that have some use come from the carriers.
func (c carried) count(s monitor.Site, of carriers, use monitor.Use) (count int) {
	for i, from := range c.origins(s, s.Sources) {
		if of[from] && s.Sources[i].Use == use {
			count++
		}
	}
	return count
}

func (c carried) copiesTile(s monitor.Site) bool { return c.count(s, c.tiles, monitor.Copy) > 0 }

// remembersTile reports whether a site keeps one in a variable, where it may wait for a partner.
func (c carried) remembersTile(s monitor.Site) bool {
	return s.Kind == monitor.Store && s.Variable != monitor.None && c.copiesTile(s)
}

// passesTileOn reports whether a site copies one between two variables, as a swap of two parameters does.
func (c carried) passesTileOn(s monitor.Site) bool {
	return c.remembersTile(s) && slices.ContainsFunc(s.Sources, func(from monitor.Source) bool {
		return from.Site != monitor.None && c.sites[from.Site].Variable != monitor.None
	})
}

func (c carried) computesWithTile(s monitor.Site) bool {
	return c.count(s, c.tiles, monitor.Computation) > 0
}

// doublesTile reports whether a site computes a cell from just one tile. A sum of two may also be a way to move one.
func (c carried) doublesTile(s monitor.Site) bool {
	return c.setsCell(s) && c.count(s, c.tiles, monitor.Computation) == 1
}

func (c carried) setsCell(s monitor.Site) bool {
	return storesInAPart(s) && c.tiles[carrierOf(s)] && !c.tallies[s.Line]
}

// storesInAPart reports whether a site writes into an array or a struct, or through a pointer.
func storesInAPart(s monitor.Site) bool {
	return s.Kind == monitor.Store && s.Variable == monitor.None && !s.IsResult
}

func (c carried) testsOneTile(s monitor.Site) bool {
	return c.count(s, c.tiles, monitor.Comparison) == 1
}

func (c carried) comparesTwoTiles(s monitor.Site) bool {
	return c.count(s, c.tiles, monitor.Comparison) == 2
}

func (c carried) usesN(s monitor.Site) bool {
	return slices.ContainsFunc(c.origins(s, s.Sources), func(from carrier) bool { return c.n[from] })
}

// feedsPrint reports whether a site sets a number that is printed, and is no tile.
func (c carried) feedsPrint(s monitor.Site) bool {
	isSetting := s.Kind == monitor.Store || s.Kind == monitor.Return
	isOfTheBoard := c.setsCell(s) && carrierOf(s) != unnamed // An unfinished program prints that.
	return isSetting && c.printed[carrierOf(s)] && !c.copiesTile(s) && !isOfTheBoard
}
