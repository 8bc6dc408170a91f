package e2e

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/class/store"
	"slide2048/internal/examine"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/corpus"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/words"
)

// typicalPrograms are right and wrong, as a class hands them in.
func typicalPrograms() (programs []string) {
	for _, folder := range []string{"styles", "styles", "styles", "styles", "mistakes", "design/later", "wrong", "unfinished"} {
		for _, path := range must(filepath.Glob(filepath.Join(corpus.Dir, folder, "*.c"))) {
			programs = append(programs, corpus.Program(must(filepath.Rel(corpus.Dir, path))))
		}
	}
	return programs
}

func BenchmarkAClassOf200(b *testing.B) {
	programs, files := typicalPrograms(), map[string]string{}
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
		f.add(fmt.Sprintf("MB-at-%d", done), tab.megabytes())
	}
	tab.expectIn(pageText, " of 200 marked")
	f.addSeconds(tab, "s-to-marks", "performance.now() - acted")
	tab.expect(isChecking, "false")
	f.addSeconds(tab, "s-to-causes", "performance.now() - acted")
	f.add("need-a-look", must(strconv.ParseFloat(tab.eval(`document.querySelectorAll("[data-doubtful=yes]").length`), 64)))
	f.report(b)
}

// nextPaint gives the milliseconds until a condition holds and has been drawn, from an action that follows it here.
const nextPaint = `new Promise((done) => {
	const look = () => (%s) ? requestAnimationFrame(() => setTimeout(() => done(performance.now() - acted))) : setTimeout(look);
	window.acted = performance.now(); %s; look();
})`

// checkedClass returns a class as the page stores it. Its programs all differ, but only the first few are examined.
func checkedClass(b *testing.B, size int) mark.Records {
	programs := typicalPrograms()
	var uploads []class.Upload
	for i := range size {
		text := programs[i%len(programs)] + fmt.Sprint("// ", i)
		path := fmt.Sprintf("lab/s%03d/main.c", i)
		uploads = append(uploads, class.Upload{Path: path, Size: int64(len(text)), ReaderAt: strings.NewReader(text)})
	}
	c, toolchain := must(mark.Open(class.FromUploads(uploads).Records(time.Now()))), clangtest.Toolchain(b)
	var findings []report.Finding
	for i := 0; i < len(programs); i += 10 {
		findings = append(findings, must(examine.Examine(b.Context(), toolchain, source.File{Text: programs[i]}, nil)))
	}
	for i, check := range c.Unmarked() {
		c.Apply(c.Found(check, findings[i%len(findings)]))
	}
	records := c.Records()
	records.Put(mark.SentencesKey, words.Languages)
	records[store.IDKey] = "1"
	return records
}

func BenchmarkATableOf600(b *testing.B) {
	tab := openWindow(b)
	tab.eval(js(`slide2048.writeClass("", true, %s)`, checkedClass(b, 600)))
	const rows = `document.getElementById("class-rows")?.rows.length`
	filter := func(text string) string {
		return js(`Object.assign(document.getElementById("class-filter"), { value: %s }).dispatchEvent(new Event("input"))`, text)
	}
	f := figures{}
	for range 5 {
		tab.visit("")
		tab.expect(offlineState, "Ready offline")
		f.addSeconds(tab, "s-to-open", fmt.Sprintf(nextPaint, rows+" === 600", `location.hash = "class"`))
		f.addSeconds(tab, "s-to-filter", fmt.Sprintf(nextPaint, rows+" < 600", filter("wrong")))
		f.addSeconds(tab, "s-to-unfilter", fmt.Sprintf(nextPaint, rows+" === 600", filter("")))
	}
	sheet := "ID,Mark\r\ns001,\r\n" + strings.Repeat(",,,\r\n", 1_000_000)
	tab.choose("gradebook", tab.file("empty.csv", ",")) // That loads the worker.
	tab.expectIn(alerts, "is empty")
	tab.eval(`window.acted = performance.now()`)
	tab.choose("gradebook", tab.file("grades.csv", sheet))
	tab.expectIn(`document.querySelector(".gradebook").innerText`, "The marks go into")
	f.addSeconds(tab, "s-for-a-million-empty-rows", "performance.now() - acted")
	f.add("MB", tab.megabytes())
	f.report(b)
}

// megabytes returns the resident memory of the tab's process, which holds its workers too.
// Of this browser's processes that render a page, it is by far the busiest.
func (tab *tab) megabytes() float64 {
	processes := must(chromedp.CallBrowser(tab.ctx, systeminfo.GetProcessInfo, cdp.Empty{})).ProcessInfo
	processes = slices.DeleteFunc(processes, func(p *systeminfo.ProcessInfo) bool { return p.Type != "renderer" })
	own := slices.MaxFunc(processes, func(a, b *systeminfo.ProcessInfo) int { return cmp.Compare(a.CPUTime, b.CPUTime) })
	kilobytes := must(exec.Command("ps", "-o", "rss=", "-p", fmt.Sprint(own.ID)).Output())
	return must(strconv.ParseFloat(strings.TrimSpace(string(kilobytes)), 64)) / 1024
}
