package e2e

import (
	"path"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
)

// The corpus holds both compilers to every program. These show that each kind of file gets there.
func (tab *tab) checkFilesOffline() {
	tab.expect(offlineState, "Ready offline")
	tab.expectVerdict("#include <cstdio>\nint x;", judge.CompileError, "There is no function called main")
	tab.expectIn(pageText, "works offline for C and C++")
	tab.goOffline()
	tab.reload()
	tab.expect(`editor().querySelector(".cm-content").innerText`, "#include <cstdio>\nint x;")
	for _, test := range []struct{ name, want string }{
		{"errors/utf-16.c", "Compile Error remark.utf-16:0"},
		{"students/comment-swallows-line-big5.c", "Wrong Answer remark.swallowed-line:28 cause.left.merged:"},
		{"mistakes/pairs-from-top.c", "Wrong Answer fix.wrong-way:15 cause.merge.from-top: pairs-from-top"},
		{"right/c-headers.cpp", "Accepted"},
	} {
		tab.choose("source-file", tab.file(path.Base(test.name), corpus.Program(test.name)))
		tab.expectIn(pageText, path.Base(test.name))
		tab.expect(verdict, "")
		tab.click("Check my program")
		tab.expect(`[`+verdict+`, ...[...document.querySelectorAll("[data-kind], [data-mistakes]")]
			.map(({ dataset: { kind, line = "", mistakes } }) => mistakes ?? kind + ":" + line)].join(" ").trim()`, test.want)
	}
}

func TestABig5FileStaysAsItWasOpened(t *testing.T) {
	t.Parallel()
	const file, text = "// \xa4\x51\xa1\x41\xa6\xa8\xa5\x5c\r\nint a;", "// 十，成功\nint a;"
	tab := open(t)
	tab.choose("source-file", tab.file("lab.c", file))
	tab.expect(value("Your C program"), text)
	tab.click("Your C program")
	tab.press("a", kb.ModifierCtrl)
	tab.command("cut")
	tab.expect(value("Your C program"), "")
	tab.reload()
	tab.click("Your C program")
	tab.press("z", kb.ModifierCtrl)
	tab.expect(value("Your C program"), text)
	tab.press("b")
	saved := filepath.Join(tab.allowDownloads(), "lab.c")
	tab.click("Save")
	tab.expectFile(saved, file+"b")
}
