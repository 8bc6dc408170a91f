package main

import (
	"os"
	"testing"
)

func TestIndexIsUpToDate(t *testing.T) {
	committed, err := os.ReadFile("../web/index.html")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != index() {
		t.Error(`web/index.html is out of date; run "make index"`)
	}
}
