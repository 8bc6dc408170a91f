#!/bin/sh
# Makes sure that the tests have a browser, gcc, g++ and ps, and prints the browser's
# path. What is missing is installed from Debian's packages, where that can be done.
set -eu

find_browser() {
	for name in "${CHROME:-}" chromium chromium-browser google-chrome google-chrome-stable chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
		[ -n "$name" ] && command -v "$name" && return
	done
}

if [ -n "${CHROME:-}" ] && ! command -v "$CHROME" >/dev/null; then
	echo "CHROME is set to $CHROME, which is not a program." >&2
	exit 1
fi

set --
find_browser >/dev/null || set -- "$@" chromium
command -v gcc >/dev/null || set -- "$@" gcc libc6-dev
command -v g++ >/dev/null || set -- "$@" g++
command -v ps >/dev/null || set -- "$@" procps

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@" 2>/dev/null; fi
}

install() {
	command -v apt-get >/dev/null && as_root apt-get update -qq &&
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

if [ $# -gt 0 ] && ! install "$@" >&2; then
	echo "The tests need: $*. Install that (Chrome will do for chromium; CHROME=PATH names one), and try again." >&2
	exit 1
fi
find_browser
