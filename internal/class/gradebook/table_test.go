package gradebook

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

func TestASheetAsExcelSavesIt(t *testing.T) {
	comments := []string{"", "許功蓋", "a \"b\";\nc, d", "@home"}
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, traditionalchinese.Big5,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		before := [][]string{{"姓名", "學號", "成績", "評語"}}
		if r.IntN(2) == 0 {
			before = slices.Insert(before, 0, []string{"程式設計, 2026", "", "", ""}, []string{"", "", "", ""})
		}
		after, request := slices.Clone(before), sheet.Request{IsBig5: true, Total: 100}
		for i := range 1 + r.IntN(5) {
			id, points, comment := fmt.Sprint(114062001+i), fmt.Sprint(r.IntN(101)), comments[r.IntN(len(comments))]
			request.Students = append(request.Students, classOf(mark.Folders, id+"|"+id+"|"+points+"|"+comment)...)
			name := []string{"Lin, Ann", "許\"功\"", "two\nlines", "a;b"}[r.IntN(4)]
			before = append(before, []string{name, id, "", ""}, []string{"", "", "", ""})
			after = append(after, []string{name, id, points, sheet.Inert(comment)}, []string{"", "", "", ""})
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rune(",;\t"[r.IntN(3)]), r.IntN(2) == 0
		must(0, w.WriteAll(before))
		request.File = must(encodings[r.IntN(len(encodings))].NewEncoder().Bytes([]byte(text.String())))

		written := must(Fill(request)).File
		decoded, _ := charset.Decode(written)
		reader := csv.NewReader(strings.NewReader(decoded))
		reader.Comma = w.Comma
		if got, err := reader.ReadAll(); err != nil || !slices.EqualFunc(got, after, slices.Equal) ||
			!slices.Equal(written[:8], request.File[:8]) {
			t.Fatalf("seed %d: got %q, %v; want %q", seed, got, err, after)
		}
	}
}

func TestAnEncodingIsNeverGuessed(t *testing.T) {
	in := func(e encoding.Encoding, name, comment string) sheet.Request {
		file := must(e.NewEncoder().String("id,name,mark,comment\n1001," + name + ",,\n"))
		return requestFor(file, classOf(mark.Folders, "1001|1001|85|"+comment))
	}
	if plan := must(Fill(in(traditionalchinese.Big5, "王小明", ""))); fmt.Sprint(plan.AsBig5) != "[王小明]" || plan.File != nil {
		t.Errorf("Big5 gives %+v", plan)
	}
	if plan, err := Fill(in(simplifiedchinese.GBK, "王小明", "")); plan.File != nil || slices.Contains(plan.AsBig5, "王小明") {
		t.Errorf("GBK gives %+v, %v", plan, err)
	}
	if _, err := Fill(in(charmap.Windows1252, "José", "")); fact.From(err).Kind != "gradebook.not-unicode" {
		t.Errorf("Windows-1252 gives %v", err)
	}
	lacking := in(traditionalchinese.Big5, "王小明", "这👍")
	lacking.IsBig5 = true
	if plan := must(Fill(lacking)); plan.Refusal.String() != "gradebook.not-in-big5(1001)" || plan.File != nil {
		t.Errorf("a comment that Big5 lacks gives %+v", plan)
	}
	if got := must(Fill(in(unicode.UTF8, "Ann", "这👍"))).File; string(got) != "\uFEFFid,name,mark,comment\n1001,Ann,85,这👍\n" {
		t.Errorf("ASCII gives %q", got)
	}
}

func TestASheetThatIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		"PK\x03\x04\x14\x00":             "gradebook.not-csv()",
		", ,\r\n\r\n,":                   "gradebook.empty()",
		"id,name\n\n1,\"Ann\n2,Bob\n":    "gradebook.quote(3)",
		strings.Repeat("a,", 10_000):     "gradebook.too-wide(2000)",
		strings.Repeat("a\n", 1_000_000): "gradebook.too-long(50000)",
	} {
		if _, err := Fill(requestFor(file, nil)); fact.From(err).String() != want {
			t.Errorf("%.20q gives %v", file, err)
		}
	}
}

func withEmptyRows(count int) sheet.Request {
	return requestFor("ID,Name,Mark\r\n114062001,Ann,\r\n"+strings.Repeat(",,\r\n", count), folders)
}

func TestEmptyRowsTakeNoMemoryOfTheirOwn(t *testing.T) {
	allocations := func(r sheet.Request) float64 { return testing.AllocsPerRun(1, func() { must(Fill(r)) }) }
	if few, many := allocations(withEmptyRows(10)), allocations(withEmptyRows(1_000_000)); many > few+100 {
		t.Errorf("a million empty rows take %v allocations, and ten take %v", many, few)
	}
}
