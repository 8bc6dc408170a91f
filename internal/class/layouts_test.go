package class

import (
	"fmt"
	"strings"
	"testing"

	"slide2048/internal/class/mark"
)

// students lists the likeliest roster, with the content of each program.
func students(c Class) string { return listed(c, c.Rosters[0]) }

func listed(c Class, roster mark.Roster) string {
	var all []string
	for _, s := range roster.Students {
		var contents []string
		for _, program := range s.Programs {
			contents = append(contents, string(c.Submissions[program].Content))
		}
		all = append(all, s.Name+"="+strings.Join(contents, "+"))
	}
	return strings.Join(all, ", ")
}

// everyWayIn returns what is found in an export, however it is handed over.
func everyWayIn(t *testing.T, name string, export files) map[string]Class {
	unpacked := files{}
	for path, content := range export {
		unpacked[name+"/"+path] = content
	}
	zipped := files{name + ".zip": export.zip()}
	return map[string]Class{
		"a zip": zipped.collect(t, name+".zip"), "a folder": unpacked.collect(t, name),
		"an uploaded zip": FromUploads(zipped.uploads()), "an uploaded folder": FromUploads(unpacked.uploads()),
	}
}

const attempt = "_attempt_2026-12-29-10-00-00"

func TestWhoseProgramIsWhose(t *testing.T) {
	moodle := func(name string) string { return files{name + "_assignsubmission_file/main.c": name[:1]}.zip() }
	for _, test := range []struct {
		export files
		want   string
	}{
		{files{
			"ann_11_901_main.c": "A", "ann_11_902_shot.png": "", "bob_LATE_12_903_lab.pdf": "", "cy_13_904_lab.c.txt": "C",
			"dee_14_905_lab.tar.gz": files{"./lab/main.c": "D", "./lab/._main.c": ""}.tarball(), "eve_15_text.html": "",
		}, "ann_11=A, bob_12=, cy_13=C, dee_14=D, eve_15="},
		{files{"ann_11_901_lab.zip": files{"a.c": "A", "b.c": "B"}.zip(), "bob_12_902_lab.pdf": ""}, "ann_11=A+B, bob_12="},
		{files{"anon_a1b2c_901_a.c": "A", "LATE_anon_d3e4f_902_a.c": "B"}, "anon_d3e4f=B, anon_a1b2c=A"},
		{files{
			"Ann Lin_7_assignsubmission_file/main.c": "A", "Ann Lin_7_assignsubmission_onlinetext/onlinetext.html": "",
			"Bob Wu_8_assignsubmission_onlinetext/onlinetext.html": "",
		}, "Ann Lin_7=A, Bob Wu_8="},
		{files{"Ann_7_assignsubmission_file_main.c": "A", "Bob_8_assignsubmission_file_a.pdf": ""}, "Ann_7=A, Bob_8="},
		{files{
			"Lab_9_a_lin" + attempt + ".txt": "Name: Ann Lin (a_lin)\r\n", "Lab_9_a_lin" +
				attempt + "_a.c": "A", "Lab_9_a_lin" + attempt + "_b.c": "B",
			"Lab_9_b_lin" + attempt + "_a.c": "C", "Lab_9_cy" + attempt + ".txt": "",
		}, "Ann Lin_a_lin=A+B, b_lin=C, cy="},
		{files{"Red_7_assignsubmission_file/a.c": "A", "Default group_assignsubmission_file/a.c": "B"}, "Default group=B, Red_7=A"},
		{files{
			"作业_ann_尝试_2026-12-29-10-00-00.txt": "名称：林安 (ann)\n", "作业_ann_尝试_2026-12-29-10-00-00_a.c": "A",
			"作业_bob_尝试_2026-12-29-11-00-00.txt": "", "作业_bob_尝试_2026-12-29-11-00-00_a.c": "B",
		}, "林安_ann=A, bob=B"},
		{files{"lab_final_2026-12-29-10-00-00_ann.c": "A", "lab_final_2026-12-29-10-00-00_bob.c": "B"},
			"lab_final_2026-12-29-10-00-00_ann=A, lab_final_2026-12-29-10-00-00_bob=B"},
		{files{
			"submission_1/a.c": "A", "submission_2/a.c": "B", "submission_metadata.yml": "---\n" +
				"submission_1:\n  :submitters:\n  - :name: Ann Lin\n    :sid: 0123\n  :score: 0.0\n" +
				"submission_2:\n  :submitters:\n  - :name: Bob\n    :sid: '5'\n  - :name: Cy\n    :sid:\n",
		}, "Ann Lin_0123=A, Bob_5=B, Cy=B"},

		{files{"ann/main.c": "A", "bob/.gitkeep": "", "cy/.DS_Store": "", ".git/config": ""}, "ann=A, bob=, cy="},
		{files{"ann/main.c": "A", "bob/a.pdf": ""}, "ann=A, bob="},
		{
			files{"ann/lab_09_2048_v1.c": "A", "ann/lab_09_2048_final.c": "B", "bob/lab_09_2048_v1.c": "C", "bob/lab_09_2048_final.c": "D"},
			"ann=B+A, bob=D+C",
		},
		{files{"ann/good.c": "A", "ann/bad.c": "B", "bob/main.c": "C"}, "ann=B+A, bob=C"},
		{files{"ann/main.c": "A", "bin/main.c": "B", "lib/main.c": "C"}, "ann=A, bin=B, lib=C"},
		{files{"lab_09_110062101_wang.c": "A", "lab_09_110062102_li.c": "B"}, "lab_09_110062101_wang=A, lab_09_110062102_li=B"},
		{files{"lab_9_110062101_wang.c": "A", "lab_9_110062102_li.c": "B"}, "lab_9_110062101_wang=A, lab_9_110062102_li=B"},
		{files{"main.c": "A", "main (1).c": "B"}, "main (1)=B, main=A"},
		{files{"110062101.c": "A", "110062101.cpp": "B", "110062102.c": "C"}, "110062101=A+B, 110062102=C"},
		{files{"ann.c": "A", "bob.c": "B", "bin/a.exe": ""}, "ann=A, bin=, bob=B"},
		{files{
			"1001.c": "A", "1002.cpp": "B", "1003.zip": files{"bin/a": "", "src/a.c": "C"}.zip(),
			"1004.zip": files{"a.pdf": ""}.zip(), "index.html": "",
		}, "1001=A, 1002=B, 1003=C, 1004="},

		{files{"a.zip": moodle("Ann_7"), "b.zip": moodle("Bob_8")}, "Ann_7=A, Bob_8=B"},
		{files{"CS_101_2026_A.zip": moodle("Ann_7"), "EE_102_2026_B.zip": moodle("Bob_8")}, "Ann_7=A, Bob_8=B"},
		{files{"Mon/ann/main.c": "A", "Mon/bob/main.c": "B", "Tue/cy/main.c": "C"}, "ann=A, bob=B, cy=C"},
		{files{"Mon.zip": files{"ann.c": "A", "bob.c": "B"}.zip(), "cy.c": "C"}, "ann=A, bob=B, cy=C"},
	} {
		for _, name := range []string{"lab", "Lab09_2026_12_29", "CS_101_2026_Fall"} {
			for way, c := range everyWayIn(t, name, test.export) {
				if got := students(c); got != test.want {
					t.Errorf("%s as %s gives %s, want %s", name, way, got, test.want)
				}
			}
		}
	}
}

func TestOneStudentsWork(t *testing.T) {
	for _, test := range []struct {
		name   string
		export files
		want   string
	}{
		{"lab", files{"main.c": "A", "lab.cbp": "", "bin/Debug/lab.exe": "", "obj/Debug/main.o": ""}, "lab=A"},
		{"lab", files{"a.pdf": ""}, "lab="},
		{"lab", files{"ann/lab9/main.c": "A"}, "ann=A"},
		{"late", files{"110062101/game/snake.c": "A"}, "110062101=A"},
		{"ann_11_901_lab", files{"v1.c": "A", "v2.c": "B"}, "ann_11=A+B"},
		{"late", files{"ann_11_901_main.c": "A"}, "ann_11=A"},
		{"late", files{"lab_9_110062101_wang.c": "A"}, "lab_9_110062101_wang=A"},
	} {
		for way, c := range everyWayIn(t, test.name, test.export) {
			if got := students(c); got != test.want {
				t.Errorf("%s as %s gives %s, want %s", test.name, way, got, test.want)
			}
		}
	}
}

func TestTheCommandsArgumentsAreOneExport(t *testing.T) {
	all := files{"ann_11_901_a.c": "A", "ann_11_902_b.c": "B", "bob_12_903_a.c": "C", "x/main.c": "X", "y/main.c": "Y"}
	for pattern, want := range map[string]string{"*.c": "ann_11=A+B, bob_12=C", "*/main.c": "x/main=X, y/main=Y", "?": "x=X, y=Y"} {
		if got := students(all.collect(t, pattern)); got != want {
			t.Errorf("%s gives %s, want %s", pattern, got, want)
		}
	}
}

func TestTheAssistantCanChooseAnotherLayout(t *testing.T) {
	c := FromUploads(
		files{"Mon/ann/main.c": "A", "Mon/bob/main.c": "B", "Tue/cy/v1.c": "C", "Tue/cy/v2.c": "D", "Tue/dee/a.pdf": ""}.uploads(),
	)
	var got []string
	for _, roster := range opened(c).Rosters {
		got = append(got, fmt.Sprint(roster.Layouts(), " ", listed(c, roster)))
	}
	want := "[folders] ann=A, bob=B, cy=C+D, dee=; [folders] Mon=A+B, Tue=C+D; [files] Mon/ann/main=A, Mon/bob/main=B, v1=C, v2=D, dee="
	if got := strings.Join(got, "; "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheIDsInAName(t *testing.T) {
	export := files{
		"cs101_lab_09_110062101_wang.c": "", "cs101_2048_b14902001.c": "",
		"cs101_王小明114062X01_20261229.c": "", "cs101_lab9_final.c": "", "s07.c": "",
	}
	var got []string
	for _, s := range FromUploads(export.uploads()).Rosters[0].Students {
		got = append(got, s.ID)
	}
	if got := strings.Join(got, ","); got != "b14902001,,110062101,114062X01,s07" {
		t.Errorf("got %s", got)
	}
}
