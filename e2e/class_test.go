package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
)

const (
	classRows   = `[...named("Class")?.tBodies[0].rows ?? []].map((row) => row.cells[0].firstChild.innerText + " " + row.cells[1].innerText).join("\n")`
	asksToLeave = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`
)

func zipOf(files map[string]string) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(w.Create(name)).Write([]byte(files[name])))
	}
	must(0, w.Close())
	return archive.String()
}

func aClass() string {
	return zipOf(map[string]string{
		"<b>ann_11_901_main.c":  corpus.Program("right/plain.c"),
		"bob_12_902_lab.c.txt":  corpus.Program("students/merges-on.c"),
		"cy_LATE_13_903_lab.c":  corpus.Program("slips/endless.c"),
		"dee_14_904_report.pdf": "%PDF",
		"eve_15_905_lab.c":      corpus.Program("errors/syntax.c"),
		"fay_16_906_lab.zip":    "cut short",
		"gus_17_907_lab.c":      corpus.Program("unfinished/3-falls-only.c"),
		"王小明_18_908_lab.c":      corpus.Program("mistakes/merges-twice-down.c"),
	})
}

func (tab *tab) downloaded(path string) string {
	tab.t.Helper()
	looker := observer{tab.t, func(string) (string, error) {
		content, err := os.ReadFile(path)
		return fmt.Sprint(len(content) > 0), err
	}}
	looker.expect(path, "true")
	return string(must(os.ReadFile(path)))
}

func TestMarkingAClass(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("")
	tab.fill("Your C program", "int own;")
	tab.click("Mark a class")
	tab.expect(`named("Download marks").disabled + location.hash`, "true#class")
	tab.drop("Submissions", tab.file("lab9.zip", aClass()))
	tab.expectIn(pageText, "8 of 8 marked. 1 Accepted.")
	tab.expect(classRows, "<b>ann_11 Accepted\nbob_12 Wrong Answer\ncy_13 Time Limit Exceeded\ndee_14 No source\neve_15 Compile Error\n"+
		"fay_16 Not checked\ngus_17 Wrong Answer\n王小明_18 Wrong Answer")
	tab.expectIn(pageText, "line 28 merged the new 4", "may be damaged", "2 submissions", "a sum merges again")
	tab.expect(asksToLeave, "true")
	tab.audit("class")

	tab.expect(offlineState, "Ready offline")
	tab.goOffline()
	tab.click("Cases passed")
	tab.click("Cases passed")
	tab.click("Filter")
	tab.press("wrong ans")
	tab.expect(`named("Class").tBodies[0].rows.length`, "3")
	tab.eval(`named("bob_12").focus()`)
	tab.press(kb.Enter)
	tab.expectIn(cause, "line 28 merged the new 4")
	tab.expect(runningLine, "map[i][j] *= 2;")
	tab.eval("history.back()")
	tab.expect(`document.activeElement.textContent + named("Filter").value`, "bob_12wrong ans")

	folder := tab.allowDownloads()
	tab.click("Download marks")
	marks := tab.downloaded(filepath.Join(folder, "marks.csv"))
	for _, part := range []string{"notes,student,passed,total,stage,lines\n", "accepted,,,,<b>ann_11,989,989,prints,\n", "no-source,,,,dee_14,,,,\n", ",989,falls,28 "} {
		if !strings.Contains(marks, part) {
			t.Errorf("no %q in\n%s", part, marks)
		}
	}
	tab.expect(asksToLeave, "false")
	tab.eval(`Object.assign(named("Language"), { value: "zh-TW" }).dispatchEvent(new Event("change", { bubbles: true }))`)
	tab.expectIn(pageText, "第 28 行")
	tab.audit("class-zh")
	tab.click("下載回饋")
	feedback := tab.downloaded(filepath.Join(folder, "feedback.zip"))
	if pages := must(zip.NewReader(strings.NewReader(feedback), int64(len(feedback)))).File; len(pages) != 8 || pages[0].Name != "_b_ann_11.html" {
		t.Errorf("got %d pages, first %s", len(pages), pages[0].Name)
	}
	if shots := os.Getenv("SCREENSHOTS"); shots != "" {
		save(filepath.Join(shots, "feedback.zip"), []byte(feedback))
	}
	tab.click("回到我的內容")
	tab.expect(`slide2048.editor.text()`, "int own;")
}

func TestCancellingAClassKeepsWhatIsDone(t *testing.T) {
	t.Parallel()
	tab := newTab(t, "/course/")
	tab.visit("#class")
	folder := filepath.Join(t.TempDir(), "lab")
	for i := range 60 {
		student := filepath.Join(folder, fmt.Sprintf("s%02d", i))
		must(0, os.MkdirAll(student, 0o700))
		save(filepath.Join(student, "main.c"), []byte(corpus.Program("right/plain.c")+fmt.Sprint("// ", i)))
	}
	tab.drop("Submissions", folder)
	tab.expectIn(pageText, "left.")
	tab.click("Cancel")
	tab.expect(`named("Cancel")`, "null")
	tab.expectIn(classRows, " Accepted\n", "s59 Not yet marked")
	tab.expect(`named("Download marks").disabled + alerts()`, "false")
}

// askForHelp goes on from a tab in which the compiler is loaded.
func (tab *tab) askForHelp() {
	tab.choose("source-file", tab.file("big5.c", corpus.Program("students/comment-swallows-line-big5.c")))
	tab.expectIn(pageText, "big5.c")
	tab.click("Ask for help")
	tab.expectIn(notices, "Whoever has the link can read your code")
	link := tab.eval(copied)
	tab.fill("Your C program", "int own;")

	tab.eval(js("location.href = %s", link+")."))
	tab.expectIn(pageText, "This program came from a link", "big5.c")
	tab.expect(verdict+`+ named("Cancel")`, "null")
	tab.click("Check my program")
	tab.expectIn(cause, "the second byte")
	tab.click("Copy the diagnosis")
	tab.expectIn(copied, "Wrong Answer\n", "- Tiles merge: ", "Line 28: This comment ends in", "Smallest failing input")
	tab.expect(copied+`.then((text) => text.includes("#include"))`, "false")
	tab.click("Back to my work")
	tab.expect(value("Your C program")+"+"+verdict, "int own;")
	tab.eval(js("location.href = %s", link[:len(link)-20]))
	tab.expectIn(alerts, "cut short")
	tab.click("Dismiss")
}

func BenchmarkAClassOf200(b *testing.B) {
	var programs []string
	for _, folder := range []string{"styles", "styles", "styles", "styles", "mistakes", "design/later", "wrong", "unfinished"} {
		for _, path := range must(filepath.Glob(filepath.Join(corpus.Dir, folder, "*.c"))) {
			programs = append(programs, corpus.Program(must(filepath.Rel(corpus.Dir, path))))
		}
	}
	files := map[string]string{}
	for i := range 200 {
		files[fmt.Sprintf("s%03d/main.c", i)] = programs[i%len(programs)] + fmt.Sprint("// ", i)
	}
	tab := newWindow(b, "/course/")
	tab.visit("#class")
	tab.eval("(() => {" + stopwatch + "})()")
	tab.choose("submissions", tab.file("class.zip", zipOf(files)))
	f := figures{}
	for _, done := range []int{50, 100, 150, 190} { // The same bar first counts the bytes of the download.
		tab.expect(fmt.Sprintf(`document.querySelector("#marking[max='200']")?.value >= %d`, done), "true")
		f.add(fmt.Sprintf("MB-at-%d", done), browserMegabytes())
	}
	tab.expectIn(pageText, "200 of 200 marked")
	f.addSeconds(tab, "s", "performance.now() - acted")
	f.report(b)
}

// browserMegabytes returns the resident memory of the largest process that renders a page.
func browserMegabytes() (largest float64) {
	for line := range strings.Lines(string(must(exec.Command("ps", "-eo", "rss,args").Output()))) {
		if strings.Contains(line, "--type=renderer") {
			largest = max(largest, must(strconv.ParseFloat(strings.Fields(line)[0], 64))/1024)
		}
	}
	return largest
}
