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
	var body []byte
	for _, c := range cases {
		body = fmt.Appendf(body, ".%d-", c.N)
		for i := 1; i < judge.CaseNumbers; i++ {
			body = append(body, tileDigits[bits.Len(uint(*c.Number(i)))])
		}
	}
	return fmt.Sprintf("v1.%08x%s", crc32.ChecksumIEEE(body[1:]), body)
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
	if version, err := strconv.Atoi(parts[0][1:]); err == nil && version > 1 {
		return nil, ErrNewerLink
	}
	if len(parts) < 3 || len(parts) > 2+MaxLinkCases {
		return nil, ErrDamagedLink
	}
	cases := make([]judge.Case, len(parts)-2)
	for index, part := range parts[2:] {
		n, tiles, _ := strings.Cut(part, "-")
		c := &cases[index]
		var err error
		if c.N, err = input.ParseField(0, n); err != nil || len(tiles) != judge.CaseNumbers-1 {
			return nil, ErrDamagedLink
		}
		for i := range len(tiles) {
			*c.Number(i + 1) = 1 << max(0, strings.IndexByte(tileDigits, tiles[i])) >> 1
		}
	}
	// Writing the link again checks the version, the digits and the checksum.
	if Link(cases) != fragment {
		return nil, ErrDamagedLink
	}
	return cases, nil
}
