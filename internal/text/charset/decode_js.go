package charset

import (
	"bytes"
	"cmp"
	"syscall/js"
)

// decode asks the browser, since Big5's tables alone would break app.wasm's budget.
func decode(file []byte, encoding Encoding) string {
	label := cmp.Or(string(encoding), "utf-8")
	if bytes.HasPrefix(file, []byte(markUTF16BE)) {
		label = "utf-16be"
	}
	content := js.Global().Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(content, file)
	return js.Global().Get("TextDecoder").New(label).Call("decode", content).String()
}
