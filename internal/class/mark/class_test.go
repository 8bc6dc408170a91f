package mark

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
)

// classOf takes each program as "key path sum". The likeliest roster joins by the key, and the other joins nothing.
func classOf(programs ...string) *Class {
	c := &Class{Rosters: []Roster{{Rule: "likeliest"}, {Rule: "files"}}}
	for i, program := range programs {
		parts := strings.Fields(program)
		c.Programs = append(c.Programs, Program{Path: parts[1], Sum: parts[2]})
		c.Rosters[0].Enrol([]Student{{Name: parts[0], Key: strings.Trim(parts[0], "-"), Place: parts[1], Programs: []int{i}}})
		c.Rosters[1].Enrol([]Student{{Name: parts[1], Place: parts[1], Programs: []int{i}}})
	}
	return c
}

func listed(c *Class) (all string) {
	for _, s := range c.Students() {
		all += fmt.Sprint(s.Name, s.Programs, s.Mark, " ")
	}
	return all
}

func TestALateUploadKeepsTheMarks(t *testing.T) {
	c := classOf("ann a.c 1", "- main.c 2")
	c.Students()[0].Mark = "80"
	c.Add(classOf("ann a.c 1", "- main.c 2", "ann b.c 3", "- main.c 4", "cy c.c 1"))
	if got := listed(c); got != "ann[0 2]80 -[1] - (2)[3] cy[4] " {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(c.Twins()); got != "[[3] [] [] [0]]" {
		t.Errorf("got the twins %s", got)
	}
}

func TestAnotherLayoutLosesNoMark(t *testing.T) {
	c := classOf("ann a.c 1", "ann b.c 2", "cy c.c 3")
	c.Students()[0].Mark, c.Students()[1].Mark = "80", "70"
	if c.Choose(1); listed(c) != "a.c[0] b.c[1] c.c[2]70 " {
		t.Errorf("got %s", listed(c))
	}
	c.Students()[2].Mark = "75"
	if c.Choose(0); listed(c) != "ann[0 1]80 cy[2]75 " {
		t.Errorf("got %s", listed(c))
	}
}

// storedV1 returns what the page stored of a class, in version 1. That file must never change.
func storedV1(t *testing.T) Records {
	file, err := os.ReadFile("testdata/class-v1.json")
	var values map[string]json.RawMessage
	if err := errors.Join(err, json.Unmarshal(file, &values)); err != nil {
		t.Fatal(err)
	}
	records := Records{}
	for key, value := range values {
		records.Put(key, value)
	}
	return records
}

func TestVersion1OpensWhole(t *testing.T) {
	stored := storedV1(t)
	c, err := Restore(stored)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for row, r := range c.Results() {
		got = append(got, fmt.Sprint(c.Students()[row].Name, " ", r.Program.Verdict, " ", r.Text(), " ", c.Students()[row].Comment))
	}
	want := "<b>ann_11 accepted 100 ; bob_12 wrong-answer 65 =Close, but\nsee line 28; cy_13 time-limit  ; dee_14 no-source  ; " +
		"eve_15 compile-error 100 ; fay_16 not-checked  ; gus_17 wrong-answer  ; 王小明_18 wrong-answer 70 "
	if strings.Join(got, "; ") != want {
		t.Errorf("got %s", strings.Join(got, "; "))
	}
	for key := range c.Records() {
		values := map[string]any{"class": new(head), "roster": new(Roster), "program": new(Program)}
		decoder := json.NewDecoder(strings.NewReader(stored[key]))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(values[strings.Fields(key)[0]]); err != nil {
			t.Errorf("%s needs a migration: %v", key, err)
		}
	}
}

func TestWhatCannotBeRestored(t *testing.T) {
	for _, test := range []struct {
		changes Records
		want    error
	}{
		{Records{"class": `{"Version":2,"Points":"other"}`}, ErrNewer},
		{Records{"class": `{"Version":1,"Programs":-1,"Rosters":1}`}, ErrDamaged},
		{Records{"class": `{"Version":1,"Programs":1,"Rosters":1}`}, ErrDamaged},
		{Records{"program 1": "{"}, ErrDamaged},
	} {
		stored := storedV1(t)
		maps.Copy(stored, test.changes)
		if _, err := Restore(stored); !errors.Is(err, test.want) {
			t.Errorf("%v gives %v", test.changes, err)
		}
	}
}
