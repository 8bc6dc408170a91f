//go:build images

package e2e

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"slide2048/internal/examine/corpus"
)

// TestImages is "make images". It is a test only to share the tests' browser.
func TestImages(t *testing.T) {
	tab := openWindow(t)
	tab.do(chromedp.EmulateViewport(1280, 720))
	tab.click("Write my program")
	tab.fill("Your C program", corpus.Program("students/merges-on.c"))
	tab.click("Check my program")
	tab.expect(verdict, "Wrong Answer")
	tab.expect(`named("Cancel")`, "null")
	tab.settle()
	save("../docs/screenshot.png", must(chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())))

	class := map[string]string{"114062004/report.pdf": ""}
	for i, name := range []string{
		"right/plain.c", "students/merges-on.c", "unfinished/4-one-slide.c", "", "errors/syntax.c", "mistakes/merges-twice-down.c",
	} {
		if name != "" {
			class[fmt.Sprintf("11406200%d/main.c", i+1)] = corpus.Program(name)
		}
	}
	tab.do(chromedp.EmulateViewport(1280, 1080))
	tab.click("Mark a class")
	tab.choose("submissions", tab.file("lab9.zip", zipOf(class)))
	tab.expectIn(pageText, "5 of 6 marked. 1 Accepted.")
	tab.expect(isChecking, "false")
	save("../docs/class.png", must(chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())))

	tab.do(chromedp.Navigate("about:blank"))
	call(tab, emulation.SetDefaultBackgroundColorOverride, emulation.SetDefaultBackgroundColorOverrideParams{Color: &cdp.RGBA{}})
	tab.eval(js("document.body.innerHTML = %s", string(must(os.ReadFile("../web/icons/icon.svg")))))
	for _, icon := range []struct {
		name  string
		size  int64
		style string
	}{
		{"icon", 192, ""},
		{"icon", 512, ""},
		{"maskable", 512, "background: #0b6e61; padding: 8vw; box-sizing: border-box"}, // A mask may cut off all but a circle.
	} {
		tab.do(chromedp.EmulateViewport(icon.size, icon.size))
		tab.eval(js(`document.querySelector("svg").style = %s`, "position: fixed; inset: 0; width: 100vw; height: 100vh;"+icon.style))
		save(fmt.Sprintf("../web/icons/%s-%d.png", icon.name, icon.size), must(chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())))
	}
}
