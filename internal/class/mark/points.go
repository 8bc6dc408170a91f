package mark

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
)

// Points holds what each of report.Groups is worth.
type Points [len(report.Groups)]float64

// UsualPoints total 100.
var UsualPoints = Points{10, 25, 30, 15, 10, 10}

// MostPoints bounds what a group may be worth, and what a gradebook's marks may be out of.
const MostPoints = 10000

// Total returns the mark of an accepted program.
func (p Points) Total() float64 { return p.For(report.Grade{}) }

// For returns the sum for the groups that were passed.
func (p Points) For(grade report.Grade) (sum float64) {
	for i, group := range report.Groups {
		if grade.Passes(group) {
			sum += p[i]
		}
	}
	return rounded(sum)
}

// MarkFor returns a program's. Only a limit of ours leaves it without one.
func (p Points) MarkFor(f report.Finding) (mark float64, hasMark bool) {
	if f.Grade != nil {
		return p.For(*f.Grade), true
	}
	return 0, f.Verdict == judge.CompileError
}

// SetPoints says what a group is worth.
func SetPoints(group report.Group, points float64) Records {
	return Records{keyOf(pointsKind, string(group)): FormatNumber(points)}
}

func (c *Class) readPoints(group report.Group) {
	points, isNumber := ParseNumber(c.records[keyOf(pointsKind, string(group))], MostPoints)
	if i := slices.Index(report.Groups[:], group); i >= 0 && isNumber {
		c.Points[i] = points
	}
}

// ParseNumber reads one from 0 to most, with a decimal point or comma. It refuses "1,200", which could be either.
func ParseNumber(typed string, most float64) (number float64, ok bool) {
	typed = strings.TrimSpace(charset.PlainText(typed))
	whole, decimals, hasComma := strings.Cut(typed, ",")
	if hasComma {
		typed = whole + "." + decimals
	}
	if strings.Trim(typed, "0123456789.") != "" || len(decimals) == 3 { // ParseFloat would take NaN and signs.
		return 0, false
	}
	number, err := strconv.ParseFloat(typed, 64)
	return number, err == nil && number <= most
}

// FormatNumber writes two decimals at most.
func FormatNumber(number float64) string { return strconv.FormatFloat(rounded(number), 'f', -1, 64) }

func rounded(number float64) float64 { return math.Round(number*100) / 100 }
