package mark

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"slide2048/internal/examine/source"
)

var clock = time.Unix(1e9, 0)

// upload takes each file as "path=text". The likeliest roster has a student for each folder, with a Key if its name starts with @.
func upload(files ...string) Records {
	u, sources := Upload{Rosters: []Roster{{Rule: "likeliest"}, {Rule: FileForEach}}}, map[string]source.File{}
	rows := map[string]int{}
	for i, file := range files {
		name, text, _ := strings.Cut(file, "=")
		u.Files, sources[text] = append(u.Files, File{Path: name, Sum: text}), source.File{Text: text}
		u.Rosters[1].Enrol([]Student{{Name: path.Base(name), Place: name, Layout: Files, Programs: []int{i}}})
		folder, students := path.Dir(name), &u.Rosters[0].Students
		if _, isKnown := rows[folder]; !isKnown {
			s := Student{Name: path.Base(folder), Place: folder, Layout: Folders}
			if s.Name[0] == '@' {
				s.Key, s.Layout = s.Name, Canvas
			}
			rows[folder], *students = len(*students), append(*students, s)
		}
		(*students)[rows[folder]].Programs = append((*students)[rows[folder]].Programs, i)
	}
	clock = clock.Add(time.Second)
	return u.Records(sources, clock)
}

func classOf(files ...string) *Class {
	c, err := Open(upload(files...))
	if err != nil {
		panic(err)
	}
	return c
}

// listed returns each student, the texts of their programs, and the mark that was typed.
func listed(c *Class) string {
	var rows []string
	for _, s := range c.Students() {
		var texts []string
		for _, program := range s.Programs {
			texts = append(texts, c.Source(c.Files[program]).Text)
		}
		rows = append(rows, strings.TrimSpace(s.Name+"="+strings.Join(texts, "+")+" "+c.Entry(s, Mark).Text))
	}
	return strings.Join(rows, ", ")
}

func expectRows(t *testing.T, c *Class, want string) {
	t.Helper()
	if got := listed(c); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestALaterUpload(t *testing.T) {
	first := []string{"lab.zip/ann/a.c=A", "lab.zip/bob/a.c=B", "lab.zip/@cy/a.c=C"}
	for want, late := range map[string][]string{
		"ann=A 80, bob=B, @cy=C": {"lab (1).zip/ann/a.c=A", "lab (1).zip/bob/a.c=B", "lab (1).zip/@cy/a.c=C"},
		"ann=A+A2 80, bob=B, @cy=C, dee=D": {
			"new/lab/ann/a.c=A2", "new/lab/bob/a.c=B", "new/lab/@cy/a.c=C", "new/lab/dee/a.c=D",
		},
		"ann=A 80, bob=B, @cy=C+C2":                     {"@cy/copy.c=C", "@cy/b.c=C2"},
		"ann=A 80, bob=B, @cy=C, ann (2)=X":             {"late/ann/a.c=X"},
		"ann=A 80, bob=B, @cy=C, ann (2)=A, bo=Y, di=Z": {"Tue.zip/ann/a.c=A", "Tue.zip/bo/a.c=Y", "Tue.zip/di/a.c=Z"},
	} {
		c := classOf(first...)
		c.Apply(c.Enter(c.Students()[0], Mark, "80"))
		c.Apply(upload(late...))
		expectRows(t, c, want)
	}
}

func TestOneStudentsDownloadGivenTwice(t *testing.T) {
	c := classOf("ann.zip/a.c=A")
	c.Apply(upload("ann (1).zip/a.c=A"))
	c.Apply(upload("bob.zip/a.c=A"))
	expectRows(t, c, "ann.zip=A, bob.zip=A")
}

func TestTheSameBytesAreCheckedOnce(t *testing.T) {
	c := classOf("ann/a.c=same", "bob/b.c=same", "cy/c.cpp=same", "dee/d.c=other")
	var got []string
	for _, check := range c.Unmarked() {
		got = append(got, check.File.Name)
	}
	if fmt.Sprint(got, c.TwinsOf(c.Students()[1])) != "[a.c c.cpp d.c] [0 1 2]" {
		t.Errorf("got the checks %v, and the twins %v", got, c.TwinsOf(c.Students()[1]))
	}
}

func TestAnotherLayoutLosesNoEntry(t *testing.T) {
	c := classOf("@ann/a.c=A", "@ann/b.c=B", "cy/c.c=C")
	c.Apply(c.Enter(c.Students()[0], Mark, "80"))
	c.Apply(c.Enter(c.Students()[1], Mark, "70"))
	c.Apply(c.Choose(1))
	expectRows(t, c, "a.c=A, b.c=B, c.c=C 70")
	if c.EntriesElsewhere() != 1 {
		t.Errorf("%d entries are elsewhere", c.EntriesElsewhere())
	}
	c.Apply(c.Enter(c.Students()[2], Mark, "75"))
	c.Apply(c.Choose(0))
	expectRows(t, c, "@ann=A+B 80, cy=C 75")
}

func TestAFolderThatMayBeASection(t *testing.T) {
	c := classOf(
		"lab/Mon/ann.c=A", "lab/Mon/bob.c=A", "lab/cy/v1.c=C", "lab/cy/v2.c=D",
		"lab/dee/a.c=E", "lab/@eve/a.c=F", "lab/@eve/b.c=G",
	)
	asked := c.MaybeSeveral()
	if len(asked) != 2 {
		t.Fatalf("it asks about %v", asked)
	}
	c.Apply(AreSeveral(asked[:1], true))
	c.Apply(AreSeveral(asked[1:], false))
	expectRows(t, c, "ann.c=A, bob.c=A, cy=C+D, dee=E, @eve=F+G")
	if len(c.MaybeSeveral()) > 0 {
		t.Errorf("it still asks about %v", c.MaybeSeveral())
	}
	c.Apply(c.AskAgain())
	expectRows(t, c, "Mon=A, cy=C+D, dee=E, @eve=F+G")
}
