package class

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

func wrongMark(student string) mark.Mark {
	return mark.Mark{Name: student + "/a.c", Student: student, File: source.File{Text: "int a;\nif (a<b) </mark><script>\n"}, Finding: report.Finding{
		Verdict: judge.WrongAnswer, Case: judge.Samples()[0], Outcome: report.Outcome{Output: "<b>"},
		Diagnosis: report.Diagnosis{
			Stage: report.Falls, Facts: []fact.Fact{fact.Of("cause.never.function", 2, "<i>")}, Lines: []int{2, 1},
			Example: &report.Example{Case: judge.Samples()[0], Output: "<b>"},
		},
		Progress: &report.Progress{Stages: [6]report.State{report.Works, report.Works, report.Fails}, Passed: 4, Right: 5, Ran: 9, Total: 9},
	}}
}

func TestFeedbackKeepsNamesAndCodeAsText(t *testing.T) {
	var marks []mark.Mark
	for _, student := range []string{"../<img>", "Ann", "ann", "Ann", "CON", "王小明"} {
		marks = append(marks, wrongMark(student))
	}
	var content bytes.Buffer
	must(0, WriteFeedback(&content, append(marks, mark.Mark{Student: "not yet marked"}), "zh-TW"))
	archive := must(zip.NewReader(bytes.NewReader(content.Bytes()), int64(content.Len())))
	var names []string
	for _, f := range archive.File {
		names = append(names, f.Name)
	}
	if want := []string{"____img_.html", "Ann.html", "ann-2.html", "CON_.html", "王小明.html"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	page := string(must(io.ReadAll(must(archive.File[0].Open()))))
	for _, part := range []string{"<h1>../&lt;img&gt;</h1>", "<mark>if (a&lt;b) &lt;/mark&gt;&lt;script&gt;</mark>", "函式 &lt;i&gt;", "<pre>&lt;b&gt;", "<td>128</td>", "數字正確：5 / 9 筆"} {
		if !strings.Contains(page, part) {
			t.Errorf("no %s in\n%s", part, page)
		}
	}
}

func TestARowOfTheCSV(t *testing.T) {
	var row strings.Builder
	must(0, WriteCSV(&row, wrongMark("=cmd")))
	want := `'=cmd/a.c,wrong-answer,,1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0,"Nothing calls the function <i> on line 2, so it never runs.",'=cmd,4,9,counts,2 1` + "\n"
	if row.String() != want {
		t.Errorf("got %s", row.String())
	}
}
