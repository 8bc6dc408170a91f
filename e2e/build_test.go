package e2e

import (
	"bufio"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"slide2048/internal/release/site"
)

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

// checkout copies the project's files, and nothing that was built from them.
func checkout(t *testing.T) string {
	skipIfShort(t)
	files := site.Files{}
	for name := range strings.Lines(run(t, "..", "git", "ls-files", "--cached", "--others", "--exclude-standard")) {
		if content, err := os.ReadFile("../" + strings.TrimSpace(name)); err == nil { // It may be deleted, but not yet committed.
			files[strings.TrimSpace(name)] = content
		}
	}
	dir := filepath.Join(t.TempDir(), "a checkout")
	if err := os.CopyFS(dir, asFS(files)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// expectToServe opens the page from a binary's own server.
func expectToServe(t *testing.T, binary, wantText string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, "serve", "-addr", "127.0.0.1:0")
	cmd.Dir = t.TempDir()
	out := bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // It was killed as the test ended.
	url := strings.TrimSpace(must(out.ReadString('\n')))
	tab := firstTabOn(t, &host{Server: &httptest.Server{URL: strings.TrimSuffix(url, "/")}, home: url}, undrawn)
	tab.visit("")
	tab.expectWorking()
	tab.eval(`location.hash = "program"`)
	tab.expectIn(pageText, "Ready offline", wantText)
}

func TestAnInstallWithoutNpmOutlivesTheCheckout(t *testing.T) {
	t.Parallel()
	dir, prefix := checkout(t), filepath.Join(t.TempDir(), "a prefix")
	if output := run(t, dir, "make", "install", "NPM=", "PREFIX="+prefix); !strings.Contains(output, "C compiler is left out") {
		t.Errorf("without npm, make does not say what is missing:\n%s", output)
	}
	run(t, "/", "rm", "-rf", dir)

	expectToServe(t, filepath.Join(prefix, "bin", "slide2048"), "built without the C compiler")
	must(os.Stat(filepath.Join(prefix, "share", "doc", "slide2048", "notices.txt")))
}
