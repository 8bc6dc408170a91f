package site

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestTheNoticesCoverEveryShippedPackage(t *testing.T) {
	const root = "../../.."
	project := os.DirFS(root)
	read := func(name string) string {
		t.Helper()
		content, err := fs.ReadFile(project, name)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	for _, built := range []string{"web/clang", "web/editor"} {
		if _, err := fs.Stat(project, built); err != nil {
			t.Skipf("%s is not built", built)
		}
	}
	var complaints strings.Builder
	script := exec.CommandContext(t.Context(), "sh", "scripts/notices.sh")
	script.Dir, script.Stderr = root, &complaints
	output, err := script.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	notices, index := string(output), strings.Fields(read("third_party/compiler.txt"))

	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal([]byte(read("package-lock.json")), &lock); err != nil {
		t.Fatal(err)
	}
	for dir, p := range lock.Packages {
		switch name := strings.TrimPrefix(dir, "node_modules/"); {
		case name == "" || p.Dev:
		case name == "@yowasp/clang":
			if !strings.Contains(notices, name+" "+p.Version+",") {
				t.Errorf("third_party/compiler.txt is not about %s %s; see what that version contains", name, p.Version)
			}
		case !strings.Contains(notices, "==== "+name+" ====\n\n"+read(dir+"/LICENSE")):
			t.Errorf("the notices lack the licence of %s", name)
		}
	}

	texts, err := fs.ReadDir(project, "third_party/compiler")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		if !strings.Contains(notices, read(path.Join("third_party/compiler", text.Name()))) {
			t.Errorf("the notices lack %s", text.Name())
		}
		if !slices.Contains(index, strings.TrimSuffix(text.Name(), ".txt")) {
			t.Errorf("third_party/compiler.txt does not list %s", text.Name())
		}
	}
}
