package main

import (
	"encoding/json"
	"io"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// jsonFormat is for scripts.
type jsonFormat struct{ out io.Writer }

func (f jsonFormat) print(r result) error {
	if r.Verdict == "" {
		return nil
	}
	return json.NewEncoder(f.out).Encode(r.object())
}

func (jsonFormat) finish(noSource []mark.Student) error {
	for _, s := range noSource {
		warn("%s: no C or C++ source", charset.Printable(s.Place))
	}
	return nil
}

// object is a line of "check -json". Its fields are a promise to scripts.
type object struct {
	Program  string          `json:"program"`
	Verdict  judge.Verdict   `json:"verdict"`
	Input    string          `json:"input,omitzero"`
	Expected string          `json:"expected,omitzero"`
	Got      *string         `json:"got,omitzero"` // may point at ""
	Mistakes []string        `json:"mistakes,omitzero"`
	Advice   []string        `json:"advice"`
	Remarks  []remarkObject  `json:"remarks"`
	Messages []messageObject `json:"messages"`

	Stages map[report.Stage]report.State `json:"stages,omitzero"`
}

type remarkObject struct {
	Line    int       `json:"line"`
	Kind    fact.Kind `json:"kind"`
	Message string    `json:"message"`
}

type messageObject struct {
	Line     int    `json:"line"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
}

func (r result) object() object {
	o := object{Program: r.name, Verdict: r.Verdict, Advice: []string{}, Remarks: []remarkObject{}, Messages: []messageObject{}}
	if r.HasCase() {
		o.Input, o.Expected, o.Got = r.Case.String(), judge.FormatAnswer(r.Case.Solve()), &r.Outcome.Output
	}
	if r.Verdict == judge.WrongAnswer {
		o.Mistakes = r.Diagnosis.MistakeIDs()
	}
	if p := r.Progress; p != nil {
		o.Stages = map[report.Stage]report.State{}
		for i, stage := range report.Stages {
			o.Stages[stage] = p.Stages[i]
		}
	}
	for _, advice := range r.Advice {
		o.Advice = append(o.Advice, tell(advice))
	}
	for _, remark := range r.Remarks {
		o.Remarks = append(o.Remarks, remarkObject{remark.Line, remark.Kind, tell(remark.Fact)})
	}
	for _, m := range r.Messages {
		severity := "warning"
		if m.IsError {
			severity = "error"
		}
		o.Messages = append(o.Messages, messageObject{m.Line, severity, m.Text})
	}
	return o
}
