package e2e

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
)

func (tab *tab) speak(languages string) {
	call(
		tab, emulation.SetUserAgentOverride,
		emulation.SetUserAgentOverrideParams{UserAgent: tab.eval("navigator.userAgent"), AcceptLanguage: languages},
	)
}

// switchLanguage chooses the option above or below, as the keyboard does.
func (tab *tab) switchLanguage(key string) {
	tab.eval(`document.getElementById("language").focus()`)
	tab.press(key)
}

const (
	documentLanguage = `document.documentElement.lang + " " + (await (await fetch(document.querySelector("[rel=manifest]")` +
		`.href)).json()).description.slice(0, 7)`

	// allSaid is what the page says in its own words, seen or not.
	allSaid = `[document.title, ...[document.body, editor()]
		.flatMap((root) => [...root.querySelectorAll(":not(script, style, noscript)")]).flatMap((e) => [
		e.ariaLabel, e.title, e.placeholder, e.dataset.unit, e.dataset.name, e.dataset.empty,
		...e.closest("[translate=no], .cm-editor") ? [] : [...e.childNodes].map((node) => node.nodeValue),
	])].join("\n")`
)

// Judges print verdicts in English, and C is quoted as it is.
var (
	quotedEnglish   = regexp.MustCompile(`Wrong Answer|Compile Error|"[^"]*"`)
	twoEnglishWords = regexp.MustCompile(`.*[A-Za-z]{2,} [A-Za-z]{2,}.*`)
)

func (tab *tab) expectOnlyChinese() {
	tab.t.Helper()
	if english := twoEnglishWords.FindAllString(quotedEnglish.ReplaceAllString(tab.eval(allSaid), ""), -1); english != nil {
		tab.t.Errorf("still in English: %q", english)
	}
}

func TestTheFirstPaintIsInTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	tab.host.hold("app.wasm")
	for languages, want := range map[string]string{
		"zh-TW,en": "zh-TW 把 2048 ", "ja,zh-HK": "zh-TW 把 2048 ", "en-GB,zh-TW": "en Slide a", "de": "en Slide a",
	} {
		tab.speak(languages)
		tab.load("")
		tab.expect(documentLanguage, want)
	}
	tab.speak("zh-TW")
	tab.load("")
	tab.expectIn(pageText, "滑動次數（N）", "載入中")
}

func TestTheWholePageInChinese(t *testing.T) {
	t.Parallel()
	tab := newWindow(t, "/course/")
	tab.loadAxe()
	tab.speak("zh-TW")
	tab.visit("")
	tab.expect(offlineState, "可離線使用")
	tab.audit("zh-opening")
	tab.fill("題目輸入", testdata("good/headings.in"))
	tab.click("滑動")
	tab.click("第 1 次：合併")
	tab.fill("你的輸出", answer1+"3 1 3 1\n")
	tab.fill("你的 C 程式", corpus.Program("mistakes/skips-top-pair.c"))
	tab.click("檢查我的程式")
	tab.expect(`named("評測結果").textContent`, "Wrong Answer（答案錯誤）")
	tab.expectIn(cause, "第 4 直排有一對 2 應該合併")
	tab.expectIn(replay, "map[橫排][直排]")
	for range 3 {
		tab.click("提示")
	}
	tab.expectIn(cause, "第 3 個提示")
	tab.expectOnlyChinese()
	tab.audit("zh-answer")

	tab.fill("你的 C 程式", corpus.Program("errors/syntax.c"))
	tab.click("檢查我的程式")
	tab.fill("第 1 橫排、第 2 直排", "7")
	tab.expectIn(alerts, "少了分號", "不是 2 的次方")
	tab.expectIn(cause, "expected ';' at end of declaration")
	tab.expectOnlyChinese()
	tab.audit("zh-error")

	tab.switchLanguage(kb.ArrowUp)
	tab.expect(verdict+"+"+offlineState+"+ document.title", "Compile ErrorReady offlineslide2048")
	tab.expectIn(alerts, "A ; is missing here", "not a power of two")
	tab.expectIn(value("Your C program"), "int n\n")
	tab.goOffline()
	tab.reload()
	tab.expect(documentLanguage+"+"+value("Row 1, column 2"), "en Slide a7")
	tab.switchLanguage(kb.ArrowDown)
	tab.expect(documentLanguage, "zh-TW 把 2048 ")
	tab.expectOnlyChinese()
}

// translate does to the text what Chrome's translator does.
const translate = `(() => {
	const texts = [];
	for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode();) texts.push(walker.currentNode);
	const isToTranslate = (text) => text.data.trim() && text.parentElement.translate && !text.parentElement.closest("script, font");
	for (const text of texts.filter(isToTranslate)) {
		const font = document.createElement("font");
		font.append(Object.assign(document.createElement("font"), { textContent: "~" + text.data }));
		text.replaceWith(font);
	}
})()`

func TestThePageSurvivesTheBrowsersTranslation(t *testing.T) {
	t.Parallel()
	tab := open(t)
	tab.click("Slide")
	tab.check("int main(){ return sum; }")
	tab.expect(verdict, "Compile Error")
	tab.eval(translate)
	tab.expectIn(cause, "~The compiler does not know sum~ here", "\nuse of undeclared identifier")
	tab.expect(answer+`+ document.querySelector(":is(pre, code, .cell:not([data-tile='0'])) font")`, answer1+"null")

	tab.click("Your C program")
	tab.press(" ")
	tab.expect(verdict, "")
	for _, step := range []string{"Slide 1: fall", "Slide 1: merge"} {
		tab.click("~Next →")
		tab.expect(`document.querySelector(".story h3").textContent`, step)
		tab.eval(translate)
	}
	tab.click("~Samples")
	tab.click("~Slide")
	tab.expect(answer+"+ alerts().includes('stopped')", answers+"false")
}
