package work

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A link that asks for help reads v2.N-TILES.PROGRAM.CHECKSUM; docs/formats.md describes it.

// Help is what such a link holds.
type Help struct {
	Case    judge.Case
	Program source.File
}

// ErrLinkTooLarge refuses a link that unpacks to more than a source may have.
var ErrLinkTooLarge = fact.NewError("link.too-large", source.MaxSize>>10)

// IsHelp reports whether a URL fragment is of this version.
func IsHelp(fragment string) bool { return strings.HasPrefix(fragment, "v2.") }

// Link returns the URL fragment.
func (h Help) Link() string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // The level is valid, and a buffer takes all.
	_ = errors.Join(json.NewEncoder(w).Encode(h.Program), w.Close())
	body := caseDigits(h.Case) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return fmt.Sprintf("v2.%s.%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

const replayEnding = ".replay"

// ReplayLink is Link for a program that is to be checked as soon as it opens.
func (h Help) ReplayLink() string { return h.Link() + replayEnding }

// AsksForReplay reports whether a fragment for which IsHelp holds is a ReplayLink.
func AsksForReplay(fragment string) bool { return strings.HasSuffix(fragment, replayEnding) }

// ParseHelp reads a fragment for which IsHelp holds. What follows the checksum is no part of it.
func ParseHelp(fragment string) (h Help, err error) {
	parts := strings.SplitN(fragment, ".", 4)
	if len(parts) < 4 || !strings.HasPrefix(parts[3], fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(parts[1]+"."+parts[2])))) {
		return h, ErrDamagedLink
	}
	const mostUnpacked = 6*source.MaxSize + 4096 // JSON may spell a byte with six.
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(parts[2]))
	unpacked, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), mostUnpacked))
	isCase := false
	h.Case, isCase = parseCase(parts[1])
	switch p := &h.Program; {
	case len(unpacked) == mostUnpacked:
		return h, ErrLinkTooLarge
	case err != nil || !isCase || json.Unmarshal(unpacked, p) != nil ||
		!slices.Contains([]charset.Encoding{charset.UTF8, charset.Big5, charset.UTF16}, p.Encoding):
		return h, ErrDamagedLink
	case utf8.RuneCountInString(p.Text) > source.MaxSize || p.Encoding == charset.UTF8 && len(p.Text) > source.MaxSize:
		return h, ErrLinkTooLarge
	}
	h.Program.Text = charset.UnixLines(h.Program.Text)
	return h, nil
}
