package class

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"slide2048/internal/examine/source"
)

// This file reads a program that was typed into a course system's text box, which exports it as HTML.

var textBoxName = regexp.MustCompile(`(^|_)onlinetext\.html$|_\d+_text\.html$`) // Moodle's, and Canvas's

func isTextBox(name string) bool { return textBoxName.MatchString(name) }

// programIn returns a page's text, if that is a program and not just a note.
func programIn(page []byte) (program []byte, isProgram bool) {
	document, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return nil, false
	}
	var text plainText
	text.add(document)
	code := strings.Trim(strings.ReplaceAll(string(text.written), "\u00a0", " "), "\n") + "\n" // An editor indents with those.
	tokens := source.Scan(code)
	if tokens.Find("main", "(") < 0 || tokens.Find("{") < 0 {
		return nil, false
	}
	return []byte(code), true
}

var (
	untyped = []atom.Atom{atom.Head, atom.Script, atom.Style, atom.H1} // Canvas heads the page with the student's name.
	blocks  = []atom.Atom{atom.P, atom.Div, atom.Pre, atom.Li, atom.Tr, atom.Blockquote}
)

// plainText is a page's text, with the lines that a browser would show.
type plainText struct {
	written      []byte
	followsBreak bool // of a tag's, so that one in the HTML itself adds nothing
}

func (t *plainText) add(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		t.write(n.Data)
	case n.DataAtom == atom.Br:
		t.written, t.followsBreak = append(t.written, '\n'), true
	case slices.Contains(blocks, n.DataAtom):
		t.endLine()
		t.addChildren(n)
		t.endLine()
	case !slices.Contains(untyped, n.DataAtom):
		t.addChildren(n)
	}
}

func (t *plainText) addChildren(n *html.Node) {
	for child := range n.ChildNodes() {
		t.add(child)
	}
}

func (t *plainText) write(text string) {
	if t.followsBreak {
		if strings.Contains(text, "\n") && strings.Trim(text, " \t\n") == "" { // only the layout of the HTML
			return
		}
		text = strings.TrimPrefix(text, "\n")
	}
	t.written, t.followsBreak = append(t.written, text...), false
}

func (t *plainText) endLine() {
	if !bytes.HasSuffix(t.written, []byte("\n")) {
		t.written = append(t.written, '\n')
	}
	t.followsBreak = true
}
