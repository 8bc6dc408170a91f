package replay

import (
	"fmt"
	"testing"

	"slide2048/internal/examine/monitor"
)

func TestRowsAndColumnsCarryTheProgramsOwnIndices(t *testing.T) {
	for _, test := range []struct {
		name func(row, column int) string
		want string
	}{
		{func(r, c int) string { return fmt.Sprintf("map[%d][%d]", r, c) }, "map[r][c] [0 1 2 3] [0 1 2 3]"},
		{func(r, c int) string { return fmt.Sprintf("a2[%d][%d]", r+1, c+1) }, "a2[r][c] [1 2 3 4] [1 2 3 4]"},
		{func(r, c int) string { return fmt.Sprintf("b[%d].tile[%d]", c, 3-r) }, "b[c].tile[r] [3 2 1 0] [0 1 2 3]"},
		{func(r, c int) string { return fmt.Sprintf("both[1][%d][%d]", r, c) }, "both[1][r][c] [0 1 2 3] [0 1 2 3]"},
		{func(r, c int) string { return fmt.Sprintf("in[%d]", 1+4*r+c) }, "in[r + c] [1 5 9 13] [0 1 2 3]"},
		{func(r, c int) string { return fmt.Sprintf("b[%d].%c", r, 'a'+c) }, "none"},
		{func(r, c int) string { return fmt.Sprintf("wide[%d][%d]", (4*r+c)/5, (4*r+c)%5) }, "none"},
	} {
		var names [monitor.Cells]string
		for cell := range names {
			names[cell] = test.name(cell/4, cell%4)
		}
		got := "none"
		if indices := indicesOf(names); indices != nil {
			got = fmt.Sprint(indices.With("r", "c"), " ", indices.Rows, " ", indices.Columns)
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", names[1], got, test.want)
		}
	}
}
