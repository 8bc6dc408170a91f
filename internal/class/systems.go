package class

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"slide2048/internal/class/mark"
	"slide2048/internal/text/charset"
)

// This file reads the names that course systems give to a student's files and folders.

// A system is a course system's way to export.
type system struct {
	layout mark.Layout
	// read returns whose each of a folder's items is, as far as the system can have named them.
	read func(items []*node) owners
}

// owners has several students for the work of a group. Each has a Key, and no Programs yet.
type owners map[*node][]mark.Student

// systems ends with Canvas, whose names are the only ones that can come about by chance.
var systems = []system{
	{mark.Moodle, readMoodle},
	{mark.Blackboard, readBlackboard},
	{mark.Gradescope, readGradescope},
	{mark.Canvas, readCanvas},
}

// systemOf returns the export of the first system that fits all the items.
func systemOf(items []*node) (_ export, fits bool) {
	for _, s := range systems {
		e := export{items, s.layout, s.read(items)}
		isUnnamed := func(n *node) bool { return n.mayBeStudent() && e.owners[n] == nil }
		if len(e.owners) > 0 && !slices.ContainsFunc(items, isUnnamed) && (s.layout != mark.Canvas || isBelievable(e.owners)) {
			return e, true
		}
	}
	return export{}, false
}

// named returns a student who goes by their name and their id together.
func named(layout mark.Layout, name, id string) mark.Student {
	both := strings.Trim(name+"_"+id, "_")
	return mark.Student{Name: both, ID: id, OtherIDs: numbersIn(name), Key: string(layout) + " " + both}
}

// moodleName matches NAME_ID_assignsubmission_PLUGIN, which is a folder or the start of a file's name.
// In a group assignment those are the group's name and id, and the default group has no id.
var moodleName = regexp.MustCompile(`^(.*?)(?:_(\d+))?_assignsubmission_`)

func readMoodle(items []*node) owners {
	found := owners{}
	for _, n := range items {
		if m := moodleName.FindStringSubmatch(n.name); m != nil {
			s := named(mark.Moodle, m[1], m[2])
			if s.ID != "" {
				s.Feedback = mark.MoodleFeedback(m[1], s.ID)
			}
			found[n] = []mark.Student{s}
		}
	}
	return found
}

var (
	canvasName    = regexp.MustCompile(`^(.+?)(?:_LATE|_late)?_([1-9]\d*)_(?:([1-9]\d*)_.+|text\.html|link\.html)$`) // NAME_ID_FILEID_FILE
	anonymousName = regexp.MustCompile(`^(?:LATE_)?(anon)_(\w{5})_(?:(\d+)_.+|text\.html|link\.html)$`)
)

func readCanvas(items []*node) owners {
	found := owners{}
	for _, n := range items {
		m := anonymousName.FindStringSubmatch(n.name)
		if m == nil {
			m = canvasName.FindStringSubmatch(n.name)
		}
		if m == nil {
			continue
		}
		s := named(mark.Canvas, m[1], m[2])
		if fileID, extension := m[3], mark.CanvasExtension(n.name); fileID != "" && extension != "" {
			s.Feedback = canvasSafe(m[1]) + "_" + s.ID + "_" + fileID + "_feedback" + extension
		}
		found[n] = []mark.Student{s}
	}
	return found
}

// canvasSafe lets no part of a name pass for a number, since Canvas hands a file back by the first two.
func canvasSafe(name string) string {
	name = strings.ReplaceAll(mark.SafeName(name), "_", "")
	if isNumber(name) {
		return "-" + name + "-"
	}
	return name
}

// isBelievable tells Canvas's names from such as lab_9_114062001_wang.c, which would make many students one.
func isBelievable(found owners) bool {
	const mostProgramsEach = 2.5 // on average
	programs, nameOf, names := 0, map[string]string{}, map[string]bool{}
	for n, students := range found {
		s := students[0]
		name := strings.TrimSuffix(s.Name, "_"+s.ID)
		isOfWork := workName.MatchString(s.Name)
		if known, isKnown := nameOf[s.ID]; isKnown && (known != name || isOfWork) {
			return false
		}
		nameOf[s.ID] = name
		if !isOfWork {
			names[name] = true
		}
		if n.hasProgram() {
			programs++
		}
	}
	hasSeveralPeople := len(names) > 1 || names["anon"] && len(nameOf) > 1
	return hasSeveralPeople && float64(programs) <= mostProgramsEach*float64(len(nameOf))
}

var year = regexp.MustCompile(`_20[23]\d_`)

// isLoneCanvasFile judges a name that has no others to be held against, as that of a late file.
func isLoneCanvasFile(n *node) bool {
	m := canvasName.FindStringSubmatch(n.name)
	return m != nil && !workName.MatchString(m[1]) && !year.MatchString(n.name)
}

var (
	// blackboardName matches TITLE_USER_attempt_TIME_FILE, with the word in any language.
	blackboardName = regexp.MustCompile(`^(.+?)_(\pL[\pL ]*)_\d{4}(?:-\d\d){5}(_.+|\.txt)$`)
	receiptName    = regexp.MustCompile(`^[^:：\n]*[:：]\s*(.+?)\s*\((\S+)\)\s*\n`) // Name: NAME (USER)
)

func isBlackboardReceipt(name string) bool {
	m := blackboardName.FindStringSubmatch(name)
	return m != nil && m[3] == ".txt"
}

func readBlackboard(items []*node) owners {
	heads, receipts := map[*node]string{}, map[string][]string{}
	var title *string // Both it and a user may have an underscore, but only it is the same for all.
	for _, n := range items {
		m := blackboardName.FindStringSubmatch(n.name)
		if m == nil {
			continue
		}
		heads[n] = m[1]
		title = new(sharedParts(*cmp.Or(title, &m[1]), m[1]))
		if isBlackboardReceipt(n.name) {
			text, _ := charset.Decode(n.content)
			receipts[m[1]] = receiptName.FindStringSubmatch(text)
		}
	}
	found := owners{}
	for n, head := range heads {
		if _, hasReceipt := receipts[head]; !hasReceipt && !strings.HasPrefix(n.name, head+"_attempt_") {
			continue // Anybody may put a word and a time into a name.
		}
		name, user := "", strings.TrimPrefix(head, *title)
		if m := receipts[head]; m != nil && strings.HasSuffix(head, "_"+m[2]) {
			name, user = m[1], m[2]
		}
		s := named(mark.Blackboard, name, user)
		s.Key = string(mark.Blackboard) + " " + head
		found[n] = []mark.Student{s}
	}
	return found
}

// sharedParts returns what two names start with, up to and with an underscore.
func sharedParts(a, b string) string {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return a[:strings.LastIndexByte(a[:same], '_')+1]
}

const gradescopeMetadata = "submission_metadata.yml"

// A gradescopeSubmission is what that file says of a folder.
type gradescopeSubmission struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		ID    string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
}

func readGradescope(items []*node) owners {
	var folders map[string]gradescopeSubmission
	metadata := slices.IndexFunc(items, func(n *node) bool { return n.name == gradescopeMetadata })
	if metadata < 0 || yaml.Unmarshal(items[metadata].content, &folders) != nil {
		return nil
	}
	found := owners{}
	for _, n := range items {
		for _, submitter := range folders[n.name].Submitters {
			s := named(mark.Gradescope, submitter.Name, submitter.ID)
			s.OtherIDs = append(s.OtherIDs, submitter.Email)
			s.Key += " " + cmp.Or(submitter.Email, submitter.ID, n.path)
			found[n] = append(found[n], s)
		}
	}
	return found
}
