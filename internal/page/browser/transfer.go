package browser

import (
	"cmp"
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Copy starts copying, as browsers allow only during a click. The function it
// returns blocks, and reports whether the copy was made.
func Copy(content string) (written func() bool) {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		promise := clipboard.Call("writeText", content)
		return func() bool {
			_, err := await(promise)
			return err == nil
		}
	}
	// Over plain HTTP, as on a classroom's network, there is only the old way.
	focused, box := document().Get("activeElement"), document().Call("createElement", "textarea")
	box.Set("className", "unseen")
	box.Set("value", content)
	byID("shell").Call("append", box)
	box.Call("select")
	ok := document().Call("execCommand", "copy").Truthy()
	box.Call("remove")
	focused.Call("focus")
	return func() bool { return ok }
}

// mediaTypes goes by a file's extension. Phones add ".txt" to the name of anything that is text/plain.
var mediaTypes = map[string]string{
	".c": "text/x-csrc", ".cpp": "text/x-c++src", ".csv": "text/csv", ".txt": "text/plain", ".zip": "application/zip",
}

// Download saves a file.
func Download(name string, content []byte) {
	urls := app.Window().Get("URL")
	mediaType := cmp.Or(mediaTypes[strings.ToLower(path.Ext(name))], "application/octet-stream")
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", toJS(content)), map[string]any{"type": mediaType})
	link := document().Call("createElement", "a")
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", link.Get("href")) }) // Safari reads it after the click.
}

func toJS(content []byte) app.Value {
	bytes := app.Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(bytes, content)
	return bytes
}
