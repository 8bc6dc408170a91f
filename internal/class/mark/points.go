package mark

import (
	"math"
	"strconv"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// Points holds what each of report.Stages is worth.
type Points [len(report.Stages)]float64

// UsualPoints total 100.
var UsualPoints = Points{10, 10, 25, 30, 15, 10}

// MostPoints bounds what a stage may be worth, and what a gradebook's marks may be out of.
const MostPoints = 10000

// Total returns the mark of an accepted program.
func (p Points) Total() (total float64) {
	for _, points := range p {
		total += points
	}
	return rounded(total)
}

// For returns the sum for the stages that work, or else why that is not known.
func (p Points) For(verdict judge.Verdict, progress *report.Progress) (sum float64, doubt fact.Fact) {
	switch {
	case verdict == judge.Accepted:
		return p.Total(), fact.Fact{}
	case verdict == judge.NoVerdict || progress == nil:
		return 0, fact.Of("class.doubt.not-run")
	case progress.Reached() == report.Prints:
		return 0, fact.Of("class.doubt.no-stage")
	}
	var unknown float64
	for i, state := range progress.Stages {
		switch state {
		case report.Works:
			sum += p[i]
		case report.Unknown:
			unknown += p[i]
		}
	}
	if unknown > 0 {
		return 0, fact.Of("class.doubt.unknown-stage", FormatNumber(sum), FormatNumber(unknown))
	}
	return rounded(sum), fact.Fact{}
}

// ParseNumber reads one from 0 to most, with a decimal point or comma.
func ParseNumber(typed string, most float64) (number float64, ok bool) {
	typed = strings.Replace(strings.TrimSpace(charset.PlainText(typed)), ",", ".", 1)
	if strings.Trim(typed, "0123456789.") != "" { // ParseFloat would take NaN and signs.
		return 0, false
	}
	number, err := strconv.ParseFloat(typed, 64)
	return number, err == nil && number <= most
}

// FormatNumber writes two decimals at most.
func FormatNumber(number float64) string { return strconv.FormatFloat(rounded(number), 'f', -1, 64) }

func rounded(number float64) float64 { return math.Round(number*100) / 100 }
