package work

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

// A sheet is the cases, and all that belongs to them, at one time.
type sheet struct {
	Text     string    `json:"text"`
	N        int       `json:"n"`                // the selected case's, or the last that was known
	Refused  []refusal `json:"refused,omitzero"` // in order of case and field
	Selected int       `json:"selected"`
	Grid     Grid      `json:"grid"`
	Slid     bool      `json:"slid,omitzero"` // Slide has been pressed since the cases last changed

	Output    string  `json:"output,omitzero"`
	OutputFor binding `json:"outputFor,omitzero"`
	Asked     asking  `json:"asked,omitzero"`

	File     string `json:"file,omitzero"`     // the name of the file that the text came from
	Authored bool   `json:"authored,omitzero"` // the text was typed, pasted or opened
}

// A refusal is an entry in the grid that is no valid number, and so is not in the text.
type refusal struct {
	Case  int    `json:"case"`
	Field Field  `json:"field"`
	Text  string `json:"text"`
}

func openingSheet() sheet { return sheetOf(judge.Samples()[0]) }

func sheetOf(cases ...judge.Case) sheet {
	d := Write(cases...)
	s := sheet{Text: d.Text}
	s.fillGrid(d)
	return s
}

func (s sheet) Same(other sheet) bool {
	sameN := s.N == other.N || s.Selected != other.Selected // Then the text holds each N.
	return s.Text == other.Text && sameN && slices.Equal(s.Refused, other.Refused) && s.Output == other.Output
}

func (s sheet) Size() int { return len(s.Text) + len(s.Output) }

func (s sheet) Omission() history.Omission {
	if len(s.Text) <= MaxEditable {
		return history.Omission{}
	}
	return history.Omission{Large: true, File: s.File}
}

func (s sheet) Storable() sheet {
	if s.Omission().Large {
		return sheet{N: 1, Grid: Grid{N: "1"}, Output: s.Output, OutputFor: s.OutputFor}
	}
	return s
}

// fillGrid shows the selected case of d, which is the sheet's text as read.
func (s *sheet) fillGrid(d *Document) {
	s.Selected = max(0, min(s.Selected, d.Count()-1))
	s.Grid = Grid{N: strconv.Itoa(s.N)}
	if s.Selected < len(d.Cases) {
		s.Grid = gridOf(d.Cases[s.Selected])
	} else if d.Err.Numbers != nil {
		for f, span := range d.Err.Numbers {
			if text := d.Text[span.Start:span.End]; text != "" && (text != "0" || Field(f) == N) {
				s.Grid[f] = text
			}
		}
	} else if _, err := input.ParseField(int(N), d.faultyN()); err == nil {
		s.Grid[N] = d.faultyN()
	}
	if n, err := input.ParseField(int(N), s.Grid[N]); err == nil {
		s.N = n
	}
	for _, r := range s.Refused {
		if r.Case == s.Selected && r.Field.exists() {
			s.Grid[r.Field] = r.Text
		}
	}
}

// An asking is the cases that were added to tell mistakes apart. Their lines of
// output come right after those that were there, whatever cases lie between.
type asking struct {
	After int   `json:"after"`
	Cases []int `json:"cases"`
}

// A binding names the cases that an output was given for. The zero one names none.
type binding struct {
	Cases int    `json:"cases"` // how many, from the first
	Sum   uint32 `json:"sum"`
}

func bind(cases []judge.Case) binding {
	var numbers []byte
	for _, c := range cases {
		for i := range judge.CaseNumbers {
			numbers = binary.AppendUvarint(numbers, uint64(*c.Number(i)))
		}
	}
	return binding{len(cases), crc32.ChecksumIEEE(numbers)}
}

// bindOutput ties the output to as many cases as it could have answers for.
func (s *sheet) bindOutput(d *Document) {
	s.OutputFor = binding{}
	if d.Err == nil && !isBlank(s.Output) {
		answers := max(input.CountNumbers(s.Output, engine.Size*len(d.Cases))/engine.Size, linesIn(s.Output))
		s.OutputFor = bind(d.Cases[:min(answers, len(d.Cases))])
	}
}

func (s sheet) outputFits(d *Document) bool {
	count := s.OutputFor.Cases
	return 0 <= count && count <= len(d.Cases) && bind(d.Cases[:count]) == s.OutputFor
}
