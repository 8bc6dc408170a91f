package work

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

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

// ErrGridIsFull refuses a number that is typed after the last cell's.
var ErrGridIsFull = fact.NewError("grid.full")

// EditField takes an edit of N or a cell. Valid numbers go into the text. It returns the field
// to go on in, which is another one after a space. With an error, nothing has changed.
func (c *Cases) EditField(f Field, e history.Edit) (next Field, err error) {
	next, e.Inserted = f, asInTextBox(e.Inserted)
	c.ledger.Act(func() {
		switch {
		case !c.GridTakesEdits():
			err = fact.NewError("board.locked")
		case e.Pasted && !tableOf(e.Inserted).isOneCell() || holdsABoard(e.Inserted):
			err = c.pasteCells(f, e.Inserted)
		default:
			next, err = c.typeCells(f, e)
		}
	})
	return next, err
}

func (c *Cases) typeCells(f Field, e history.Edit) (next Field, err error) {
	if e.Pasted {
		e.Inserted = strings.TrimSpace(e.Inserted)
	}
	values, next := spread(f, e.After())
	if len(values) > int(lastCell-f)+1 {
		return f, ErrGridIsFull
	}
	e.At = 0 // However slowly a number is typed, it is one step.
	e.Pasted = e.Pasted || len(values) > 1
	c.ledger.Type(history.GridEntry, c.enter(f, values), "field "+strconv.Itoa(int(f)), e)
	return next, nil
}

// spread splits a typed text at its spaces, for the fields from first on. The last cell keeps
// its space, so that a further key cannot pass for a part of its number.
func spread(first Field, text string) (values map[Field]string, next Field) {
	if first == N || !strings.ContainsFunc(text, unicode.IsSpace) {
		return map[Field]string{first: text}, first
	}
	values, next = map[Field]string{}, first
	for _, value := range strings.Fields(text) {
		values[next] = value
		next++
	}
	switch endsInSpace := strings.TrimRightFunc(text, unicode.IsSpace) != text; {
	case !endsInSpace:
		next--
	case next == lastCell+1:
		values[lastCell] += " "
		next--
	}
	return values, next
}

// Leave ends what is being typed.
func (c *Cases) Leave() {
	c.entry = nil
	c.ledger.EndTyping()
}

// enter returns the sheet with values in some fields. While the same one is edited, it starts from the same sheet.
func (c *Cases) enter(edited Field, values map[Field]string) sheet {
	if c.entry == nil || c.entry.field != edited {
		c.entry = &entry{field: edited, sheet: c.ledger.Present(), doc: c.doc}
	}
	from, selected := c.entry.sheet, c.Selected()
	refused := slices.DeleteFunc(slices.Clone(from.Refused), func(r refusal) bool {
		_, isEntered := values[r.Field]
		return r.Case == selected && isEntered
	})
	numbers, grid := map[Field]int{}, from.Grid
	for f, text := range values {
		grid[f] = text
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
	s.Grid = grid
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
