package mark

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
)

// stored returns what the page has stored of a class. Those files must never change.
func stored(t *testing.T, name string) Records {
	file, err := os.ReadFile("testdata/" + name)
	var values map[string]json.RawMessage
	if err := errors.Join(err, json.Unmarshal(file, &values)); err != nil {
		t.Fatal(err)
	}
	records := Records{}
	for key, value := range values {
		var text string
		if json.Unmarshal(value, &text) == nil {
			records[key] = text
		} else {
			records.Put(key, value)
		}
	}
	return records
}

func upgraded(t *testing.T, old Records) *Class {
	t.Helper()
	if _, err := Open(old); !errors.Is(err, ErrOlder) {
		t.Fatalf("Open gives %v", err)
	}
	c, err := Upgrade(old)
	if err == nil {
		c, err = Open(c.Records())
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func standing(c *Class) string {
	var rows []string
	for row, r := range c.Results() {
		s := c.Students()[row]
		text := fmt.Sprint(s.Name, " ", r.Program.Verdict, " ", r.Text(), " ", c.Entry(s, Comment).Text)
		rows = append(rows, strings.Join(strings.Fields(text), " "))
	}
	return strings.Join(rows, "; ")
}

func TestVersion1OpensWhole(t *testing.T) {
	old := stored(t, "class-v1.json")
	old["class"] = strings.Replace(old["class"], "[10,10,25,30,15,10]", "[1,2,3,4,5,85]", 1)
	c := upgraded(t, old)
	want := "<b>ann_11; bob_12 65 =Close, but see line 28; cy_13; dee_14 no-source; eve_15; fay_16 not-checked; gus_17; 王小明_18"
	if got := standing(c); got != want {
		t.Errorf("got %s", got)
	}
	if c.Points != (Points{2, 3, 4, 5, 1, 85}) || !c.WasUpgraded() {
		t.Errorf("got the points %v", c.Points)
	}
	ann, bob := c.Students()[0], c.Students()[1]
	if ann.Feedback != "bann_11_901_feedback.c" || bob.Feedback != "bob_12_902_feedback.txt" {
		t.Errorf("the feedback is named %s and %s", ann.Feedback, bob.Feedback)
	}
	checks := c.Unmarked()
	if len(checks) != 7 || !strings.HasPrefix(checks[0].File.Text, "#include") {
		t.Fatalf("six programs and a mend give %d checks", len(checks))
	}
	for _, check := range checks[:6] {
		c.Apply(c.Found(check, broken))
	}
	c.Apply(c.Found(checks[6], report.Finding{Verdict: "accepted", Grade: &report.Grade{}}))
	if eve := c.Results()[4]; eve.Text() != "100" || !eve.IsMended {
		t.Errorf("the mended program gets %+v", eve)
	}
}

// A tab of version 1 wrote its own count of the programs, and its own roster, over those of a tab that had added files.
func TestVersion1OpensAfterTwoTabsHaveDamagedIt(t *testing.T) {
	old := stored(t, "class-v1.json")
	var roster rosterV1
	if err := old.Get("roster 0", &roster); err != nil {
		t.Fatal(err)
	}
	roster.Students = roster.Students[:7]
	old.Put("roster 0", roster)
	old["class"] = strings.Replace(old["class"], `"Programs":7`, `"Programs":6`, 1)
	if got := standing(upgraded(t, old)); !strings.Contains(got, "bob_12 65 =Close") || !strings.HasSuffix(got, "gus_17; 王小明_18") {
		t.Errorf("got %s", got)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	c, err := Open(stored(t, "class-v2.json"))
	if err != nil {
		t.Fatal(err)
	}
	want := "<b>ann_11 accepted 100; bob_12 wrong-answer 65 =Close, but see line 28; cy_13 time-limit 0; dee_14 no-source; " +
		"eve_15 compile-error 100; fay_16 not-checked; gus_17 wrong-answer 20; 王小明_18 wrong-answer 60"
	if got := standing(c); got != want || c.Entry(c.Students()[6], SheetRow).Text != "Hal · 19" {
		t.Errorf("got %s", got)
	}
}

func TestWhatCannotBeOpened(t *testing.T) {
	if _, err := Open(Records{"class": `{"Version":3}`}); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer class gives %v", err)
	}
	for _, r := range []Records{{"class": "{"}, {"class": `{"Version":2}`, "upload 1": `{"Rosters":[{"Students":[{"Programs":[0]}]}]}`}} {
		if _, err := Open(r); !errors.Is(err, ErrDamaged) {
			t.Errorf("%v gives %v", r, err)
		}
	}
	for _, damage := range []Records{{"class": `{"Version":1,"Chosen":9}`}, {"program 1": "{"}} {
		old := stored(t, "class-v1.json")
		maps.Copy(old, damage)
		if _, err := Upgrade(old); !errors.Is(err, ErrDamaged) {
			t.Errorf("%v gives %v", damage, err)
		}
	}
}
