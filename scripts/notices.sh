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
modules=$(GOOS=js GOARCH=wasm go list -deps -f "$format" ./app ./cmd/examiner && go list -deps -f "$format" ./cmd/slide2048)
echo "$modules" | LC_ALL=C sort -u | while read -r module dir; do
	show "$module" "$dir/LICENSE"
done

if [ -d web/clang ]; then
	show "The C compiler" third_party/compiler.txt
	show "Apache License 2.0" third_party/apache-2.0.txt
	show "MIT licence" third_party/mit.txt
fi

if [ -d web/editor ]; then
	for package in node_modules/@codemirror/* node_modules/@lezer/* node_modules/@marijn/* \
		node_modules/crelt node_modules/style-mod node_modules/w3c-keyname; do
		show "${package#node_modules/}" "$package/LICENSE"
	done
fi
