package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"slide2048/internal/class/gradebook"
	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// pagesOf returns each file of the feedback. For one that is a zip itself, that is the page in it.
func pagesOf(f Feedback) map[string]string {
	var content bytes.Buffer
	must(0, f.WriteZip(&content))
	pages := unzipped(content.String())
	for name, page := range pages {
		if strings.HasSuffix(name, ".zip") {
			pages[name] = unzipped(page)["feedback.html"]
		}
	}
	return pages
}

func unzipped(archive string) files {
	all := files{}
	for _, file := range must(zip.NewReader(strings.NewReader(archive), int64(len(archive)))).File {
		all[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	return all
}

// checked returns a class in which every program has one finding.
func checked(export files, f report.Finding) *mark.Class {
	c := opened(FromUploads(export.uploads()))
	for _, check := range c.Unmarked() {
		c.Apply(c.Found(check, f))
	}
	return c
}

var wrong = report.Finding{
	Verdict: judge.WrongAnswer, Case: judge.Samples()[0], Outcome: report.Outcome{Output: "<b>"},
	Diagnosis: report.Diagnosis{
		Fix:   report.Fix{Mistake: "not-called", Facts: []fact.Fact{fact.Of("fix.only-named", 2, "<i>")}, Lines: []int{2}},
		Stage: report.Falls, Facts: []fact.Fact{fact.Of("cause.never.function", 2, "<i>")}, Lines: []int{2, 1},
		Example: &report.Example{Case: judge.Samples()[0], Output: "<b>"},
	},
	Progress: &report.Progress{Stages: [6]report.State{report.Works, report.Works, report.Fails}, Passed: 4, Right: 5, Ran: 9, Total: 9},
	Grade: &report.Grade{Losses: []report.Loss{
		{Group: report.Merging, Example: report.Example{Case: judge.Samples()[3], Output: "2 2 2 2 \n"}},
		{Group: report.OtherCases, Example: report.Example{Case: judge.Samples()[1], Fault: judge.RuntimeError}},
	}},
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
	const code = "int a;\nif (a<b) </mark><script>\n"
	c := checked(files{"<img>.c": code, "Ann.c": code, "ann.c": code, "CON.c": code, "王小明.c": code}, wrong)
	c.Apply(c.Enter(c.Students()[0], mark.Comment, "i < 4\n</p>"))
	c.Apply(FromUploads(files{"not yet marked.c": "int b;"}.uploads()).Records(time.Now().Add(time.Hour)))
	pages := pagesOf(
		Feedback{Class: c, Language: "zh-TW", Link: func(mark.CheckedFile, source.File) string { return `https://example.org/#"` }},
	)
	names := slices.Sorted(maps.Keys(pages))
	if !slices.Equal(names, []string{"-CON.html", "Ann.html", "_img_.html", "ann-2.html", "王小明.html"}) {
		t.Errorf("got %q", names)
	}
	expectParts(t, pages["_img_.html"],
		"<h1>&lt;img&gt;</h1>", "成績：60 / 100", "i &lt; 4\n&lt;/p&gt;", `href="https://example.org/#%22"`,
		"<mark>if (a&lt;b) &lt;/mark&gt;&lt;script&gt;</mark>", "函式 &lt;i&gt;", "<pre>&lt;b&gt;", "<td>128</td>", "數字正確：5 / 9 筆")
}

func TestFeedbackShowsEachGroupAndACaseForEachLoss(t *testing.T) {
	page := pagesOf(Feedback{Class: checked(files{"ann.c": "int a;"}, wrong), Language: "en"})["ann.html"]
	expectParts(t, page, "Counting</th><td>10 / 10", "Merging</th><td>0 / 30",
		"Merging: a case that goes wrong", "<pre>3·3·3·3·↵", "<pre>2·2·2·2·↵", "Every other case: a case that goes wrong", "Runtime Error")
}

func TestFeedbackShowsWhatWasHandedIn(t *testing.T) {
	c := checked(files{"ann.c": "int handed_in"}, report.Finding{Verdict: judge.CompileError})
	c.Apply(c.Edit(c.Files[0], source.File{Text: "int mended;"}))
	c.Apply(c.Found(c.MendOf(c.Files[0]).Check, report.Finding{Verdict: judge.Accepted, Grade: &report.Grade{}}))
	page := pagesOf(Feedback{Class: c, Language: "en"})["ann.html"]
	expectParts(t, page, "Mark: 100 / 100", "made a change", "Compile Error", "int handed_in")
	if strings.Contains(page, "mended") || strings.Contains(page, "href") {
		t.Errorf("got %s", page)
	}
}

func TestCanvasGetsFeedbackThatOpensUnderTheStudentsOwnName(t *testing.T) {
	export := files{
		"ann_11_901_main.c": "int a;\nif (a<b);", "bob_12_902_lab.zip": files{"a.c": "int b;"}.zip(), "cy_13_903_report.pdf": "",
	}
	pages := pagesOf(Feedback{Class: checked(export, wrong), Language: "en"})
	expectParts(t, pages["ann_11_901_feedback.c"], "Mark: 60 / 100\n", "0 / 30  Merging\n", ">  2  if (a<b);\n", "1\n2 2 2 2\n0 0 0 0\n")
	expectParts(t, pages["bob_12_902_feedback.zip"], "<h1>bob_12</h1>")
	expectParts(t, pages["cy_13.html"], "<h1>cy_13</h1>")
	if strings.Contains(pages["ann_11_901_feedback.c"], "</") {
		t.Errorf("a file called main.c holds HTML:\n%s", pages["ann_11_901_feedback.c"])
	}
}

func TestAGroupsFeedbackGoesToItsMembers(t *testing.T) {
	c := checked(files{"Red_7_assignsubmission_file/a.c": "int a;", "Blue_8_assignsubmission_file/a.c": "int b;"}, wrong)
	if err := (Feedback{Class: c, Language: "en"}).WriteZip(io.Discard); !errors.Is(err, ErrUnanswered) {
		t.Fatalf("without the worksheet, it gives %v", err)
	}
	const worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade\n" +
		"Participant 7,Ann,-,Green,,10\nParticipant 21,Bob,-,Red,,10\nParticipant 22,Cy,-,Red,,10\n"
	feedback := Feedback{Class: c, Language: "en"}
	for _, match := range must(gradebook.Fill(sheet.Request{File: []byte(worksheet), Students: sheet.StudentsOf(c)})).Matches {
		feedback.ForMoodle = append(feedback.ForMoodle, match.Feedback)
	}
	got := map[string]bool{}
	for name, page := range pagesOf(feedback) {
		got[importers["Moodle"](name)] = strings.Contains(page, "int a;")
	}
	if want := map[string]bool{"21": true, "22": true, "": false}; !maps.Equal(got, want) {
		t.Errorf("these participants get Red's code, or another's: %v", got)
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
		{
			"Canvas",
			files{"ann_LATE_11_901_lab_9.c": "", "2026_12_902_a.txt": "", "de_la_cruz_13_903_a.cpp": ""},
			[]string{"11 901", "12 902", "13 903"},
		},
	} {
		var got []string
		c := checked(test.export, wrong)
		c.Apply(mark.AreNoGroups())
		for name := range pagesOf(Feedback{Class: c, Language: "en"}) {
			got = append(got, importers[test.system](name))
		}
		slices.Sort(got)
		if !slices.Equal(got, test.want) {
			t.Errorf("%s reads %q", test.system, got)
		}
	}
}

func TestWhichAddressesArePublic(t *testing.T) {
	for address, want := range map[string]bool{
		"https://course.github.io/lab/": true, "http://140.114.1.1:8000/": true,
		"http://127.0.0.1:8000/": false, "http://localhost:8000/": false, "http://[::1]/": false,
		"http://192.168.1.5/": false, "http://ta.local/": false,
	} {
		if IsPublic(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
