package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/page/browser"
	"slide2048/internal/text/fact"
)

// classView marks a class, at #class. At #class/7, the rest of the page shows the seventh student.
type classView struct {
	*classStore
	workspace *workspace
	table     classTable
	points    pointsForm
	handBack  handBack

	isInAddress bool
	wanted      int        // the row that the address names, from 1, until it has been opened
	opened      *openedRow // or nil

	marking   *marking // nil unless one runs
	hasUpload bool     // that is yet to be taken in
	trouble   fact.Fact
}

const (
	classID        = "class"
	submissionsID  = "submissions"
	folderPickerID = "submissions-folder"
)

func newClassView(h *host, w *workspace) *classView {
	store := &classStore{host: h}
	return &classView{classStore: store, workspace: w, points: pointsForm{classStore: store}, handBack: handBack{classStore: store}}
}

func (v *classView) showsTable() bool { return v.isInAddress && v.opened == nil }

func (v *classView) handle(a browser.Action) {
	switch {
	case a.Kind == browser.Linked:
		v.route(a.Target)
	case a.Kind == browser.Stored && v.isInAddress:
		v.catchUp()
	case a.Kind == browser.Uploaded:
		v.hasUpload = true
	case a.Is(browser.Pressed, nextStudentID) && v.opened != nil:
		browser.GoTo(rowFragment(v.table.rowAfter(v.opened.row, len(v.class.Students()))))
	case v.opened != nil:
		v.opened.handle(a)
	case v.class != nil:
		v.points.handle(a)
		v.handBack.handle(a)
	}
}

func (v *classView) route(fragment string) {
	left := v.opened
	if left != nil {
		v.opened = nil
		v.giveBack()
	}
	view, row, _ := strings.Cut(fragment, "/")
	v.isInAddress = view == classID
	v.wanted, _ = strconv.Atoi(row)
	if !v.isInAddress {
		return
	}
	v.catchUp()
	switch {
	case v.wanted > 0:
	case left != nil:
		v.afterRender(func() { browser.FocusFirst(rowID(left.row), classID) })
	default:
		v.afterRender(func() { browser.JumpTo(classID) })
	}
}

// rowFragment leads to a row's student, or to the table for -1.
func rowFragment(row int) string {
	if row < 0 {
		return classID
	}
	return classID + "/" + strconv.Itoa(row+1)
}

func rowLink(row int, label string) app.HTMLA {
	return app.A().Href("#" + rowFragment(row)).OnClick(browser.LeaveToBrowser).Body(prose(label))
}

func (v *classView) update() {
	if !v.isLoaded {
		return
	}
	if v.marking != nil && v.marking.hasLostItsClass() {
		v.stop()
	}
	if v.hasUpload && v.isEmpty() && v.marking == nil { // There is nothing to ask.
		v.start(replaceByUpload)
	}
	if v.isInAddress && v.class != nil && 0 < v.wanted && v.wanted <= len(v.class.Students()) {
		v.opened = openRow(v.classStore, v.workspace, v.wanted-1)
	}
	v.wanted = 0
	switch {
	case v.opened != nil && v.opened.isGone():
		v.route(classID)
		browser.GoTo(classID)
	case v.opened != nil:
		v.opened.update()
	case v.isInAddress:
		v.points.update()
		v.handBack.update()
	}
}

func (v *classView) start(what intake) {
	v.stop()
	v.hasUpload, v.trouble = v.hasUpload && what == noUpload, fact.Fact{}
	v.marking = startMarking(v.classStore, what, func(ended *marking, err error) {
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
		v.replace(nil)
		v.table, v.trouble = classTable{}, fact.Fact{}
	}
}

// renderOpened renders what stands above a program of the class.
func (v *classView) renderOpened() app.UI {
	return when(v.opened != nil, func() app.UI { return v.opened.render() })
}

func (v *classView) render() app.UI {
	return div("", when(v.showsTable(), func() app.UI {
		return section(classID, say("class.title"),
			when(v.class == nil, func() app.UI { return text("", say("class.help")) }),
			when(!browser.HasCompiler(), func() app.UI { return text("note", say("compiler.absent")) }),
			div("buttons drop",
				app.Label().Class("label").For(submissionsID).Body(prose(say("class.submissions"))),
				app.Input().ID(submissionsID).Type("file").Multiple(true),
				v.button(say("class.folder"), func() { browser.Click(folderPickerID) }),
				app.Input().ID(folderPickerID).Type("file").Multiple(true).Attr("webkitdirectory", true).Hidden(true),
			),
			when(v.hasUpload && !v.isEmpty(), v.renderQuestion),
			alert(tell(fact.First(v.trouble, v.unreadable))),
			when(v.marking != nil, func() app.UI { return div("buttons", v.marking.render(), v.passingButton(say("check.cancel"), v.stop)) }),
			when(v.class != nil, v.renderClass),
			v.handBack.render(),
			v.renderStorage(),
		).Class("marking")
	})).DataSet("unsaved", yesNo(v.isUnstored))
}

func (v *classView) renderQuestion() app.UI {
	return div("remark note",
		text("", say("class.new-files")).Role("alert"),
		div("buttons",
			v.passingButton(say("class.add"), func() { v.start(addUpload) }).Disabled(v.class == nil),
			v.passingButton(say("class.replace"), func() { v.start(replaceByUpload) }),
			v.passingButton(say("dismiss"), func() { v.hasUpload = false }),
		),
	)
}

func (v *classView) renderClass() app.UI {
	results := v.class.Results()
	summary := mark.Summarise(results)
	state := []fact.Fact{fact.Of("class.done", summary.Marked, len(results)), fact.Of("class.accepted", summary.Accepted)}
	if summary.Doubtful > 0 {
		state = append(state, fact.Of("class.doubtful", summary.Doubtful))
	}
	return div("stack parts",
		div("title-row",
			v.renderLayouts(),
			div("buttons",
				div("", when(v.marking == nil, func() app.UI { return text("label", tell(state...)) })).Role("status"),
				when(v.marking == nil && len(v.class.Left()) > 0, func() app.UI {
					return v.passingButton(say("class.rest"), func() { v.start(noUpload) }).Class("leading")
				}),
			),
		),
		when(summary.Checked > 0, func() app.UI { return renderSummary(summary, results) }),
		v.table.render(v.host, v.class, results),
		v.points.render(),
	)
}

func (v *classView) renderLayouts() app.UI {
	choices := v.class.Choices()
	var options []string
	for _, choice := range choices {
		roster := v.class.Rosters[choice]
		var names []string
		for _, layout := range roster.Layouts() {
			names = append(names, tell(layout.Name()))
		}
		options = append(options, say("class.roster", strings.Join(names, " + "), len(roster.Students)))
	}
	return v.menu("layout", say("class.layouts"), options, slices.Index(choices, v.class.Chosen), func(option int) {
		v.class.Choose(v.class.Choices()[option])
		v.saveChoices()
	})
}

func (v *classView) renderStorage() app.UI {
	return div("stack storage",
		when(v.isUnstored, func() app.UI { return alert(say("class.unstored")) }),
		div("buttons",
			when(!v.isEmpty() && !v.isUnstored, func() app.UI { return text("quiet", say("class.kept")) }),
			when(!v.isEmpty(), func() app.UI { return v.passingButton(say("class.forget"), v.forget) }),
			app.A().Href("#").OnClick(browser.LeaveToBrowser).Body(prose(say("link.back"))),
		),
	)
}
