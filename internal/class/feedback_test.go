package class

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

func pagesOf(f Feedback) map[string]string {
	var content bytes.Buffer
	must(0, f.WriteZip(&content))
	pages := map[string]string{}
	for _, file := range must(zip.NewReader(bytes.NewReader(content.Bytes()), int64(content.Len()))).File {
		pages[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	return pages
}

var wrong = report.Finding{
	Verdict: judge.WrongAnswer, Case: judge.Samples()[0], Outcome: report.Outcome{Output: "<b>"},
	Diagnosis: report.Diagnosis{
		Stage: report.Falls, Facts: []fact.Fact{fact.Of("cause.never.function", 2, "<i>")}, Lines: []int{2, 1},
		Example: &report.Example{Case: judge.Samples()[0], Output: "<b>"},
	},
	Progress: &report.Progress{Stages: [6]report.State{report.Works, report.Works, report.Fails}, Passed: 4, Right: 5, Ran: 9, Total: 9},
}

func expectParts(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(page, part) {
			t.Errorf("no %s in\n%s", part, page)
		}
	}
}

func TestFeedbackKeepsNamesAndCodeAsText(t *testing.T) {
	program := mark.Program{Path: "a.c", File: source.File{Text: "int a;\nif (a<b) </mark><script>\n"}, Finding: wrong}
	roster := mark.Roster{Students: []mark.Student{{Name: "not yet marked", Programs: []int{1}}}}
	for _, name := range []string{"../<img>", "Ann", "ann", "CON", "王小明"} {
		roster.Students = append(roster.Students, mark.Student{Name: name, Programs: []int{0}, Comment: "i < 4\n</p>"})
	}
	c := &mark.Class{Programs: []mark.Program{program, {}}, Rosters: []mark.Roster{roster}, Points: mark.UsualPoints}
	pages := pagesOf(Feedback{c, "zh-TW", func(mark.Program) string { return `https://example.org/#"` }})
	if names := slices.Sorted(maps.Keys(pages)); !slices.Equal(names, []string{"-..__img_.html", "-CON.html", "Ann.html", "ann-2.html", "王小明.html"}) {
		t.Errorf("got %q", names)
	}
	expectParts(t, pages["-..__img_.html"],
		"<h1>../&lt;img&gt;</h1>", "成績：20 / 100", "i &lt; 4\n&lt;/p&gt;", `href="https://example.org/#&#34;"`,
		"<mark>if (a&lt;b) &lt;/mark&gt;&lt;script&gt;</mark>", "函式 &lt;i&gt;", "<pre>&lt;b&gt;", "<td>128</td>", "數字正確：5 / 9 筆")
}

func TestFeedbackShowsWhatWasHandedIn(t *testing.T) {
	c := FromUploads(files{"ann.c": "int handed_in"}.uploads()).Unmarked()
	c.Programs[0].Verdict = judge.CompileError
	c.Programs[0].Mend = &mark.Mend{File: source.File{Text: "int mended;"}, Verdict: judge.Accepted}
	page := pagesOf(Feedback{Class: c, Language: "en"})["ann.html"]
	expectParts(t, page, "Mark: 100 / 100", "made a change", "Compile Error", "int handed_in")
	if strings.Contains(page, "mended") || strings.Contains(page, "href") {
		t.Errorf("got %s", page)
	}
}

// importers return the ids by which a course system hands a file back, by the rules in its source.
var importers = map[string]func(name string) string{
	"Moodle": func(name string) string {
		parts := strings.SplitN(name, "_", 5)
		if len(parts) < 5 || parts[2]+"_"+parts[3] != "assignsubmission_file" || strings.ContainsAny(name[:1], ".~") {
			return ""
		}
		return parts[1]
	},
	"Canvas": func(name string) string {
		numbers := slices.DeleteFunc(strings.Split(name, "_"), func(part string) bool { return part == "" || !isNumber(part) })
		return strings.Join(numbers[:min(2, len(numbers))], " ")
	},
}

func TestTheCourseSystemCanImportTheFeedback(t *testing.T) {
	for _, test := range []struct {
		system string
		export files
		want   []string
	}{
		{"Moodle", files{
			"Ann Lin_7_assignsubmission_file/a.pdf": "", "~a_b?_9_assignsubmission_onlinetext/onlinetext.html": "",
		}, []string{"7", "9"}},
		{"Canvas", files{"ann_LATE_11_901_lab_9.pdf": "", "2026_12_902_a.pdf": "", "de_la_cruz_13_903_a.pdf": ""}, []string{"11 901", "12 902", "13 903"}},
	} {
		var got []string
		for name := range pagesOf(Feedback{Class: FromUploads(test.export.uploads()).Unmarked(), Language: "en"}) {
			got = append(got, importers[test.system](name))
		}
		if slices.Sort(got); !slices.Equal(got, test.want) {
			t.Errorf("%s reads %q", test.system, got)
		}
	}
}

func TestWhichAddressesArePublic(t *testing.T) {
	for address, want := range map[string]bool{
		"https://course.github.io/lab/": true, "http://140.114.1.1:8000/": true,
		"http://127.0.0.1:8000/": false, "http://localhost:8000/": false, "http://[::1]/": false, "http://192.168.1.5/": false, "http://ta.local/": false,
	} {
		if IsPublic(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
