#!/bin/sh
# Prints the licences of all the third-party code that a build ships.
set -eu
export LC_ALL=C # The order must not depend on the locale.

show() {
	printf '\n==== %s ====\n\n' "$1"
	shift
	cat "$@"
}

echo "slide2048 contains the following third-party software."

# Not every installation of Go has these files.
show "Go" third_party/go.txt
show "Go: PATENTS" third_party/go-patents.txt

format='{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}'
modules=$(GOOS=js GOARCH=wasm go list -deps -f "$format" ./app ./cmd/examiner && go list -deps -f "$format" ./cmd/slide2048)
echo "$modules" | sort -u | while read -r module dir; do
	show "$module" "$dir/LICENSE"
	for file in "$dir"/NOTICE* "$dir"/PATENTS; do
		[ ! -f "$file" ] || show "$module: ${file##*/}" "$file"
	done
done

if [ -d web/clang ]; then
	show nanotar node_modules/nanotar/LICENSE
	show "The C compiler" third_party/compiler.txt
	for file in third_party/compiler/*.txt; do
		show "The C compiler: $(basename "$file" .txt)" "$file"
	done
fi

if [ -d web/editor ]; then
	for package in node_modules/@codemirror/* node_modules/@lezer/* node_modules/@marijn/* \
		node_modules/crelt node_modules/style-mod node_modules/w3c-keyname; do
		show "${package#node_modules/}" "$package/LICENSE"
	done
fi
