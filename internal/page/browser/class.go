package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// This file is where a class is stored. Changes take effect in the order in which they are asked for.

// ClassIDKey is the key of the record that tells a stored class from any other.
const ClassIDKey = "id"

// ReadClass starts reading. The function it returns blocks.
func ReadClass() (wait func() (map[string]string, error)) {
	promise := shell().Call("readClass")
	return func() (map[string]string, error) {
		stored, err := await(promise)
		if err != nil {
			return nil, err
		}
		records, keys, texts := map[string]string{}, stored.Get("keys"), stored.Get("texts")
		for i := range keys.Length() {
			records[keys.Index(i).String()] = texts.Index(i).String()
		}
		return records, nil
	}
}

// ReplaceClass starts putting records in the place of all that are stored. The function it returns blocks.
func ReplaceClass(records map[string]string) (wait func() error) {
	return waiter(shell().Call("replaceClass", toObject(records)))
}

// AmendClass is ReplaceClass for some records. It does nothing if another tab has forgotten or replaced the class with that id.
func AmendClass(id string, records map[string]string) (wait func() error) {
	return waiter(shell().Call("amendClass", id, toObject(records)))
}

func waiter(promise app.Value) func() error {
	return func() error {
		_, err := await(promise)
		return err
	}
}

func toObject(records map[string]string) map[string]any {
	object := map[string]any{}
	for key, text := range records {
		object[key] = text
	}
	return object
}
