package charset

import (
	"bytes"
	"cmp"
	"strings"
	"sync"
	"syscall/js"
)

// DecodeAs is Decode for bytes whose encoding is known. It asks the browser, since Big5's tables alone would break app.wasm's budget.
func DecodeAs(file []byte, encoding Encoding) string {
	label := cmp.Or(string(encoding), "utf-8")
	if bytes.HasPrefix(file, []byte(markUTF16BE)) {
		label = "utf-16be"
	}
	content := js.Global().Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(content, file)
	return js.Global().Get("TextDecoder").New(label).Call("decode", content).String()
}

func big5Of(r rune) string { return big5Codes()[string(r)] }

// big5Codes turns the browser's decoder round, because it has no encoder.
var big5Codes = sync.OnceValue(func() map[string]string {
	var all []byte
	// A few characters have two codes. The usual one comes last here.
	for _, leads := range [][2]byte{{0x81, 0xa3}, {0xc7, 0xfe}, {0xa4, 0xc6}} {
		for lead := leads[0]; lead <= leads[1]; lead++ {
			for trail := byte(0x40); trail < 0xff; trail++ {
				all = append(all, lead, trail, '\n')
			}
		}
	}
	codes := map[string]string{}
	for i, character := range strings.Split(strings.TrimSuffix(DecodeAs(all, Big5), "\n"), "\n") {
		codes[character] = string(all[3*i:][:2])
	}
	delete(codes, "\uFFFD")
	return codes
})
