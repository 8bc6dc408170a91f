package input

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slide2048/internal/exercise/judge"
)

// lastLine lets the shortcut, which looks eight bytes ahead, take the last case too.
const lastLine = "# the end\n"

// transcript returns all that a reader tells of a text, and how often it took the shortcut.
func transcript(text string, noShortcut bool) (told string, shortcuts int) {
	r := NewReader(strings.NewReader(text))
	for r.noShortcut = noShortcut; ; {
		c, err := r.Read()
		told += fmt.Sprintln(c, r.Spans(), r.Notes(), r.sections.current, r.SampleOutput(), err)
		if r.wasPlain {
			shortcuts++
		}
		if fault, ok := errors.AsType[*Error](err); ok {
			told += fmt.Sprintln(
				fault.Span, fault.Case, fault.Place, fault.LacksRow, fault.LacksN,
				fault.MayLackTile, fault.Numbers, fault.Before, fault.Rest,
			)
		}
		if err != nil {
			return told, shortcuts
		}
	}
}

func checkShortcut(t *testing.T, text string) (shortcuts int) {
	with, shortcuts := transcript(text, false)
	if without, _ := transcript(text, true); with != without {
		t.Fatalf("%q gives\n%s\nand without the shortcut\n%s", text, with, without)
	}
	return shortcuts
}

func TestTheShortcutChangesNothing(t *testing.T) {
	pieces := strings.Split(
		"\n|\r\n|\r| |0|2|6|r|99999999999|4 4 4 4\n|Case 2:\n|N = 3\n|# note|Sample Input\n|Sample Output\n|,|{|\u00a0|\x00|", "|",
	)
	paths, _ := filepath.Glob("testdata/*/*.in")
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pieces = append(pieces, string(content[:min(len(content), 400)]))
	}
	random, shortcuts := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		text := judge.FormatCases(judge.Samples()...) + lastLine
		for range random.IntN(4) {
			at := random.IntN(len(text) + 1)
			if random.IntN(2) == 0 {
				at = strings.LastIndexByte(text[:at], '\n') + 1
			}
			text = text[:at] + pieces[random.IntN(1+random.IntN(len(pieces)))] + text[min(len(text), at+random.IntN(3)/2):]
		}
		shortcuts += checkShortcut(t, text)
	}
	if shortcuts < 4000 {
		t.Errorf("the shortcut was taken only %d times", shortcuts)
	}
}

func TestTheShortcutTakesEveryTileAndNoOtherNumber(t *testing.T) {
	for power := 1; power <= 2*judge.MaxTile; power *= 2 {
		for _, number := range []int{power - 1, power, power + 1, power * 10} {
			text := fmt.Sprintf("1\n%d 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 %[1]d\n", number)
			if taken := checkShortcut(t, sample+text+lastLine) == 1; taken != judge.IsTile(int64(number)) {
				t.Errorf("%d is taken: %t", number, taken)
			}
		}
	}
}

func FuzzShortcut(f *testing.F) {
	f.Add(judge.FormatCases(judge.Samples()...) + lastLine)
	f.Fuzz(func(t *testing.T, text string) { checkShortcut(t, text) })
}
