package work

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

// This file reads version 1 of the stored format. A tab of that release may
// still be open and writing, so its key is watched, and never written to.

const keyV1 = ""

type savedV1 struct {
	Version int `json:"version"`
	inputV1
	Slid           bool      `json:"slid"`
	Output         string    `json:"output"`
	Source         string    `json:"source"`
	EarlierSources []string  `json:"earlierSources"`
	Undo           []inputV1 `json:"undo"`
}

type inputV1 struct {
	Text     string   `json:"text"`
	Selected int      `json:"selected"`
	Fields   []string `json:"fields"`
}

// openingV1 is what that release saves before anything is entered.
func openingV1() savedV1 {
	s := openingSheet()
	return savedV1{inputV1: inputV1{Text: s.Text, Fields: s.Grid[:]}}
}

func decodeV1(stored string) (s savedV1, err error) {
	if err = json.Unmarshal([]byte(stored), &s); s.Version > savedVersion {
		return s, errNewerSave
	}
	for _, in := range append(s.Undo, s.inputV1) {
		if err != nil || s.Version != 1 || len(in.Fields) != judge.CaseNumbers {
			return s, errDamagedSave
		}
	}
	return s, nil
}

// loadV1 takes over a save of version 1, if something new was entered in it.
func (l *ledger[T]) loadV1() {
	stored := l.storage.Get(keyV1)
	if stored == l.seenV1 || stored == "" {
		return
	}
	l.seenV1 = stored
	saved, err := decodeV1(stored)
	steps, entered := []step[T](nil), stored
	if err == nil {
		steps, entered = l.part.migrate(saved)
	}
	sum, isFirst := crc32.ChecksumIEEE([]byte(entered)), l.seen == "" && len(l.steps) == 1
	if sum == l.sumV1 && !isFirst {
		return
	}
	l.sumV1, l.changed = sum, true
	switch {
	case err != nil:
		l.setAside(keyV1, stored, err)
	case isFirst:
		l.history = history[T]{steps, len(steps) - 1}
	default:
		for i, s := range steps {
			if !l.has(s.State) || i == len(steps)-1 && !s.State.same(l.present()) {
				l.push(s)
			}
		}
	}
}

func migrateProgram(saved savedV1) (steps []step[program], entered string) {
	for _, text := range append(saved.EarlierSources, saved.Source) {
		steps = append(steps, step[program]{Change: Migration, State: program{Text: text}})
	}
	return steps, saved.Source
}

func migrateCases(saved savedV1) (steps []step[sheet], entered string) {
	for _, in := range append(saved.Undo, saved.inputV1) {
		for _, s := range in.sheets() {
			s.Output = saved.Output
			steps = append(steps, step[sheet]{Change: Migration, State: s})
		}
	}
	last := &steps[len(steps)-1].State
	last.Slid = saved.Slid
	last.bindOutput(Read(last.Text, last.N, nil))
	for i := range steps {
		steps[i].State.OutputFor = last.OutputFor
	}
	return steps, fmt.Sprint(last.Text, last.Refused, last.Output)
}

// sheets converts an input. Beside a text with no case, version 1 kept a board
// that only the grid held; it becomes a sheet of its own.
func (in inputV1) sheets() []sheet {
	var board judge.Case
	var refused []refusal
	for f, text := range in.Fields {
		var err error
		if *board.Number(f), err = input.ParseField(f, text); err != nil {
			refused = append(refused, refusal{Field: Field(f), Text: text})
		}
	}
	build := func(d *Document, refused []refusal) sheet {
		s := sheet{Text: d.Text, N: board.N, Selected: max(0, min(in.Selected, len(d.Cases)-1)), Authored: true}
		for _, r := range refused {
			s.Refused = append(s.Refused, refusal{s.Selected, r.Field, r.Text})
		}
		s.fillGrid(d)
		return s
	}
	d := Read(in.Text, board.N, nil)
	switch {
	case len(d.Cases) > 0, board == judge.Case{N: board.N} && refused == nil:
		return []sheet{build(d, refused)}
	case isBlank(d.Text):
		return []sheet{build(Write(board), refused)}
	}
	return []sheet{build(Write(board), refused), build(d, nil)}
}
