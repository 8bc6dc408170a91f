package work

import (
	"fmt"
	"hash/crc32"
	"math/bits"
	"strconv"
	"strings"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A share link's fragment reads v1.CHECKSUM.N-TILES.N-TILES...;
// docs/formats.md describes it.

// MaxLinkCases keeps a link short enough for browsers and mail programs.
const MaxLinkCases = 1000

// tileDigits has a digit for 0, and one for each of 1, 2, 4 ... 8192.
const tileDigits = "0123456789abcde"

// Errors of ParseLink.
var (
	ErrDamagedLink = fact.NewError("link.damaged")
	ErrNewerLink   = fact.NewError("link.newer")
)

// Link returns the URL fragment that holds the cases.
func Link(cases []judge.Case) string {
	parts := make([]string, len(cases))
	for i, c := range cases {
		parts[i] = caseDigits(c)
	}
	body := strings.Join(parts, ".")
	return fmt.Sprintf("v1.%08x.%s", crc32.ChecksumIEEE([]byte(body)), body)
}

func caseDigits(c judge.Case) string {
	digits := fmt.Appendf(nil, "%d-", c.N)
	for i := 1; i < judge.CaseNumbers; i++ {
		digits = append(digits, tileDigits[bits.Len(uint(*c.Number(i)))])
	}
	return string(digits)
}

func parseCase(digits string) (c judge.Case, ok bool) {
	n, tiles, _ := strings.Cut(digits, "-")
	c.N, _ = input.ParseField(0, n) // Writing it again checks all of it.
	for i := range min(len(tiles), judge.CaseNumbers-1) {
		*c.Number(i + 1) = 1 << max(0, strings.IndexByte(tileDigits, tiles[i])) >> 1
	}
	return c, caseDigits(c) == digits
}

// ParseLink returns the cases in a URL fragment. For a fragment that is no
// share link it returns neither cases nor an error.
func ParseLink(fragment string) ([]judge.Case, error) {
	if len(fragment) < 2 || fragment[0] != 'v' || fragment[1] < '0' || fragment[1] > '9' {
		return nil, nil
	}
	// Chat programs take what follows a link for a part of it.
	rest := strings.TrimLeft(fragment[1:], tileDigits+"f.-")
	fragment = strings.TrimRight(strings.TrimSuffix(fragment, rest), ".-")
	parts := strings.Split(fragment, ".")
	if version, err := strconv.Atoi(parts[0][1:]); err == nil && version > 2 {
		return nil, ErrNewerLink
	}
	if len(parts) < 3 || len(parts) > 2+MaxLinkCases {
		return nil, ErrDamagedLink
	}
	cases := make([]judge.Case, len(parts)-2)
	for index, part := range parts[2:] {
		cases[index], _ = parseCase(part)
	}
	// Writing the link again checks the version, the digits and the checksum.
	if Link(cases) != fragment {
		return nil, ErrDamagedLink
	}
	return cases, nil
}
