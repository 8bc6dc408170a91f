package judge

import (
	"fmt"
	"testing"
)

func TestWhatIsFoundInAnUnfinishedOutput(t *testing.T) {
	const board = "0 0 0 0\n0 0 0 0\n0 0 0 2\n4 8 0 16\n"
	for output, want := range map[string]string{
		"3 3 4 2 \n":           "counts [3 3 4 2], exact",
		"3 3 4 2 \r\n":         "counts [3 3 4 2], exact",
		"3 3 4 2\n":            "counts [3 3 4 2]",
		"3342\n":               "counts [3 3 4 2]",
		"Spaces: 3, 3, 4, 2\n": "counts [3 3 4 2]",
		"3 3 4 \n":             ", exact",
		board:                  "board [4 8 0 16]",
		board + "3 3 4 2 \n":   "counts [3 3 4 2]board [4 8 0 16]",
		"":                     "",
	} {
		got := ""
		if counts, hasCounts := FindCounts(output); hasCounts {
			got += fmt.Sprint("counts ", counts)
		}
		if b, hasBoard := FindBoard(output); hasBoard {
			got += fmt.Sprint("board ", b[3])
		}
		if IsExact(output) {
			got += ", exact"
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}
