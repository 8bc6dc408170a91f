package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
)

// An ActionKind is one of the things that web/boot/actions.js records.
type ActionKind string

// The kinds of action, and what their targets are.
const (
	Edited         ActionKind = "edit"     // a field's id
	Left           ActionKind = "leave"    // a field's id; also after a click, which starts afresh
	Pressed        ActionKind = "press"    // a button's id
	Opened         ActionKind = "file"     // the id of the picker, or of what the file was dropped on
	Uploaded       ActionKind = "uploads"  // none; a class's files wait for a job.Request to Find them
	Undone         ActionKind = "undo"     // the history's name
	Redone         ActionKind = "redo"     // the history's name
	LanguageChosen ActionKind = "language" // its tag
	Linked         ActionKind = "link"     // the fragment of the address
	Stored         ActionKind = "storage"  // none; another tab may have changed the work
)

// An Action is something that happened to the page, now or before the wasm ran.
type Action struct {
	Kind   ActionKind
	Target string
	Edit   history.Edit // set if the kind is Edited
	File   File         // set if the kind is Opened
}

// Is reports whether the action has this kind and target.
func (a Action) Is(kind ActionKind, target string) bool { return a.Kind == kind && a.Target == target }

// A File is one that was chosen or dropped.
type File struct {
	Name    string
	Size    int
	Content []byte // nil if it is larger than work.MaxText, or could not be read
	Others  int    // how many more were dropped with it
}

// HandOver notes where the focus is. Call it while the first paint is still in the DOM.
func HandOver() { shell().Call("handOver") }

// EarlyWork returns what was typed before the wasm ran, and the actions that have waited for it.
func EarlyWork() (draft work.Draft, actions []Action) {
	early := shell().Call("takeEarlyWork")
	typed := early.Get("draft")
	draft.Text = draftField(typed.Get("text"))
	draft.Output = draftField(typed.Get("output"))
	draft.Program = draftField(typed.Get("source"))
	if grid := typed.Get("grid"); grid.Truthy() {
		draft.Grid = new(work.Grid)
		for i := range draft.Grid {
			draft.Grid[i] = grid.Index(i).String()
		}
	}
	for i := range early.Get("actions").Length() {
		actions = append(actions, actionOf(early.Get("actions").Index(i)))
	}
	return draft, actions
}

func draftField(v app.Value) *work.DraftField {
	if !v.Truthy() {
		return nil
	}
	return &work.DraftField{Now: v.Get("now").String(), Was: v.Get("was").String()}
}

// Listen gives the focus back, and passes each later action to handle, which
// must not block.
func Listen(handle func(Action)) {
	shell().Call("ready", app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(actionOf(args[0]))
		return nil
	}))
}

func actionOf(v app.Value) Action {
	a := Action{Kind: ActionKind(v.Get("kind").String()), Target: v.Get("target").String()}
	if e := v.Get("edit"); e.Truthy() {
		a.Edit = history.Edit{
			Head: e.Get("head").String(), Removed: e.Get("removed").String(),
			Inserted: e.Get("inserted").String(), Tail: e.Get("tail").String(),
			Pasted: e.Get("pasted").Truthy(), Composing: e.Get("composing").Truthy(),
			At: time.Duration(e.Get("at").Float()) * time.Millisecond,
		}
	}
	if f := v.Get("file"); f.Truthy() {
		a.File = File{Name: f.Get("name").String(), Size: f.Get("size").Int(), Others: f.Get("others").Int()}
		if bytes := f.Get("bytes"); bytes.Truthy() {
			a.File.Content = make([]byte, bytes.Length())
			app.CopyBytesToGo(a.File.Content, bytes)
		}
	}
	return a
}

// PlainKey returns the key of a keyboard event, or "" if a modifier is held
// or an input method is at work.
func PlainKey(e app.Event) string {
	for _, flag := range []string{"altKey", "ctrlKey", "metaKey", "shiftKey", "isComposing"} {
		if e.Get(flag).Truthy() {
			return ""
		}
	}
	return e.Get("key").String()
}

// LeaveToBrowser keeps a link from go-app, which would take it for a route.
func LeaveToBrowser(_ app.Context, e app.Event) { e.Call("stopPropagation") }
