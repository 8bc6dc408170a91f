package class

import (
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// readable returns names of which nothing says how they are encoded. Those that are not UTF-8 are converted.
func readable(names []string) []string {
	converted := fromCodePage(slices.DeleteFunc(slices.Clone(names), utf8.ValidString))
	names = slices.Clone(names)
	for i, name := range names {
		if !utf8.ValidString(name) {
			names[i], converted = converted[0], converted[1:]
		}
	}
	return names
}

// fromCodePage converts names that Windows has written in Big5 or in GBK. It does not say which.
func fromCodePage(names []string) (converted []string) {
	encoding := traditionalchinese.Big5
	if looksLikeGBK(names) {
		encoding = simplifiedchinese.GBK
	}
	for _, name := range names {
		name, _ = encoding.NewDecoder().String(name) // What does not fit becomes U+FFFD.
		converted = append(converted, name)
	}
	return converted
}

// looksLikeGBK reports whether more characters are common ones in GBK than in Big5.
func looksLikeGBK(names []string) bool {
	var gbk, big5 int
	for _, name := range names {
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
