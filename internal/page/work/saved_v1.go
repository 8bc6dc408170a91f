package work

import (
	"encoding/json"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

// This file reads version 1 of the stored format.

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

func decodeV1(stored string) (s savedV1, err error) {
	err = json.Unmarshal([]byte(stored), &s)
	if s.Version > history.Version {
		return s, history.ErrNewer
	}
	for _, in := range append(s.Undo, s.inputV1) {
		if err != nil || s.Version != 1 || len(in.Fields) != judge.CaseNumbers {
			return s, history.ErrDamaged
		}
	}
	return s, nil
}

func migrateProgram(stored string) (states []programState, _ error) {
	saved, err := decodeV1(stored)
	if err != nil {
		return nil, err
	}
	for _, text := range append(saved.EarlierSources, saved.Source) {
		states = append(states, programState{Text: text})
	}
	return states, nil
}

func migrateCases(stored string) (states []sheet, _ error) {
	saved, err := decodeV1(stored)
	if err != nil {
		return nil, err
	}
	for _, in := range append(saved.Undo, saved.inputV1) {
		states = append(states, in.sheets()...)
	}
	last := &states[len(states)-1]
	last.Slid, last.Output = saved.Slid, saved.Output
	last.bindOutput(Read(last.Text, last.N, nil))
	for i := range states {
		states[i].Output, states[i].OutputFor = last.Output, last.OutputFor
	}
	return states, nil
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
