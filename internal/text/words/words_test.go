package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/text/fact"
)

func TestTell(t *testing.T) {
	l := parse("# a = comment\ntiles = {2} has {1} {1|tile|tiles}.\ncode = Write { or {0}, not {1} = {3}.\nplace = {1}{1|st|nd|rd|th}\n")
	for want, facts := range map[string][]fact.Fact{
		"A has 1 tile. {1} has 0 tiles.": {fact.Of("tiles", 1, "A"), {}, fact.Of("tiles", 0, "{1}")},
		"Write { or {0}, not x = {3}.":   {fact.Of("code", "x")},
		"1st 3rd 4th":                    {fact.Of("place", 1), fact.Of("place", 3), fact.Of("place", 4)},
		"# a(1, 2)":                      {fact.Of("# a", 1, 2)},
	} {
		if got := l.Tell(facts...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCodeIsQuotedButAnArgumentsBackticksStay(t *testing.T) {
	l, f := parse("test = The `if` on line {1} has `{ }` and {2}.\n"), fact.Of("test", 7, "`a`")
	if got, want := l.Tell(f), "The if on line 7 has { } and `a`."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := l.TellQuoting(Quotes{"<", ">"}, f), "The <if> on line 7 has <{ }> and <`a`>."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBackticksComeInPairs(t *testing.T) {
	for tag, language := range Languages {
		for kind, sentence := range language {
			if strings.Count(sentence, "`")%2 != 0 {
				t.Errorf("%s has %s = %s", tag, kind, sentence)
			}
		}
	}
}

// A use is a place in the source that names a kind of fact.
type use struct {
	place, kind string
	isPrefix    bool // the rest of the kind is computed
	args        int
}

func (u use) names(kind fact.Kind) bool {
	return string(kind) == u.kind || u.isPrefix && strings.HasPrefix(string(kind), u.kind)
}

// takesKind lists the functions whose first argument is a kind.
var takesKind = []string{"Of", "NewError", "Say", "say", "Under"}

// constants returns the kinds in package fact, by name.
func constants(t *testing.T) map[string]string {
	file, err := os.ReadFile("../fact/kind.go")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]string{}
	for _, match := range regexp.MustCompile(`(\w+) +Kind = "(.*)"`).FindAllStringSubmatch(string(file), -1) {
		kinds[match[1]] = match[2]
	}
	return kinds
}

func TestEveryConstantHasASentence(t *testing.T) {
	for name, kind := range constants(t) {
		if _, ok := English[fact.Kind(kind)]; !ok && len(English.Under(kind+".")) == 0 {
			t.Errorf("fact.%s is %s, for which there is no sentence", name, kind)
		}
	}
}

var kindLiteral = regexp.MustCompile(`^"([a-z]+\.)[a-z.-]+"$`)

// usesInGo fails the test for a kind that is a bare string, unless it is being said.
func usesInGo(t *testing.T, path string, constants map[string]string) (uses []use) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	said := map[ast.Node]bool{}
	// The tables of meanings, faults and topics name many sentences, and have tests of their own.
	listsKinds := file.Name.Name == "fact" || slices.Contains([]string{"meaning.go", "faults.go", "topic.go"}, filepath.Base(path))
	for node := range ast.Preorder(file) {
		if literal, ok := node.(*ast.BasicLit); ok && !said[node] && !listsKinds {
			if match := kindLiteral.FindStringSubmatch(literal.Value); match != nil &&
				len(English.Under(match[1])) > 0 && !strings.HasSuffix(literal.Value, `.txt"`) {
				t.Errorf("%s: %s needs a constant in package fact", files.Position(node.Pos()), literal.Value)
			}
		}
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || !slices.Contains(takesKind, nameOf(call.Fun)) {
			continue
		}
		u, kind := use{
			place: files.Position(call.Pos()).String(), args: len(call.Args) - 1, isPrefix: nameOf(call.Fun) == "Under",
		}, call.Args[0]
		for sum, ok := kind.(*ast.BinaryExpr); ok; sum, ok = kind.(*ast.BinaryExpr) {
			kind, u.isPrefix = sum.X, true
		}
		if literal, ok := kind.(*ast.BasicLit); ok {
			u.kind, said[kind] = strings.Trim(literal.Value, `"`), true
		}
		u.kind += constants[nameOf(kind)]
		if u.kind != "" {
			uses = append(uses, u)
		}
	}
	return uses
}

// nameOf returns the b of both b and a.b.
func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

var (
	useInScript = regexp.MustCompile(`\bsay\("([\w-]+)"\)`)
	useInWorker = regexp.MustCompile(`"((?:stage|compiler)\.[\w.-]+)"`)
)

func allUses(t *testing.T) (uses []use) {
	named := constants(t)
	for _, dir := range []string{"app", "cmd", "internal", "web/boot", "web/worker"} {
		err := filepath.WalkDir("../../../"+dir, func(path string, _ fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
				uses = append(uses, usesInGo(t, path, named)...)
			case strings.HasSuffix(path, ".js"):
				var script []byte
				script, err = os.ReadFile(path)
				for _, match := range useInScript.FindAllSubmatch(script, -1) {
					uses = append(uses, use{place: path, kind: "boot." + string(match[1])})
				}
				for _, match := range useInWorker.FindAllSubmatch(script, -1) {
					uses = append(uses, use{place: path, kind: string(match[1]), isPrefix: true, args: 1})
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return uses
}

var slot = regexp.MustCompile(`\{([1-9])[|}]`)

func TestTheSourceAndTheSentencesMatch(t *testing.T) {
	unused := maps.Clone(English)
	for _, u := range allUses(t) {
		found := false
		for kind, sentence := range English {
			if !u.names(kind) {
				continue
			}
			found = true
			delete(unused, kind)
			highest := 0
			for _, match := range slot.FindAllStringSubmatch(sentence, -1) {
				highest = max(highest, int(match[1][0]-'0'))
			}
			if highest > u.args || highest < u.args && !u.isPrefix {
				t.Errorf("%s gives %d arguments to %s = %s", u.place, u.args, kind, sentence)
			}
		}
		if !found {
			t.Errorf("%s: there is no sentence for %s", u.place, u.kind)
		}
	}
	for kind := range unused {
		t.Errorf("nothing says %s", kind)
	}
}

func TestThePageNeedsNoSentenceOfTheCheckerBeforeACheck(t *testing.T) {
	file, _ := files.ReadFile("checker/en.txt")
	afterACheck := regexp.MustCompile(
		`/(examine|examiner|slide2048|class)/|browser/compiler\.go|/classview/|programview/(checker|` +
			`finding|cause|hints|replay|tried|more|verdict)\.go`,
	)
	for _, u := range allUses(t) {
		for kind := range parse(string(file)) {
			if u.names(kind) && !afterACheck.MatchString(u.place) {
				t.Errorf("%s says %s", u.place, kind)
			}
		}
	}
}

func TestNoKindIsWordedTwice(t *testing.T) {
	for tag, language := range Languages {
		page, _ := files.ReadFile("page/" + tag + ".txt")
		checker, _ := files.ReadFile("checker/" + tag + ".txt")
		file := slices.Concat(page, checker)
		if lines := regexp.MustCompile(`(?m)^[^#\n]`).FindAll(file, -1); len(lines) != len(language) {
			t.Errorf("%s: %d lines give %d sentences", tag, len(lines), len(language))
		}
	}
}

func slotsIn(sentence string) (numbers []string) {
	for _, match := range slot.FindAllStringSubmatch(sentence, -1) {
		numbers = append(numbers, match[1])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEveryLanguageHasEverySentenceAndItsArguments(t *testing.T) {
	for tag, language := range Languages {
		for kind, english := range English {
			if sentence := language[kind]; sentence == "" || !slices.Equal(slotsIn(sentence), slotsIn(english)) {
				t.Errorf("%s has %s = %q for %q", tag, kind, sentence, english)
			}
		}
		if len(language) > len(English) {
			t.Errorf("%s has %d sentences that English lacks", tag, len(language)-len(English))
		}
	}
}

func TestChinese(t *testing.T) {
	chinese := Languages["zh-TW"]
	// 列 is a row in Taiwan and a column on the mainland.
	mistakable := regexp.MustCompile(`(^|[^陣])列|[直橫]行|\p{Han}[,.;:?!]( |$)`)
	for kind, sentence := range chinese {
		if mistakable.MatchString(sentence) || (fact.Fact{Kind: kind}).Is("verdict") && !strings.HasPrefix(sentence, English[kind]) {
			t.Errorf("%s = %s", kind, sentence)
		}
	}
	if got, want := chinese.Tell(fact.Of("advice.numbers-right"), fact.Of("spacing.no-newline")), "數字是對的。結尾少了換行。"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
