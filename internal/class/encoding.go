package class

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// readable returns names in UTF-8. Windows writes them into an archive in Big5
// or in GBK, and does not say which.
func readable(names []string) []string {
	encoding := traditionalchinese.Big5
	if looksLikeGBK(names) {
		encoding = simplifiedchinese.GBK
	}
	names = slices.Clone(names)
	for i, name := range names {
		if !utf8.ValidString(name) {
			names[i], _ = encoding.NewDecoder().String(name) // What does not fit becomes U+FFFD.
		}
	}
	return names
}

// looksLikeGBK reports whether more characters are common ones in GBK than in Big5.
func looksLikeGBK(names []string) bool {
	var gbk, big5 int
	for _, name := range slices.DeleteFunc(slices.Clone(names), utf8.ValidString) {
		for i := 0; i+1 < len(name); i++ {
			first, second := name[i], name[i+1]
			if first < utf8.RuneSelf {
				continue
			}
			if 0xB0 <= first && first <= 0xD7 && second >= 0xA1 {
				gbk++
			}
			if 0xA4 <= first && first <= 0xC6 {
				big5++
			}
			i++
		}
	}
	return gbk > big5
}
