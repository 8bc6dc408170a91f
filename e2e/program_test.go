package e2e

import (
	"maps"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/release/site"
	"slide2048/internal/text/words"
)

const (
	finding       = `finding()`
	currentStage  = `named("Progress").querySelector("[aria-current=step]").textContent`
	stored        = `document.querySelector(".compiler")?.textContent`
	smallestInput = `document.querySelector("[data-mistakes] .listing pre")?.textContent ?? ""`
)

// check checks a program, and returns the verdict.
func (tab *tab) check(source string) string {
	tab.t.Helper()
	tab.fill("Your C program", source)
	tab.expect(verdict, "")
	tab.click("Check my program")
	tab.expect(verdict+` !== "" && !named("Cancel")`, "true")
	return tab.eval(verdict)
}

func (tab *tab) expectVerdict(source string, want judge.Verdict, details ...string) {
	tab.t.Helper()
	got, found := tab.check(source), tab.eval(finding)
	if got != words.English.Tell(want.Name()) {
		tab.t.Errorf("got %s, want %s:\n%s", got, words.English.Tell(want.Name()), found)
	}
	for _, detail := range details {
		if !strings.Contains(found, detail) {
			tab.t.Errorf("no %q in:\n%s\nalerts: %s", detail, found, tab.eval(alerts))
		}
	}
}

// Clang takes seconds to fetch and start, so these flows follow each other in one tab.
func TestCheckingPrograms(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	tab.typeInTheEditor()
	tab.followACauseAndItsReplay()
	tab.followFaultsToTheirLine()
	tab.useTheSourceBox()
	tab.askForHelp()
	tab.checkFilesOffline()
}

func (tab *tab) followFaultsToTheirLine() {
	tab.expectVerdict(corpus.Program("faults/write-above-the-board.c"), judge.NoVerdict, "outside map, with the index -1", "only by luck")
	tab.click("Line 15")
	tab.expectIn("caret()", "r >= 0; r--) {|")
	tab.expectVerdict(corpus.Program("no-verdict/unset-counter-of-the-slides.c"), judge.NoVerdict, "Where to edit", "Line 37")
	tab.expect(`editor().querySelectorAll(".cm-lintRange-warning").length`, "0")
	tab.expectVerdict(corpus.Program("no-verdict/deep-recursion.c"), judge.NoVerdict, "Line 3", "may accept it")
	tab.expectVerdict(corpus.Program("habits/writes-to-literal.c"), judge.RuntimeError, "writes to a string literal", "z = 4")
	smallest := tab.eval(smallestInput)
	tab.click("Walk through this board")
	tab.expect("document.activeElement.textContent", "Steps")
	tab.expectIn(story, "Start")
	tab.expect(value("Judge input"), smallest)

	tab.expectVerdict(corpus.Program("errors/full-width-semicolon.c"), judge.CompileError, "Line 30", "type ; instead")
	tab.expectVerdict(corpus.Program("remarks/read-beside-a-global.c"), judge.NoVerdict, "Line 16", "reads outside map")
}

func TestAHalfWrittenProgramIsToldOneThing(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.visit("")
	tab.expectVerdict(corpus.Program("misled/falls-once-no-merging.c"), judge.WrongAnswer, "still has an empty cell below it", "Line 7")
	tab.expect(currentStage, "Tiles fall: has a mistake")
	tab.expectIn(`named("Progress").textContent`, "Tiles merge: not written yet")
	tab.expectIn(finding, "makes only one pass", "An input that shows it", "Your board")
	for range 3 {
		tab.click("Hint")
	}
	tab.audit("half-written")
}

func (tab *tab) useTheSourceBox() {
	source := corpus.Program("slips/debug-prints.c")
	tab.drop("Answer", tab.file("main.c", "\uFEFF"+strings.ReplaceAll(source, "\n", "\r\n")))
	tab.expect(value("Your C program"), source)
	tab.expectIn(`editor().querySelector(".cm-lineNumbers").innerText`, "1\n2\n3\n")
	tab.runOnOwnInput()

	tab.click("Starter code")
	tab.click("Check my program")
	tab.expect(verdict, "Wrong Answer")
	tab.expect(currentStage+`+ named("Cancel")`, "Counts the spaces: not written yetnull")
	tab.expect(finding+`.includes("Warning")`, "false")
	tab.click("Bring back my earlier code")
	tab.expect(value("Your C program")+"+"+verdict, source)
}

// suspendForAnHour makes the page's clocks jump, as they do when a laptop's lid
// is opened, and waits for a timer that would then be overdue.
func (tab *tab) suspendForAnHour() {
	tab.eval(`[performance, Date].forEach((clock) => {
		const now = clock.now.bind(clock);
		clock.now = () => now() + 3600e3;
	})`)
	tab.eval(`new Promise((done) => setTimeout(done, 1100))`)
	tab.expect(`Boolean(named("Cancel")) + alerts()`, "true")
}

func TestACheckOutlastsAPauseAndEndsAtCancel(t *testing.T) {
	t.Parallel()
	tab := openWindow(t)
	release := tab.host.hold("llvm.core.wasm.gz")
	tab.fill("Slides (N)", "100")
	tab.fill("Your C program", "#include <stdio.h>\nint main(void) { for (;;) fprintf(stderr, \"%900f\", 1e300); }")
	for _, stage := range []string{"Downloading the compiler, 28 MB…", "Running the test cases…"} {
		tab.click("Check my program")
		tab.expectIn(pageText, stage)
		tab.suspendForAnHour()
		tab.click("Slide")
		tab.expect(answer, answer1)
		tab.click("Cancel")
		tab.expect(`named("Cancel") + `+verdict+"+ alerts()", "null")
		if strings.HasPrefix(stage, "Downloading") {
			release()
		}
	}
	tab.click("Samples")
	tab.fill("Your C program", "#include <unistd.h>\nint main(void) { for (;;) sleep(100); }")
	tab.click("Run")
	tab.expectIn(runner, "Line 2", "still running when the page stopped it")
	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)
}

func TestTheCompilersLife(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.visit("#program")
	tab.expect(offlineState, "Ready offline")
	tab.expectIn(pageText, "downloads the compiler, 28 MB")
	const core = "llvm.core.wasm.gz"

	tab.host.on(core, fail)
	tab.click("Starter code")
	tab.click("Check my program")
	tab.expectIn(alerts, "could not be downloaded")
	tab.expect(`(await slide2048.measureCompiler()).stored > 0`, "true")
	tab.expectIn(pageText, "downloads the compiler, "+tab.eval(`Math.round((await slide2048.measureCompiler()).missing / 1e6)`)+" MB")

	var attempts atomic.Int32
	tab.host.on(core, func(w http.ResponseWriter, _ *http.Request) bool {
		switch attempts.Add(1) {
		case 1:
			w.Header().Set("Content-Length", "20000000") // The line breaks.
		case 2: // A portal answers in the host's place.
		default:
			return false
		}
		must(w.Write([]byte("not the compiler")))
		return true
	})
	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)

	tab.host.deploy(nextRelease())
	tab.reload()
	tab.click("Reload")
	tab.expect(whichRelease, "next EVERYTHING")
	tab.waitForApp()
	tab.expectIn(stored, "The compiler is stored on this device")
	tab.click("Check my program")
	tab.expect(verdict, "Accepted")
	if big, small := tab.host.downloads(core), tab.host.downloads("bundle.js"); big != 1 || small != 1 {
		t.Errorf("the compiler's files were downloaded %d and %d times", big, small)
	}

	if count := tab.host.downloads("library.tar.gz"); count != 0 {
		t.Errorf("the C++ library was downloaded %d times for programs in C", count)
	}

	tab.second().click("Remove the compiler")
	tab.expectIn(pageText, "downloads the compiler")
	tab.expect(`(await caches.keys()).length`, "1")
}

func TestACompilerThatCannotBeStored(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expect(offlineState, "Ready offline")
	call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: tab.host.URL, QuotaSize: new(15e6)})
	defer call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: tab.host.URL})
	tab.expectVerdict(corpus.Program("right/plain.c"), judge.Accepted)
	tab.expectIn(pageText, "could not store the compiler")
}

func TestASiteWithoutTheCompiler(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.host.deploy(release(func(files site.Files) {
		maps.DeleteFunc(files, func(name string, _ []byte) bool {
			return strings.HasPrefix(name, "clang/") || strings.HasPrefix(name, "editor/")
		})
	}))
	tab.visit("")
	tab.click("Write my program")
	tab.expectIn(pageText, "built without the C compiler")
	tab.expectWorking()
}

func TestEachKindOfRemarkShowsBeforeSubmitting(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.expectVerdict(
		"#include <string>\n"+strings.Replace(corpus.Program("right/plain.c"), "int n;", `int n; system("pause");`, 1),
		judge.Accepted,
	)
	tab.expect(
		`[...document.querySelectorAll(".accepted [data-kind]")].map(({ dataset }) => dataset.kind).join(" ")`,
		"remark.system remark.c++",
	)
}

func TestTheCompilerHasLimits(t *testing.T) {
	t.Parallel()
	tab := open(t)
	right := corpus.Program("right/plain.c")
	tab.expectVerdict(right+"int big[10000000] = {-1};", judge.NoVerdict, "more time or memory")
	tab.expectVerdict(right+"int deep = "+strings.Repeat("!", 100_000)+"0;", judge.NoVerdict, "more time or memory")
	tab.expectVerdict(right, judge.Accepted)
}
