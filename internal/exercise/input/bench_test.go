package input

import (
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
)

func BenchmarkSpellings(b *testing.B) {
	plain := strings.ReplaceAll(judge.FormatCases(judge.Samples()...), "\n\n", "\n")
	for name, text := range map[string]string{
		"plain":           plain,
		"commas":          strings.ReplaceAll(plain, " ", ","),
		"no-break-spaces": strings.ReplaceAll(plain, " ", "\u00a0"),
		"headings":        strings.Repeat("Case 12:\n"+sample, 4),
	} {
		b.Run(name, func(b *testing.B) {
			text := strings.Repeat(text, 2500)
			for b.Loop() {
				r := NewFileReader(strings.NewReader(text))
				for range 10000 {
					if _, err := r.Read(); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/10000, "ns/case")
		})
	}
}
