package main

import (
	"errors"
	"strings"
	"testing"

	"slide2048/internal/exercise/input"
)

func TestExcerpt(t *testing.T) {
	for text, want := range map[string]string{
		"1\n\t2\t6\t2\t2":                    " 2 6 2 2\n   ^\n",
		"1\n２ ６":                             "２ ６\n   ^\n",
		"1\n2 \x1b[2J":                       "2 \uFFFD[2J\n  ^\n",
		"":                                   "",
		"1" + strings.Repeat(" ", 100) + "3": "..." + strings.Repeat(" ", 60) + "3\n" + strings.Repeat(" ", 63) + "^\n",
	} {
		_, err := input.NewReader(strings.NewReader(text)).Read()
		if fault, ok := errors.AsType[*input.Error](err); !ok {
			t.Errorf("%q gives %v", text, err)
		} else if got := excerpt(fault); got != want {
			t.Errorf("%q shows as\n%swant\n%s", text, got, want)
		}
	}
}
