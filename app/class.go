package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/store"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// A classHost is what the parts of the class view share: the page, and the stored class.
type classHost struct {
	*host
	*store.Store
}

// CatchUp is that of the class, and not of the page's work.
func (h *classHost) CatchUp() { h.Store.CatchUp() }

// renderUnstored stands wherever the assistant types.
func (h *classHost) renderUnstored() app.UI {
	return when(h.IsUnstored(), func() app.UI { return alert(say("class.unstored")) })
}

func (h *classHost) renderWayBack() app.UI {
	return h.button(say("class.back"), func() { browser.GoTo(classID) }).Class("small")
}

// classView marks a class, at #class. At #class/7, the rest of the page shows the
// seventh student; at #class/example/7 it shows their program, and not whose it is.
type classView struct {
	*classHost
	workspace *workspace
	table     classTable
	points    pointsForm
	handBack  handBack

	isInAddress  bool
	wanted       int        // the row that the address names, from 1, until it has been opened
	wantsExample bool       // of that row
	opened       *openedRow // or nil
	showsExample bool
	arrival      *int // the row that was left for the table, or -1; nil once the keyboard is there

	marking    *marking // nil unless one runs
	hasStarted bool     // one has, since the page was loaded
	hasUpload  bool     // that is yet to be taken in
	trouble    fact.Fact
}

const (
	classID        = "class"
	submissionsID  = "submissions"
	folderPickerID = "submissions-folder"

	examplePrefix = classID + "/example/"
)

func newClassView(page *host, w *workspace) *classView {
	h := &classHost{page, store.New(browser.ClassStorage{Later: page.later}, time.Now)}
	return &classView{classHost: h, workspace: w, points: pointsForm{classHost: h}, handBack: handBack{classHost: h, writer: newCrew(1)}}
}

func (v *classView) showsTable() bool { return v.isInAddress && v.opened == nil && !v.showsExample }

func (v *classView) handle(a browser.Action) {
	switch {
	case a.Kind == browser.Linked:
		v.route(a.Target)
	case a.Kind == browser.Stored && v.isInAddress:
		v.CatchUp()
	case a.Kind == browser.Uploaded:
		v.hasUpload = true
	case a.Is(browser.Pressed, nextStudentID) && v.opened != nil:
		v.next()
	case v.opened != nil:
		v.opened.handle(a)
	case v.Class != nil:
		v.points.handle(a)
		v.handBack.handle(a)
	}
}

func (v *classView) next() {
	if v.opened.mayMoveOn() {
		browser.GoTo(rowFragment(v.table.rowAfter(v.opened.row(), len(v.Class.Students()))))
	}
}

func (v *classView) route(fragment string) {
	left := -1
	if v.opened != nil {
		left = v.opened.row()
	}
	if v.opened != nil || v.showsExample {
		v.opened, v.showsExample = nil, false
		v.giveBack()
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

func (v *classView) update() {
	if v.IsLoaded {
		v.keepMarking()
		v.openWanted()
	}
	switch {
	case v.opened != nil && v.opened.row() < 0:
		v.route(classID)
		browser.GoTo(classID)
	case v.opened != nil:
		v.opened.update()
	case v.showsTable():
		v.updateTable()
	}
}

func (v *classView) keepMarking() {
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

func (v *classView) openWanted() {
	row := v.wanted - 1
	v.wanted = 0
	switch {
	case !v.isInAddress || v.Class == nil || row < 0 || row >= len(v.Class.Students()):
	case v.wantsExample:
		p := v.Class.Results()[row].Program
		v.showsExample = true
		v.borrow(work.Scratch(noStorage{}, []judge.Case{p.CaseToShow()}, v.Class.Source(p.File).Anonymous()))
		v.workspace.checkNow()
	default:
		v.opened = openRow(v.classHost, v.workspace, row)
	}
}

func (v *classView) updateTable() {
	v.handBack.update()
	if v.Class != nil {
		v.table.update(v.host, v.Class)
		v.points.update()
	}
	switch left := v.arrival; {
	case left == nil:
	case *left < 0:
		v.afterRender(func() { browser.JumpTo(classID) })
	default:
		v.afterRender(func() { browser.FocusFirst(rowID(*left), classID) })
	}
	v.arrival = nil
}

func (v *classView) start(what intake) {
	v.stop()
	v.hasUpload, v.trouble = v.hasUpload && what == noUpload, fact.Fact{}
	v.hasStarted = true
	v.marking = startMarking(v.classHost, what, func(ended *marking, err error) {
		if v.marking == ended {
			v.marking, v.trouble = nil, fact.From(err)
		}
	})
}

func (v *classView) stop() {
	if v.marking != nil {
		v.marking.cancel()
		v.marking = nil
	}
}

// passingButton renders one that goes when it is pressed, and so hands the keyboard on.
func (v *classView) passingButton(label string, action func()) app.HTMLButton {
	return v.button(label, func() {
		action()
		browser.Focus(submissionsID)
	})
}

func (v *classView) forget() {
	if browser.Confirm(say("class.forget-question")) {
		v.stop()
		v.Replace(nil)
		v.table, v.trouble = classTable{}, fact.Fact{}
	}
}

// renderOpened renders what stands above a program of the class.
func (v *classView) renderOpened() app.UI {
	if v.showsExample {
		return div("slot", div("marker", div("title-row", text("", say("class.anonymous")), v.renderWayBack())))
	}
	return when(v.opened != nil, func() app.UI { return v.opened.render() })
}

func (v *classView) render() app.UI {
	return div("", when(v.showsTable(), func() app.UI {
		return section(classID, say("class.title"),
			when(v.Class == nil, func() app.UI { return text("", say("class.help")) }),
			when(!browser.HasCompiler(), func() app.UI { return text("note", say("compiler.absent")) }),
			div("buttons drop",
				app.Label().Class("label").For(submissionsID).Body(prose(say("class.submissions"))),
				app.Input().ID(submissionsID).Type("file").Multiple(true),
				v.button(say("class.folder"), func() { browser.Click(folderPickerID) }),
				app.Input().ID(folderPickerID).Type("file").Multiple(true).Attr("webkitdirectory", true).Hidden(true),
			),
			when(v.hasUpload && !v.IsEmpty(), v.renderQuestion),
			v.renderUnstored(),
			alert(tell(fact.First(v.trouble, fact.From(v.Unreadable)))),
			when(v.marking != nil, func() app.UI { return div("buttons", v.marking.render(), v.passingButton(say("check.cancel"), v.stop)) }),
			when(v.Class != nil, v.renderClass),
			v.handBack.render(),
			v.renderStorage(),
		).Class("marking")
	})).DataSet("unsaved", yesNo(v.IsUnstored()))
}

func (v *classView) renderQuestion() app.UI {
	return div("remark note",
		text("", say("class.new-files")).Role("alert"),
		div("buttons",
			v.passingButton(say("class.add"), func() { v.start(addUpload) }).Disabled(v.Class == nil),
			v.passingButton(say("class.replace"), func() { v.start(replaceByUpload) }),
			v.passingButton(say("dismiss"), func() { v.hasUpload = false }),
		),
	)
}

func (v *classView) renderClass() app.UI {
	results := v.Class.Results()
	summary := mark.Summarise(results)
	state := []fact.Fact{fact.Of("class.done", summary.Marked, len(results)), fact.Of("class.accepted", summary.Accepted)}
	if summary.Doubtful > 0 {
		state = append(state, fact.Of("class.doubtful", summary.Doubtful))
	}
	hasAllMarks := v.marking == nil || v.marking.seeksCauses
	elsewhere := v.Class.EntriesElsewhere()
	return div("stack parts",
		when(v.Class.WasUpgraded(), func() app.UI {
			return div("remark note", text("", say("class.upgraded")), v.passingButton(say("dismiss"), func() { v.Save(v.Class.NoteUpgrade()) }))
		}),
		div("title-row",
			v.renderLayouts(),
			div("buttons",
				div("", when(hasAllMarks, func() app.UI { return text("label", tell(state...)) })).Role("status"),
				when(v.marking == nil && v.Class.HasChecksLeft(), func() app.UI {
					return v.passingButton(say("class.rest"), func() { v.start(noUpload) }).Class("leading")
				}),
			),
		),
		when(elsewhere > 0, func() app.UI { return text("note", say("class.elsewhere", elsewhere)) }),
		when(summary.Checked > 0, func() app.UI { return renderSummary(summary, results) }),
		v.table.render(v.host, v.Class),
		v.points.render(),
	)
}

func (v *classView) renderLayouts() app.UI {
	var options []string
	for _, roster := range v.Class.Rosters {
		var names []string
		for _, layout := range roster.Layouts() {
			names = append(names, tell(layout.Name()))
		}
		options = append(options, say("class.roster", strings.Join(names, " + "), len(roster.Students)))
	}
	return v.menu("layout", say("class.layouts"), options, v.Class.Chosen, func(option int) { v.Save(v.Class.Choose(option)) })
}

func (v *classView) renderStorage() app.UI {
	return div("stack storage",
		div("buttons",
			when(!v.IsEmpty() && !v.IsUnstored(), func() app.UI { return text("quiet", say("class.kept")) }),
			when(!v.IsEmpty(), func() app.UI { return v.passingButton(say("class.forget"), v.forget) }),
			app.A().Href("#").OnClick(browser.LeaveToBrowser).Body(prose(say("link.back"))),
		),
	)
}
