package corpus

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/shrink"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// names returns the programs whose path starts with a prefix.
func names(t testing.TB, prefix string) (found []string) {
	err := fs.WalkDir(os.DirFS(Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != "README.md" && strings.HasPrefix(name, prefix) {
			found = append(found, name)
		}
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("found no program under %q: %v", prefix, err)
	}
	return found
}

// withWants leaves out the programs that only the benchmark sees. To write down what they get would be to fit the diagnosis to them.
func withWants(t testing.TB) []string {
	return slices.DeleteFunc(names(t, ""), func(name string) bool { return isIn(name, "unseen") })
}

// open takes a .txt file for a program that was pasted, and so has no name.
func open(t testing.TB, name string) source.File {
	file, err := source.Open(path.Base(name), []byte(Program(name)))
	if err != nil {
		t.Fatal(err)
	}
	if path.Ext(name) == ".txt" {
		file.Name = ""
	}
	return file
}

func TestPrograms(t *testing.T) {
	for _, name := range withWants(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, wants := open(t, name), expectationsOf(t, name)
			inPage := examineWith(t, clangtest.Toolchain(t), file, wants.of("page"))
			byGCC := examineWith(t, gccToolchain(t, name, inPage), file, wants.of("gcc"))
			if inPage.Verdict != byGCC.Verdict && inPage.Verdict != judge.NoVerdict {
				t.Errorf("the verdict is %s in the page, and %s by gcc", inPage.Verdict, byGCC.Verdict)
			}
			if inPage.Verdict == byGCC.Verdict && (shrink.BySize(inPage.Case, byGCC.Case) != 0 || *whole && inPage.Case != byGCC.Case) {
				t.Errorf("the smallest failing input is %q in the page, and %q by gcc", inPage.Case, byGCC.Case)
			}
			if inPage.Verdict != judge.NoVerdict && lostBy(inPage) != lostBy(byGCC) {
				t.Errorf("it loses %q in the page, and %q by gcc", lostBy(inPage), lostBy(byGCC))
			}
			isARemark := inPage.Diagnosis.HasFix() && inPage.Diagnosis.Fix.Mistake == "" // It says itself what to do.
			if inPage.HasCase() && (len(inPage.Diagnosis.Sentences()) == 0 || len(inPage.Hints) == 0 && !isARemark) {
				t.Errorf("the page has the diagnosis %v and the hints %v", inPage.Diagnosis, inPage.Hints)
			}
			if id := inPage.Diagnosis.Fix.Mistake; isIn(name, "catalogue") && mistakeOf(name) != id {
				t.Errorf("the page has proved the mistake %q", id)
			}
			if said := words.English.Tell(toldOf(inPage)...); inPage.Replay == nil && strings.Contains(said, "replay") {
				t.Errorf("the page has no replay, but says %q", said)
			}
			if inPage.Replay != nil && inPage.Diagnosis.IsOfFormat() {
				t.Errorf("the page has a replay for the diagnosis %v", inPage.Diagnosis)
			}
		})
	}
}

// toldOf returns the sentences of a finding's diagnosis and of its hints.
func toldOf(f report.Finding) []fact.Fact {
	told := f.Diagnosis.Sentences()
	for _, hint := range f.Hints {
		told = slices.Concat(told, hint.Facts, hint.Plan)
	}
	return told
}

func lostBy(f report.Finding) string {
	if f.Grade == nil {
		return "its mark"
	}
	var groups []string
	for _, loss := range f.Grade.Losses {
		groups = append(groups, string(loss.Group))
	}
	return strings.Join(groups, " ")
}

func examineWith(t *testing.T, toolchain examine.Toolchain, file source.File, wants expectations) report.Finding {
	f, err := examine.Examine(t.Context(), toolchain, file, nil)
	if err != nil || f.Breakdown != "" {
		t.Fatal(wants.toolchain, err, f.Breakdown)
	}
	for _, complaint := range wants.against(claimsOf(f)) {
		t.Errorf("%s: %s", wants.toolchain, complaint)
	}
	tiles := len(slices.DeleteFunc(strings.Fields(judge.FormatBoard(f.Case.Board)), func(tile string) bool { return tile == "0" }))
	if f.Verdict == judge.WrongAnswer && tiles > 5 {
		t.Errorf("%s: this is no small failing case:\n%s", wants.toolchain, f.Case)
	}
	return f
}

func mistakeOf(name string) report.Mistake {
	return report.Mistake(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

func TestEveryMistakeOfTheCatalogueHasItsProgram(t *testing.T) {
	for _, id := range catalogue.IDs() {
		if !slices.ContainsFunc(names(t, "catalogue/"), func(name string) bool { return mistakeOf(name) == id }) {
			t.Errorf("catalogue has no program for %s", id)
		}
	}
}

func TestEverySentenceOnAProgramHasOne(t *testing.T) {
	for _, family := range []string{"cause.", "plain.", "limit.", "progress.board."} {
		unreached := words.English.Under(family)
		delete(unreached, "unfollowed.no-replay") // It stands for a fault of ours; package examine tests it.
		delete(unreached, "compiler")             // Only a browser has those limits.
		for _, name := range withWants(t) {
			for _, e := range expectationsOf(t, name) {
				if kind, isOfFamily := strings.CutPrefix(e.kind(), family); isOfFamily && e.verb == "want" {
					delete(unreached, kind)
				}
			}
		}
		for kind := range unreached {
			t.Errorf("no program wants %s%s", family, kind)
		}
	}
}
