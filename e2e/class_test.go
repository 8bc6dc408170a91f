package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/traditionalchinese"

	"slide2048/internal/examine/corpus"
)

const (
	// classRows has each student's name, verdict and mark.
	classRows = `[...named("Class")?.tBodies[0].rows ?? []]` +
		`.map(({ cells }) => [0, 1, 2].map((i) => cells[i].firstChild.innerText).join(" ").trim()).join("\n")`
	isChecking  = `Boolean(named("Cancel"))`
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

// answerQuestions has the page's questions answered, and notes them in window.asked.
func (tab *tab) answerQuestions(yes bool) {
	tab.eval(js(`window.confirm = (question) => (window.asked = question, %v)`, yes))
}

func (tab *tab) pick(id, option string) {
	tab.t.Helper()
	tab.eval(js(`((menu) => {
		menu.selectedIndex = [...menu.options].findIndex(({ text }) => text.startsWith(%s));
		menu.dispatchEvent(new Event("change", { bubbles: true }));
	})(document.getElementById(%s))`, option, id))
}

const (
	canvasSheet = "Student,ID,Section,Lab 8 (501),Lab 9 (502)\r\n    Points Possible,,,10,20\r\n" +
		"\"B, Ann\",11,A,9,\r\nBob,12,A,8,\r\nEve,15,A,7,\r\nHal,19,A,6,\r\n"
	openedRow = `document.querySelector(".marker").innerText`
)

func TestTheMainFlowOfAnAssistant(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("")
	tab.fill("Your C program", "int own;")
	tab.click("Mark a class")
	tab.expect(`named("Download marks").disabled + location.hash`, "true#class")
	tab.drop("Submissions", tab.file("Lab09_2026_12_29.zip", aClass()))
	tab.expectIn(pageText, "6 of 8 marked. 1 Accepted.", "Canvas, 8 students", "stored in this browser")
	tab.expect(isChecking, "false")
	tab.expect(classRows, "<b>ann_11 Accepted 100\nbob_12 Wrong Answer 60\ncy_13 Time Limit Exceeded 0\n"+
		"dee_14 No source\neve_15 Compile Error 0\n"+
		"fay_16 Not checked\ngus_17 Wrong Answer 20\n王小明_18 Wrong Answer 60")
	tab.expectIn(pageText, "5 need a look.", "Its falling works.")
	tab.expectIn(pageText, "runs the wrong way", "may be damaged")
	tab.expectIn(`document.querySelector(".picture").innerText`, "2 students\n\nA loop runs the wrong way")
	tab.expect(`/_1\d/.test(document.querySelector(".picture").textContent) + " " + `+asksToLeave, "false false")
	tab.expect(`slide2048.measureCompiler().then(({ missingCPP }) => missingCPP)`, "0")
	tab.audit("class")
	showAnExample(tab)

	tab.expect(offlineState, "Ready offline")
	tab.goOffline()
	markByKeyboard(tab)
	reloadClass(tab)
	tab.expectIn(classRows, "bob_12 Wrong Answer 65\n", "eve_15 Compile Error 100\n")
	tab.expectIn(pageText, "runs the wrong way")
	handBack(tab)

	tab.click("試試盤面")
	tab.expect(`slide2048.editor.text()`, "int own;")
}

func showAnExample(tab *tab) {
	tab.clickOn(`document.querySelector(".picture a")`)
	tab.expectIn(cause, "line 28 merged the new 4")
	tab.expect(`/bob|_12|Mark\b(?! a class)/.test(`+pageText+`)`, "false")
	tab.click("Back to the class")
}

func markByKeyboard(tab *tab) {
	tab.click("Filter")
	tab.press("lab09") // which is only in the paths
	tab.expect(classRows, "")
	tab.fill("Filter", "wrong ans")
	tab.expect(`named("Class").tBodies[0].rows.length`, "3")
	tab.eval(`named("bob_12").focus()`)
	tab.press(kb.Enter)
	tab.expect(`document.activeElement.id + selection()`, "mark60")
	tab.expectIn(cause, "line 28 merged the new 4")
	tab.expect(runningLine, "map[i][j] *= 2;")
	tab.press("650" + kb.Enter)
	tab.expectIn(alerts, "is not a number from 0 to 100")
	tab.expect(`selection() + location.hash`, "650#class/2")
	tab.press("65" + kb.Tab + "=Close, but" + kb.Enter + "see line 28" + kb.Tab)
	tab.audit("class-row")
	tab.press(kb.Enter)
	tab.expect(`document.activeElement.id + selection() + named("Comment").value + location.hash`, "mark20#class/7")
	tab.expectIn(openedRow, "Merging is lost.", "Its falling works.")
	tab.press(kb.Enter)
	tab.expectIn(openedRow, "王小明_18")
	tab.press(kb.Enter)
	tab.expect(`document.activeElement.textContent + named("Filter").value`, "王小明_18wrong ans")

	tab.fill("Filter", "needs a look")
	tab.click("eve_15")
	tab.expect(verdict+"+"+value("Mark"), "Compile Error0")
	tab.check(corpus.Program("right/plain.c"))
	tab.expect(value("Mark"), "100")
	tab.fill("Your C program", "rubbish")
	tab.expect(value("Your C program"), "rubbish")
	tab.expect(value("Mark"), "0")
	tab.check(corpus.Program("right/plain.c") + "\n") // The very same text would bring the last verdict back.
	tab.expect(value("Mark"), "100")
	tab.click("Back to the class")
}

func handBack(tab *tab) {
	folder := tab.allowDownloads()
	tab.click("Download marks")
	tab.expectIn(js("%s", tab.downloaded(filepath.Join(folder, "marks.csv"))),
		"notes,student,passed,total,stage,lines,id,mark,comment\n", "accepted,,,,<b>ann_11,989,989,prints,,11,100,\n",
		"no-source,,,,dee_14,,,,,14,,\n", ",12,65,\"'=Close, but\nsee line 28\"\n")

	tab.drop("Submissions", tab.file("grades.csv", strings.Replace(canvasSheet, "8,\r", "8,3\r", 1)))
	tab.expectIn(alerts, "Which column")
	tab.pick("mark-column", "E: Lab 9")
	tab.expectIn(pageText, "go into column “E: Lab 9 (502)”, out of 20", "the marks of 3 of 8 students", "cy_13; dee_14", "Hal · 19")
	tab.pick("unmatched", "gus_17")
	tab.pick("their-row", "Hal")
	tab.click("Match")
	tab.expectIn(
		pageText, "the marks of 4 of 8 students",
		"with the mark that they have:\n\ncy_13; gus_17\n",
		"without a mark:\n\ndee_14; fay_16\n",
	)
	tab.audit("class-gradebook")
	tab.answerQuestions(false)
	tab.click("Download gradebook")
	tab.expectIn("asked", "in 1 cell. Overwrite it?")
	tab.fill("Out of", "10")
	tab.expectIn(pageText, "out of 10.")
	tab.answerQuestions(true)
	tab.click("Download gradebook")
	tab.expectFile(
		filepath.Join(folder, "grades.csv"),
		strings.NewReplacer("9,\r", "9,10\r", "8,\r", "8,6.5\r", "7,\r", "7,10\r", "6,\r", "6,2\r").Replace(canvasSheet),
	)

	tab.pick("language", "繁體中文")
	tab.expectIn(pageText, "迴圈方向反了")
	tab.audit("class-zh")
	tab.click("下載回饋")
	pages := unzipped(tab.downloaded(filepath.Join(folder, "feedback.zip")))
	tab.expect(strconv.Itoa(len(pages)), "8")
	tab.expectIn(js("%s", pages["bob_12_902_feedback.txt"]), "成績：65 / 100", "see line 28", "0 / 30  合併")
	tab.expectIn(js("%s", pages["eve_15_905_feedback.c"]), "成績：100 / 100", "Compile Error")
	if shots := os.Getenv("SCREENSHOTS"); shots != "" {
		save(filepath.Join(shots, "feedback.txt"), []byte(pages["bob_12_902_feedback.txt"]))
	}
}

func unzipped(archive string) map[string]string {
	files := map[string]string{}
	for _, file := range must(zip.NewReader(strings.NewReader(archive), int64(len(archive)))).File {
		files[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	return files
}

func TestAClassIsNeverLostOrReplacedUnasked(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("#class")
	folder := filepath.Join(t.TempDir(), "lab")
	for i := range 16 {
		student := filepath.Join(folder, fmt.Sprintf("s%02d", i))
		must(0, os.MkdirAll(student, 0o700))
		save(filepath.Join(student, "main.c"), []byte(corpus.Program("right/plain.c")+fmt.Sprint("// ", i/2)))
	}
	tab.drop("Submissions", folder)
	tab.expectIn(pageText, "left.")
	tab.click("Cancel")
	tab.expectIn(classRows, " Accepted 100\n", "s15 Not yet marked")
	tab.expectIn(pageText, "s00 has handed in a file with the same bytes")

	other := tab.second()
	other.visit("#class/2")
	other.fill("Mark", "40")
	tab.eval(`dispatchEvent(new Event("pageshow"))`) // as when a hidden tab comes back
	tab.expectIn(classRows, " 40\ns02")              // Cancel may have come before its check.
	other.close()

	tab.click("Mark the rest")
	tab.expectIn(pageText, "16 of 16 marked")
	tab.click("Merging")
	tab.press("20000")
	tab.expectIn(alerts, "the points stay at 30")
	tab.expectIn(classRows, "s00 Accepted 100\ns01 Accepted 40\n")
	tab.fill("Merging", "2.5")
	tab.expectIn(classRows, "s00 Accepted 72.5\ns01 Accepted\n")
	tab.click("s01")
	tab.expectIn(alerts, "You typed 40 when the total was 100.")
	tab.audit("class-outdated")
	tab.click("It still holds")
	tab.click("Back to the class")

	late := tab.file("s16.c", corpus.Program("students/merges-on.c"))
	tab.choose("submissions", late)
	tab.click("Add them to this class")
	tab.expectIn(classRows, "s01 Accepted 40\n", "s16 Wrong Answer 60")
	tab.pick("layout", "A file for each student, 17")
	tab.expectIn(classRows, "lab/s01/main Accepted 40\n")

	tab.choose("submissions", tab.file("lab.zip", aClass()[:300]))
	tab.click("Replace this class and its marks")
	tab.expectIn(alerts, "the class stays as it is")
	tab.expectIn(classRows, "lab/s01/main Accepted 40\n")
	tab.choose("submissions", late)
	tab.click("Replace this class and its marks")
	tab.expect(classRows, "s16 Wrong Answer 60")
	tab.answerQuestions(true)
	tab.click("Forget this class")
	tab.expect(classRows, "")
	tab.expect(`slide2048.readClass().then(({ keys }) => keys.length)`, "0")
}

func TestAClassThatCannotBeStored(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.beforeLoad(`indexedDB.open = () => { throw new Error("blocked"); }`)
	tab.visit("#class")
	tab.choose("submissions", tab.file("lab.zip", zipOf(map[string]string{"ann/a.pdf": "", "bob/a.pdf": ""})))
	tab.expectIn(alerts, "will not store the class")
	tab.expect(classRows+"+"+asksToLeave, "ann No source\nbob No sourcetrue")
	tab.click("ann")
	tab.expectIn(openedRow, "will not store the class")
	tab.eval(`document.querySelector("[data-unsaved]").remove()`)
}

func TestAClassOfVersion1IsCheckedAgain(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.eval(js(`slide2048.writeClass("", true, { id: "1", ...Object.fromEntries(
		Object.entries(JSON.parse(%s)).map(([key, value]) => [key, JSON.stringify(value)])) })`,
		string(must(os.ReadFile("../internal/class/mark/testdata/class-v1.json")))))
	tab.click("Mark a class")
	tab.expectIn(pageText, "its computed marks may have changed")
	tab.expect(classRows, "<b>ann_11 Accepted 100\nbob_12 Wrong Answer 65\ncy_13 Time Limit Exceeded 0\n"+
		"dee_14 No source\neve_15 Compile Error 100\n"+
		"fay_16 Not checked\ngus_17 Wrong Answer 20\n王小明_18 Wrong Answer 60")
	tab.expect(isChecking, "false")
	if shots := os.Getenv("SCREENSHOTS"); shots != "" {
		save(filepath.Join(shots, "class.json"), []byte(tab.eval(`slide2048.readClass().then(JSON.stringify)`)))
	}
	tab.click("Dismiss")
	tab.click("bob_12")
	tab.expect(value("Comment"), "=Close, but\nsee line 28")
}

func TestFeedbackWaitsForWhatOnlyTheAssistantKnows(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("#class")
	tab.choose(
		"submissions",
		tab.file("lab.zip", zipOf(map[string]string{"ann/main.c": "A", "bob/main.c": "B", "late/cy.c": "C", "late/dee.c": "D"})),
	)
	tab.expectIn(pageText, "3 of 3 marked", "late: cy.c; dee.c")
	tab.expect(`named("Download feedback").ariaDisabled`, "true")
	tab.audit("class-question")
	tab.click("Several students")
	tab.expectIn(pageText, "4 of 4 marked")
	tab.expect(`named("Download feedback").ariaDisabled`, "false")

	tab.choose(
		"submissions",
		tab.file("groups.zip", zipOf(map[string]string{"紅隊_7_assignsubmission_file/a.c": corpus.Program("students/merges-on.c")})),
	)
	tab.click("Replace this class and its marks")
	tab.expectIn(pageText, "1 of 1 marked", "give Moodle's grading worksheet")
	tab.expect(isChecking+`+ named("Download feedback").ariaDisabled`, "falsetrue")
	const worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade\nParticipant 7,安,-,藍隊,,10\nParticipant 21,博,-,紅隊,,10\n"
	inBig5 := must(traditionalchinese.Big5.NewEncoder().String(worksheet))
	tab.choose("gradebook", tab.file("grades.csv", inBig5))
	tab.expectIn(pageText, "安; 藍隊; 博; 紅隊")
	tab.click("Yes, it is Big5")
	tab.expectIn(pageText, "before the feedback")
	folder := tab.allowDownloads()
	tab.click("Download gradebook")
	tab.expectFile(filepath.Join(folder, "grades.csv"), strings.TrimSuffix(inBig5, ",10\n")+"6,10\n")
	tab.click("Download feedback")
	pages := unzipped(tab.downloaded(filepath.Join(folder, "feedback.zip")))
	tab.expect(js("%s", slices.Collect(maps.Keys(pages))), "博_21_assignsubmission_file_feedback.html")
	if shots := os.Getenv("SCREENSHOTS"); shots != "" {
		save(filepath.Join(shots, "feedback.html"), []byte(pages["博_21_assignsubmission_file_feedback.html"]))
	}
}

func TestFeedbackLinksToTheReplay(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.host.home = inAClassroom(tab.host.home)
	tab.visit("#class")
	tab.choose("submissions", tab.file("ann.c", corpus.Program("students/merges-on.c")))
	tab.expectIn(pageText, "1 of 1 marked")
	folder := tab.allowDownloads()
	tab.click("Download feedback")
	_, link, _ := strings.Cut(unzipped(tab.downloaded(filepath.Join(folder, "feedback.zip")))["ann.html"], `href="`+tab.host.home)
	link, _, _ = strings.Cut(link, `"`)
	tab.visit(link)
	tab.expectIn(cause, "line 28 merged the new 4")
	tab.expect(`named("Next step").tagName`, "BUTTON")
}

// askForHelp goes on from a tab in which the compiler is loaded.
func (tab *tab) askForHelp() {
	tab.choose("source-file", tab.file("big5.c", corpus.Program("students/comment-swallows-line-big5.c")))
	tab.expectIn(pageText, "big5.c")
	tab.fill("Program input", "3 2 4 8")
	tab.click("Ask for help")
	tab.expectIn(notices, "No link was copied")
	tab.fill("Program input", "7\n"+rows)
	tab.click("Ask for help")
	tab.expectIn(notices, "Whoever has the link can read your code")
	link := tab.eval(copied)
	tab.fill("Your C program", "int own;")

	tab.eval(js("location.href = %s", link+")."))
	tab.expectIn(pageText, "This came from a link", "big5.c")
	tab.expect(value("Program input"), "7\n"+rows)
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

	tab.eval(js("location.href = %s", link))
	tab.expectIn(pageText, "This came from a link")
	tab.fill("Program input", "typed")
	tab.click("Keep this as my own")
	tab.expect(`named("Back to my work") + `+value("Program input"), "nulltyped")
	tab.expectIn(pageText, "big5.c")
}
