// Package classview is "Mark a class": from a course's export to its gradebook.
package classview

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/store"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// A host is what the parts of the class view share: the page, and the stored class.
type host struct {
	*ui.Host
	*store.Store
}

// renderUnstored stands wherever the assistant types.
func (h *host) renderUnstored() app.UI {
	return ui.When(h.IsUnstored(), func() app.UI { return ui.Alert(ui.Say("class.unstored")) })
}

func (h *host) renderWayBack() app.UI {
	return h.Button(ui.Say("class.back"), func() { browser.GoTo(classID) }).Class("small")
}

// A Workspace shows one student's program, and checks it.
type Workspace interface {
	Open(source.File, judge.Case)
	Close()
	Source() source.File
	Replace(source.File)
	LastCheck() (*report.Finding, source.File)
}

// A View marks a class, at #class. At #class/7, the workspace shows the
// seventh student; at #class/example/7 it shows their program, and not whose it is.
type View struct {
	*host
	workspace Workspace
	table     classTable
	points    *pointsForm
	handBack  *handBack

	isInAddress  bool
	wanted       int        // the row that the address names, from 1, until it has been opened
	wantsExample bool       // the row is to open as the example of a cause
	opened       *openedRow // nil while the table shows
	showsExample bool
	arrival      *int // the row that was left for the table, or -1; nil once the keyboard is there

	marking    *marking // nil unless one runs
	hasStarted bool     // one has, since the page was loaded
	hasUpload  bool     // that is yet to be taken in
	trouble    fact.Fact
}

const (
	classID        = "class"
	titleID        = "class-title"
	submissionsID  = "submissions"
	folderPickerID = "submissions-folder"

	examplePrefix = classID + "/example/"
)

// New returns the view of the class that this browser has stored.
func New(page *ui.Host, w Workspace) *View {
	h := &host{page, store.New(browser.ClassStorage{Later: page.Later}, time.Now)}
	v := &View{host: h, workspace: w, points: newPointsForm(h), handBack: newHandBack(h)}
	h.Listen(browser.Uploaded, ui.AnyTarget, func(browser.Action) { v.hasUpload = true })
	h.Listen(browser.Stored, ui.AnyTarget, func(browser.Action) {
		if v.isInAddress {
			v.CatchUp()
		}
	})
	// An opened row comes and goes, so the view listens for it.
	inRow := func(a browser.Action) {
		if v.opened != nil {
			v.opened.handle(a)
		}
	}
	h.Listen(browser.Edited, markID, inRow)
	h.Listen(browser.Left, markID, inRow)
	h.Listen(browser.Edited, commentID, inRow)
	h.OnPress(nextStudentID, v.next)
	return v
}

// ShowsAProgram reports whether one student's is open in the workspace.
func (v *View) ShowsAProgram() bool { return v.opened != nil || v.showsExample }

func (v *View) showsTable() bool { return v.isInAddress && !v.ShowsAProgram() }

func (v *View) next() {
	if v.opened != nil && v.opened.mayMoveOn() {
		browser.GoTo(rowFragment(v.table.rowAfter(v.opened.row(), len(v.Class.Students()))))
	}
}

// Route follows the fragment of the address, whichever view that is of.
func (v *View) Route(fragment string) {
	left := -1
	if v.opened != nil {
		left = v.opened.row()
	}
	if v.ShowsAProgram() {
		v.opened, v.showsExample = nil, false
		v.workspace.Close()
	}
	view, _, _ := strings.Cut(fragment, "/")
	v.isInAddress, v.wantsExample = view == classID, strings.HasPrefix(fragment, examplePrefix)
	v.wanted, _ = strconv.Atoi(fragment[strings.LastIndexByte(fragment, '/')+1:])
	if !v.isInAddress {
		return
	}
	v.CatchUp()
	if v.wanted <= 0 {
		v.arrival = &left
	}
}

// rowFragment leads to a row's student, or to the table for -1.
func rowFragment(row int) string {
	if row < 0 {
		return classID
	}
	return classID + "/" + strconv.Itoa(row+1)
}

// Update keeps the marking going, and fills the fields.
func (v *View) Update() {
	if v.IsLoaded {
		v.keepMarking()
		v.openWanted()
	}
	switch {
	case v.opened != nil && v.opened.row() < 0:
		v.Route(classID)
		browser.GoTo(classID)
	case v.opened != nil:
		v.opened.update()
	case v.showsTable():
		v.updateTable()
	}
}

func (v *View) keepMarking() {
	switch {
	case v.marking != nil && v.marking.hasLostItsClass():
		v.stop()
	case v.marking != nil:
	case v.hasUpload && v.IsEmpty(): // There is nothing to ask.
		v.start(replaceByUpload)
	case !v.hasStarted && v.Class != nil && v.Class.WasUpgraded() && v.Class.HasChecksLeft():
		v.start(noUpload)
	}
}

func (v *View) openWanted() {
	row := v.wanted - 1
	v.wanted = 0
	switch {
	case !v.isInAddress || v.Class == nil || row < 0 || row >= len(v.Class.Students()):
	case v.wantsExample:
		p := v.Class.Results()[row].Program
		v.showsExample = true
		v.workspace.Open(v.Class.Source(p.File).Anonymous(), p.CaseToShow())
	default:
		v.opened = openRow(v.host, v.workspace, row)
	}
}

func (v *View) updateTable() {
	v.handBack.update()
	if v.Class != nil {
		v.table.update(v.Host, v.Class)
		v.points.update()
	}
	switch left := v.arrival; {
	case left == nil:
	case *left < 0:
		v.AfterRender(func() { browser.Focus(titleID) })
	default:
		v.AfterRender(func() { browser.FocusFirst(rowID(*left), titleID) })
	}
	v.arrival = nil
}

func (v *View) start(what intake) {
	v.stop()
	v.hasUpload, v.trouble = v.hasUpload && what == noUpload, fact.Fact{}
	v.hasStarted = true
	v.marking = startMarking(v.host, what, func(ended *marking, err error) {
		if v.marking == ended {
			v.marking, v.trouble = nil, fact.From(err)
		}
	})
}

func (v *View) stop() {
	if v.marking != nil {
		v.marking.cancel()
		v.marking = nil
	}
}

// passingButton renders one that goes when it is pressed, and so hands the keyboard on.
func (v *View) passingButton(label string, action func()) app.HTMLButton {
	return v.Button(label, func() {
		action()
		browser.Focus(submissionsID)
	})
}

func (v *View) forget() {
	if browser.Confirm(ui.Say("class.forget-question")) {
		v.stop()
		v.Replace(nil)
		v.table, v.trouble = classTable{}, fact.Fact{}
	}
}

// RenderOpened renders what stands above a program of the class.
func (v *View) RenderOpened() app.UI {
	if v.showsExample {
		return ui.Div("slot", ui.Div("marker", ui.Div("title-row", ui.Text("", ui.Say("class.anonymous")), v.renderWayBack())))
	}
	return ui.When(v.opened != nil, func() app.UI { return v.opened.render() })
}

// Render lays out the whole class.
func (v *View) Render() app.UI {
	return ui.Div("", ui.When(v.showsTable(), func() app.UI {
		return ui.Section(titleID, ui.Say("class.title"),
			ui.When(v.Class == nil, func() app.UI { return ui.Text("", ui.Say("class.help")) }),
			ui.When(!browser.HasCompiler(), func() app.UI { return ui.Text("note", ui.Say("compiler.absent")) }),
			ui.Div("buttons drop",
				app.Label().Class("label").For(submissionsID).Body(ui.Prose(ui.Say("class.submissions"))),
				app.Input().ID(submissionsID).Type("file").Multiple(true),
				v.Button(ui.Say("class.folder"), func() { browser.Click(folderPickerID) }),
				app.Input().ID(folderPickerID).Type("file").Multiple(true).Attr("webkitdirectory", true).Hidden(true),
			).DataSet("first", ui.YesNo(v.Class == nil)),
			ui.When(v.hasUpload && !v.IsEmpty(), v.renderQuestion),
			v.renderUnstored(),
			ui.Alert(ui.Tell(fact.First(v.trouble, fact.From(v.Unreadable)))),
			ui.When(v.marking != nil, func() app.UI {
				return ui.Div("buttons", v.marking.render(), v.passingButton(ui.Say("check.cancel"), v.stop))
			}),
			ui.When(v.Class != nil, v.renderClass),
			v.handBack.render(),
			v.renderStorage(),
		).Class("marking")
	})).DataSet("unsaved", ui.YesNo(v.IsUnstored()))
}

func (v *View) renderQuestion() app.UI {
	return ui.Div("remark note",
		ui.Text("", ui.Say("class.new-files")).Role("alert"),
		ui.Div("buttons",
			v.passingButton(ui.Say("class.add"), func() { v.start(addUpload) }).Disabled(v.Class == nil),
			v.passingButton(ui.Say("class.replace"), func() { v.start(replaceByUpload) }),
			v.passingButton(ui.Say("dismiss"), func() { v.hasUpload = false }),
		),
	)
}

func (v *View) renderClass() app.UI {
	results := v.Class.Results()
	summary := mark.Summarise(results)
	state := []fact.Fact{fact.Of("class.done", summary.Marked, len(results)), fact.Of("class.accepted", summary.Accepted)}
	if summary.Doubtful > 0 {
		state = append(state, fact.Of("class.doubtful", summary.Doubtful))
	}
	hasAllMarks := v.marking == nil || v.marking.seeksCauses
	elsewhere := v.Class.EntriesElsewhere()
	return ui.Div("stack parts",
		ui.When(v.Class.WasUpgraded(), func() app.UI {
			return ui.Div("remark note",
				ui.Text("", ui.Say("class.upgraded")),
				v.passingButton(ui.Say("dismiss"), func() { v.Save(v.Class.NoteUpgrade()) }),
			)
		}),
		ui.Div("title-row",
			v.renderLayouts(),
			ui.Div("buttons",
				ui.Div("", ui.When(hasAllMarks, func() app.UI { return ui.Text("label", ui.Tell(state...)) })).Role("status"),
				ui.When(v.marking == nil && v.Class.HasChecksLeft(), func() app.UI {
					return v.passingButton(ui.Say("class.rest"), func() { v.start(noUpload) }).Class("suggested")
				}),
			),
		),
		ui.When(elsewhere > 0, func() app.UI { return ui.Text("note", ui.Say("class.elsewhere", elsewhere)) }),
		ui.When(summary.Checked > 0, func() app.UI { return renderSummary(summary, results) }),
		v.table.render(v.Host, v.Class),
		v.points.render(),
	)
}

func (v *View) renderLayouts() app.UI {
	var options []string
	for _, roster := range v.Class.Rosters {
		var names []string
		for _, layout := range roster.Layouts() {
			names = append(names, ui.Tell(layout.Name()))
		}
		options = append(options, ui.Say("class.roster", strings.Join(names, " + "), len(roster.Students)))
	}
	return v.Menu("layout", ui.Say("class.layouts"), options, v.Class.Chosen, func(option int) { v.Save(v.Class.Choose(option)) })
}

func (v *View) renderStorage() app.UI {
	return ui.Div("stack storage",
		ui.Div("buttons",
			ui.When(!v.IsEmpty() && !v.IsUnstored(), func() app.UI { return ui.Text("quiet", ui.Say("class.kept")) }),
			ui.When(!v.IsEmpty(), func() app.UI { return v.passingButton(ui.Say("class.forget"), v.forget) }),
		),
	)
}
