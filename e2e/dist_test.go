//go:build dist

package e2e

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"

	"slide2048/internal/release/site"
)

// TestDist is "make test-dist".
func TestDist(t *testing.T) {
	dir, dist := checkout(t), filepath.Join(t.TempDir(), "dist")
	run(t, dir, "make", "dist", "VERSION=v0")
	run(t, dir, "mv", "dist", dist)
	run(t, "/", "rm", "-rf", dir)

	for _, platform := range []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64"} {
		run(t, dist, "tar", "-xzf", "slide2048-v0-"+platform+".tar.gz")
		run(t, filepath.Join(dist, "slide2048-v0-"+platform), "ls", "slide2048", "notices.txt")
	}
	expectToServe(t, filepath.Join(dist, "slide2048-v0-"+runtime.GOOS+"-"+runtime.GOARCH, "slide2048"), "downloads the compiler")

	windows := must(zip.OpenReader(filepath.Join(dist, "slide2048-v0-windows-amd64.zip")))
	defer windows.Close()
	must(fs.Stat(windows, "slide2048.exe"))
	must(fs.Stat(windows, "notices.txt"))

	zipped := must(zip.OpenReader(filepath.Join(dist, "slide2048-v0-site.zip")))
	defer zipped.Close()
	if !reflect.DeepEqual(must(site.Read(zipped)), must(site.Assemble(asFS(sources())))) {
		t.Error("the site built in another folder differs from the one built here")
	}
}
