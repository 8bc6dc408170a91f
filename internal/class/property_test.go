package class

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

var (
	awkwardPeople = []string{
		"Ann Lin", "ann lin", "王小明", "O'Brien", "de la Cruz_Jr", "Bin", "<b>Li",
		"Chen", "Chen", "=Wu", "Ng 2", "José", "LATE", "v1", "main",
	}
	awkwardFiles = []string{
		"main.c", "lab_09_2048_v1.c", "lab_09_2048_final.c", "2048.cpp", "hw_9_12_a.c",
		"main.c.txt", "作業.c", "Ann Lin.c", "a_1_2_b.c", "src/main.c",
	}
	awkwardExports = []string{
		"lab9", "Lab09_2026_12_29", "CS_101_2026_Fall", "hw_1_2_final", "11410CS135501", "submissions (1)", "src", "作業九",
	}
)

// A pupil is a student whose files are known.
type pupil struct {
	name   string
	number int
	work   files // each source holds a marker with the number
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

func randomPupil(r *rand.Rand, number int, mostPrograms int) pupil {
	p := pupil{pick(r, awkwardPeople), number, files{}}
	count := 1
	if r.IntN(4) == 0 {
		count = r.IntN(mostPrograms + 1)
	}
	for i := range count {
		p.work[pick(r, awkwardFiles)] = fmt.Sprintf("// marker-%d-%d\n", number, i)
	}
	if count == 0 {
		p.work["report.pdf"] = ""
	}
	return p
}

// flat returns the work as a system takes it, which knows no folders.
func (p pupil) flat(r *rand.Rand) files {
	if _, hasFolder := p.work["src/main.c"]; hasFolder || r.IntN(5) == 0 {
		return files{pick(r, awkwardExports) + ".zip": p.work.zip()}
	}
	return p.work
}

// exporters each add a pupil to an export.
var exporters = map[string]func(r *rand.Rand, export files, p pupil){
	"Moodle": func(r *rand.Rand, export files, p pupil) {
		joint := []string{"/", "_"}[len(export["joint"])]
		for name, content := range p.flat(r) {
			export[fmt.Sprint(strings.ReplaceAll(p.name, "_", " "), "_", p.number, "_assignsubmission_file", joint, name)] = content
		}
	},
	"Canvas": func(r *rand.Rand, export files, p pupil) {
		own := p.flat(r)
		for i, name := range slices.Sorted(maps.Keys(own)) {
			student := fmt.Sprint(strings.ToLower(p.name), p.number%7, "x", pick(r, []string{"_", "_LATE_"}))
			export[fmt.Sprint(student, p.number, "_", 10*p.number+i, "_", name)] = own[name]
		}
	},
	"Blackboard": func(r *rand.Rand, export files, p pupil) {
		start := fmt.Sprint("Lab_9_2048_u_", p.number, attempt)
		export[start+".txt"] = fmt.Sprintf("Name: %s (u_%d)\n", p.name, p.number)
		for name, content := range p.flat(r) {
			export[start+"_"+name] = content
		}
	},
	"Gradescope": func(_ *rand.Rand, export files, p pupil) {
		export[gradescopeMetadata] += fmt.Sprintf("submission_%d:\n  :submitters:\n  - :name: %q\n    :sid: '%[1]d'\n", p.number, p.name)
		for name, content := range p.work {
			export[fmt.Sprint("submission_", p.number, "/", name)] = content
		}
	},
	"folders": func(r *rand.Rand, export files, p pupil) {
		folder := fmt.Sprintf(pick(r, []string{"%[2]d", "%[2]d_%[1]s", "%[1]s (%[2]d)", "lab_9_%[2]d_%[1]s"}), p.name, 110000000+p.number)
		if r.IntN(4) == 0 {
			export[folder+".zip"] = p.work.zip()
			return
		}
		for name, content := range p.work {
			export[folder+"/"+name] = content
		}
	},
	"files": func(r *rand.Rand, export files, p pupil) {
		form := pick(r, []string{"%[2]d.c", "lab_09_%[2]d_%[1]s.c", "lab_9_%[2]d_%[1]s.c", "%[1]s_2026_12_%[2]d.cpp"})
		export[fmt.Sprintf(form, p.name, 110000000+p.number)] = fmt.Sprintf("// marker-%d-0\n", p.number)
	},
}

func randomExport(r *rand.Rand, layout string, first, count int) files {
	export := files{"joint": strings.Repeat(" ", r.IntN(2))} // It is a stray file too.
	for number := first; number < first+count; number++ {
		exporters[layout](r, export, randomPupil(r, number, 3))
	}
	for range r.IntN(3) { // wrappers
		wrapped, folder := files{}, pick(r, awkwardExports)
		for name, content := range export {
			wrapped[folder+"/"+name] = content
		}
		export = wrapped
	}
	return export
}

var marker = regexp.MustCompile(`marker-(\d+)-`)

func TestNoFeedbackHoldsAnotherStudentsCode(t *testing.T) {
	const seeds = 60
	split := 0
	for seed := range uint64(seeds) {
		for _, layout := range slices.Sorted(maps.Keys(exporters)) {
			r := rand.New(rand.NewPCG(seed, 1))
			upload, total := files{}, 0
			for section := range 1 + r.IntN(2) {
				count := 2 + r.IntN(8)
				upload[fmt.Sprint(pick(r, awkwardExports), section, ".zip")] = randomExport(r, layout, 101+total, count).zip()
				total += count
			}
			c := opened(FromUploads(upload.uploads()))
			if fault := faultIn(c, total); fault != "" {
				t.Fatalf("%s, seed %d: %s in %+v", layout, seed, fault, c.Students())
			}
			if len(c.Students()) > total {
				split++
			}
		}
	}
	// In doubt a student is split in two, but that must be rare.
	if classes := seeds * len(exporters); split > classes/100 {
		t.Errorf("%d of %d classes have too many rows", split, classes)
	}
}

// answerTruly says of each folder in doubt whether it has the programs of several students.
func answerTruly(c *mark.Class) {
	for _, s := range c.MaybeSeveral() {
		owners := map[string]bool{}
		for _, program := range s.Programs {
			owners[marker.FindString(c.Source(c.Files[program]).Text)] = true
		}
		c.Apply(mark.AreSeveral([]mark.Student{s}, len(owners) > 1))
	}
	c.Apply(mark.AreNoGroups())
}

func TestASmallSectionNeverPassesForAStudent(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 2))
		export, total := files{}, 0
		add := func(path string) {
			total++
			export[path] = fmt.Sprintf("// marker-%d-0\n", total)
		}
		for i := range 1 + r.IntN(6) {
			add(fmt.Sprintf("lab/student%c/main.c", 'a'+i))
		}
		section, form := pick(r, []string{"Mon", "late", "A", "section 2"}), pick(
			r, []string{"%c.c", "%c/main.c", "pupil%c.cpp", "try%c/src/a.c"},
		)
		for i := range 2 + r.IntN(4) {
			add("lab/" + section + "/" + fmt.Sprintf(form, 'a'+i))
		}
		c := opened(FromUploads(export.uploads()))
		if err := (Feedback{Class: c}).WriteZip(io.Discard); len(c.Students()) < total && !errors.Is(err, ErrUnanswered) {
			t.Fatalf("seed %d: %d students have %d rows, and nothing is asked", seed, total, len(c.Students()))
		}
		if fault := faultIn(c, total); fault != "" {
			t.Fatalf("seed %d: %s in %+v", seed, fault, c.Students())
		}
	}
}

func faultIn(c *mark.Class, total int) string {
	answerTruly(c)
	for _, check := range c.Unmarked() {
		c.Apply(c.Found(check, report.Finding{Verdict: judge.CompileError}))
	}
	pages := pagesOf(Feedback{Class: c, Language: "en"})
	markers := 0
	for name, page := range pages {
		owners := map[string]bool{}
		for _, match := range marker.FindAllStringSubmatch(page, -1) {
			owners[match[1]] = true
			markers++
		}
		if len(owners) > 1 {
			return fmt.Sprint(name, " has the code of ", owners)
		}
	}
	if len(c.Students()) < total || len(pages) != len(c.Students()) || markers != len(c.Files) {
		return fmt.Sprintf(
			"%d students have %d rows and %d pages, with %d of %d programs", total,
			len(c.Students()), len(pages), markers, len(c.Files),
		)
	}
	return ""
}
