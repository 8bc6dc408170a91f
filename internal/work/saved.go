package work

import (
	"encoding/json"
	"errors"
	"slices"

	"slide2048/internal/judge"
)

// saved is the format in the browser's storage; docs/formats.md describes it.
// No field may be named expiresAt: go-app deletes values that have one.
type saved struct {
	Version int `json:"version"`
	savedInput
	Slid           bool         `json:"slid"`
	Output         string       `json:"output"`
	Source         string       `json:"source"`
	EarlierSources []string     `json:"earlierSources"`
	Undo           []savedInput `json:"undo"`
}

type savedInput struct {
	Text     string   `json:"text"`
	Selected int      `json:"selected"`
	Fields   []string `json:"fields"`
}

const savedVersion = 1

// Errors of Load.
var (
	ErrDamagedSave = errors.New("your saved work is damaged and could not be opened")
	ErrNewerSave   = errors.New("your saved work comes from a newer version of this page and could not be opened")
)

// Save returns the work in its stored format. Large texts and an unchanged
// share link are left out, so that the input before them is what comes back.
func (w *Work) Save() string {
	inputs := w.undo
	if !w.Visiting {
		inputs = append(slices.Clip(inputs), w.Input)
	}
	var kept []savedInput
	room := 2 * MaxEditable
	for _, in := range slices.Backward(inputs) {
		if !in.Large() && len(in.Text) <= room {
			room -= len(in.Text)
			kept = append(kept, savedInput{in.Text, in.Selected, in.Fields[:]})
		}
	}
	if len(kept) == 0 {
		kept = []savedInput{{Fields: make([]string, judge.CaseNumbers)}}
	}
	slices.Reverse(kept[1:])
	return saved{
		Version: savedVersion, savedInput: kept[0], Slid: w.Slid && !w.Visiting && !w.Large(),
		Output: w.Output, Source: w.Source, EarlierSources: append([]string{}, w.earlierSources...), Undo: kept[1:],
	}.String()
}

func (s saved) String() string {
	text, _ := json.Marshal(s) // Strings and numbers always encode.
	return string(text)
}

// Merge returns what to store when this tab's work has gone from base to
// latest, while another tab has stored something else. Of the input, the output
// and the program, each stays the other tab's unless this one has changed it.
func Merge(base, latest, stored string) string {
	var b, ours, theirs saved
	err := errors.Join(json.Unmarshal([]byte(base), &b), json.Unmarshal([]byte(latest), &ours), json.Unmarshal([]byte(stored), &theirs))
	if err != nil || theirs.Version != savedVersion || len(theirs.Fields) != judge.CaseNumbers {
		return latest
	}
	if ours.Text == b.Text && slices.Equal(ours.Fields, b.Fields) && ours.Text != theirs.Text {
		ours.savedInput, ours.Slid, ours.Undo = theirs.savedInput, theirs.Slid, theirs.Undo
	}
	if ours.Output == b.Output {
		ours.Output = theirs.Output
	}
	if ours.Source == b.Source {
		ours.Source, ours.EarlierSources = theirs.Source, theirs.EarlierSources
	}
	return ours.String()
}

// Load opens what Save returned, in this or any earlier release.
func Load(text string) (*Work, error) {
	var s saved
	err := json.Unmarshal([]byte(text), &s)
	if s.Version > savedVersion {
		return nil, ErrNewerSave
	}
	if err != nil || s.Version != savedVersion {
		return nil, ErrDamagedSave
	}
	w := &Work{Slid: s.Slid, Output: s.Output, Source: s.Source, earlierSources: s.EarlierSources}
	for _, in := range append(s.Undo, s.savedInput) {
		if len(in.Fields) != judge.CaseNumbers {
			return nil, ErrDamagedSave
		}
		if w.Document != nil {
			w.undo = append(w.undo, w.Input)
		}
		w.restore(in)
	}
	return w, nil
}

// restore rebuilds an input. Where a field contradicts the text, the text wins.
func (w *Work) restore(in savedInput) {
	copy(w.Fields[:], in.Fields)
	w.show(Read(in.Text, w.N(), nil), in.Selected)
	for i, field := range in.Fields {
		value, err := judge.ParseField(i, field)
		if err != nil || len(w.Cases) == 0 || value == *w.Cases[w.Selected].Number(i) {
			w.Fields[i] = field
		}
	}
}
