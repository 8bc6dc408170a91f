package lenient

import (
	"strconv"
	"strings"

	"slide2048/internal/examine/source"
)

// Alias returns a second name for a name, the same at every call. It is no other name's, and the program has no
// such word. It is as long as the name, where that can be, so that the compiler's carets stay in place.
func (u *Unit) Alias(name string) string {
	if alias, isKnown := u.aliases[name]; isKnown {
		return alias
	}
	if u.words == nil {
		u.words, u.aliases, u.names = map[string]bool{}, map[string]string{}, map[string]string{}
		for _, written := range word.FindAllString(u.Written, -1) {
			u.words[written] = true
		}
	}
	for n := int64(0); ; n++ {
		alias := "Q" + strconv.FormatInt(n, 36) // No name of the library's starts so.
		alias += strings.Repeat("Q", max(0, len(name)-len(alias)))
		if !u.words[alias] {
			u.words[alias], u.aliases[name], u.names[alias] = true, alias, name
			return alias
		}
	}
}

// Rename gives each token with a text another.
func (u *Unit) Rename(from, to string) {
	var edits []Edit
	for _, t := range source.Scan(u.Code) {
		if t.Text == from {
			edits = append(edits, Replace(t, to))
		}
	}
	u.Apply(edits)
}
