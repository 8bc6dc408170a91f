package work

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file is the grid's side of the cases: N and the cells, as typed.

// An entry is what is being typed into a field. Each key starts again from the
// sheet before it, so the 1 of a refused 182 is not left in the case.
type entry struct {
	field Field
	sheet sheet
	doc   *Document
	spans *input.Spans // of the selected case; found when first needed
}

// Grid returns what N and the cells show.
func (c *Cases) Grid() Grid { return c.ledger.Present().Grid }

// GridTakesEdits reports whether the numbers of the selected case can be found
// in the text. If they cannot, the grid is blank.
func (c *Cases) GridTakesEdits() bool {
	return c.Selected() < len(c.doc.Cases) || c.doc.Err.Numbers != nil || isBlank(c.doc.Text)
}

// EditField takes an edit of N or a cell. Valid numbers go into the text.
// Spaces separate cells, and then EditField returns the field to go on in.
func (c *Cases) EditField(f Field, e history.Edit) (next Field, moves bool) {
	c.ledger.Act(func() {
		if isBoard(e.Inserted) {
			c.pasteBoard(c.readBoard(e.Inserted))
			return
		}
		if !c.GridTakesEdits() {
			return
		}
		typed, box := e.After(), "field "+strconv.Itoa(int(f))
		edited, values := f, []string{typed}
		if next, moves = f, f != N && strings.ContainsFunc(typed, unicode.IsSpace); moves {
			if e.Pasted && len(strings.Fields(typed)) == engine.Size {
				f = Cell(f.Row(), 0)
			}
			values, next = spread(f, typed)
		}
		e.At = 0 // However slowly a number is typed, it is one step.
		e.Pasted = e.Pasted || len(values) > 1
		was := c.Grid()
		c.ledger.Type(history.GridEntry, c.enter(f, values), box, e)
		if hasLostOtherThan(edited, was, c.Grid()) {
			c.ledger.Notice = history.Notice{Fact: fact.Of("notice.cells-replaced"), Back: fact.Of("back.cases")}
		}
	})
	return next, moves
}

func hasLostOtherThan(edited Field, was, now Grid) bool {
	for f := range was {
		if Field(f) != edited && was[f] != "" && was[f] != now[f] {
			return true
		}
	}
	return false
}

// Leave ends what is being typed.
func (c *Cases) Leave() {
	c.entry = nil
	c.ledger.EndTyping()
}

// spread splits a text over the cells from first on. The last cell gets all
// that is left, so that nothing is dropped.
func spread(first Field, text string) (values []string, next Field) {
	values = strings.Fields(text)
	if room := int(lastCell-first) + 1; len(values) > room {
		values = append(values[:room-1], strings.Join(values[room-1:], " "))
	}
	next = first + Field(len(values))
	if strings.TrimRightFunc(text, unicode.IsSpace) == text {
		next--
	}
	return values, min(next, lastCell)
}

// enter returns the sheet with values in the fields from first on.
func (c *Cases) enter(first Field, values []string) sheet {
	if c.entry == nil || c.entry.field != first {
		c.entry = &entry{field: first, sheet: c.ledger.Present(), doc: c.doc}
	}
	from, selected := c.entry.sheet, c.Selected()
	refused := slices.DeleteFunc(slices.Clone(from.Refused), func(r refusal) bool {
		return r.Case == selected && first <= r.Field && int(r.Field-first) < len(values)
	})
	numbers := map[Field]int{}
	for i, text := range values {
		f := first + Field(i)
		if number, err := input.ParseField(int(f), text); err == nil {
			numbers[f] = number
		} else {
			refused = append(refused, refusal{selected, f, text})
		}
	}
	sort.SliceStable(refused, func(i, j int) bool {
		return cmp.Or(refused[i].Case-refused[j].Case, int(refused[i].Field-refused[j].Field)) < 0
	})

	d := c.entry.with(selected, numbers)
	s := c.withText(d, selected)
	s.N, s.Refused, s.File, s.Authored = from.N, refused, from.File, from.Authored
	if n, ok := numbers[N]; ok {
		s.N = n
	}
	s.Grid = from.Grid
	copy(s.Grid[first:], values)
	c.use(d, s)
	return s
}

// with returns the entry's document with numbers of one case changed, and the
// rest of the text as the student wrote it.
func (e *entry) with(index int, numbers map[Field]int) *Document {
	d := e.doc
	if isBlank(d.Text) && len(numbers) > 0 {
		d = Write(judge.Case{N: e.sheet.N})
	}
	text, n := d.Text, e.sheet.N
	for f := lastCell; f >= N; f-- { // From the end, so that the spans stay true.
		number, ok := numbers[f]
		if !ok || index < len(d.Cases) && *d.Cases[index].Number(int(f)) == number {
			continue
		}
		if e.spans == nil {
			e.spans = d.locate(index)
		}
		if f == N {
			n = number
		}
		if span := e.spans[f]; span.End > 0 { // A bare board's N is not in the text.
			text = text[:span.Start] + strconv.Itoa(number) + text[span.End:]
		}
	}
	if text == d.Text && n == e.sheet.N {
		return d
	}
	return Read(text, n, nil)
}

// pasteBoard puts a text that was pasted into the grid in the place of the selected case.
func (c *Cases) pasteBoard(d *Document) {
	selected, parts := c.Selected(), c.doc.parts()
	isSound := d.Err == nil && len(d.Cases) == 1
	hasOnlyThat := len(parts) <= 1 && input.CountNumbers(c.doc.Text, 2*judge.CaseNumbers) <= judge.CaseNumbers
	c.Leave()
	switch {
	case d.Page || hasOnlyThat:
		c.load(history.Pasting, d, "")
	case isSound && c.GridTakesEdits():
		grid := gridOf(d.Cases[0])
		c.ledger.Replace(history.GridEntry, c.enter(N, grid[:]), replacement(selected, selected+1))
	case c.doc.Large() || selected >= len(parts):
		c.load(history.Pasting, d, "")
	default:
		pasted := c.doc.spotOf(parts[selected], false).withCases(d, c.N())
		c.ledger.Replace(history.Pasting, c.rewrite(pasted, false), replacement(selected, selected+1))
	}
	c.Leave()
}

// A FieldFault is what is wrong with a field.
type FieldFault struct {
	Case  int
	Field Field
	Cause fact.Fact
}

// FieldFaults returns the faults in the grid, and the entries that were refused
// in other cases. The start of a valid value, like the 12 of 128, is no fault
// while it is being typed.
func (c *Cases) FieldFaults() (faults []FieldFault) {
	s, selected := c.ledger.Present(), c.Selected()
	check := func(index int, f Field, text string) {
		if _, err := input.ParseField(int(f), text); err != nil {
			faults = append(faults, FieldFault{index, f, fact.From(err)})
		}
	}
	for f, text := range s.Grid {
		if typing := c.entry != nil && c.entry.field == Field(f); !typing || !Field(f).mayBecomeValid(text) {
			check(selected, Field(f), text)
		}
	}
	for _, r := range s.Refused {
		if r.Case != selected {
			check(r.Case, r.Field, r.Text)
		}
	}
	return faults
}

// FaultsAreInText reports whether the grid only mirrors the faults of a text that can be edited.
func (c *Cases) FaultsAreInText() bool { return len(c.ledger.Present().Refused) == 0 && !c.doc.Large() }

// FieldToCorrect returns the field in which the first fault is best corrected.
// If there is none, any fault is in the text.
func (c *Cases) FieldToCorrect() (Field, bool) {
	faults := c.FieldFaults()
	if len(faults) == 0 || faults[0].Case != c.Selected() || c.FaultsAreInText() {
		return 0, false
	}
	return faults[0].Field, true
}
