package main

import (
	"bufio"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	cmd := command(t, "", "serve", "-addr", "127.0.0.1:0")
	cmd.Dir, cmd.Stderr = t.TempDir(), t.Output() // far from the checkout
	out := bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	line, err := out.ReadString('\n')
	if err != nil {
		t.Fatalf("no URL was printed: %v", err)
	}
	url := strings.TrimSpace(line)
	for path, want := range map[string]string{"": "text/html", "app.wasm": "application/wasm", "notices.txt": "text/plain"} {
		response, err := http.Get(url + path)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if got := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || !strings.HasPrefix(got, want) {
			t.Errorf("/%s: got %s, %s", path, response.Status, got)
		}
	}

	addr := strings.Trim(strings.TrimPrefix(url, "http:"), "/")
	if got := finish(t, command(t, "", "serve", "-addr", addr)); got.status != 1 || !strings.Contains(got.stderr, addr+" is in use") {
		t.Errorf("on a port that is taken: got %+v", got)
	}

	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
