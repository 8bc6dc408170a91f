#!/bin/sh
# Prints the licences of all the third-party code that a build ships.
set -eu

show() {
	printf '\n==== %s ====\n\n' "$1"
	shift
	cat "$@"
}

echo "slide2048 contains the following third-party software."

show "Go" third_party/go.txt # Not every installation of Go has this file.

format='{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}'
modules=$(GOOS=js GOARCH=wasm go list -deps -f "$format" ./app && go list -deps -f "$format" ./cmd/slide2048)
echo "$modules" | LC_ALL=C sort -u | while read -r module dir; do
	show "$module" "$dir/LICENSE"
done

if [ -d web/clang ]; then
	shim=node_modules/@bjorn3/browser_wasi_shim
	show "The C compiler" third_party/compiler.txt
	show "Apache License 2.0" "$shim/LICENSE-APACHE"
	show "MIT licence" "$shim/LICENSE-MIT"
fi
