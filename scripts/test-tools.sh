#!/bin/sh
# Makes sure that the tests have their browsers, gcc, g++ and ps, and prints the
# shell commands that tell them so. What is missing is installed where that can be
# done: from Debian's packages, and geckodriver from conda-forge. Firefox and
# WebKit are needed only if THOROUGH is set.
set -eu

has() { command -v "$1" >/dev/null; }

first_of() {
	for name in "$@"; do
		[ -n "$name" ] && command -v "$name" && return
	done
}

find_chromium() {
	first_of "${CHROME:-}" chromium chromium-browser google-chrome google-chrome-stable chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() { first_of "${FIREFOX:-}" firefox-esr firefox "/Applications/Firefox.app/Contents/MacOS/firefox"; }

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@" 2>/dev/null; fi
}

install() {
	has apt-get && as_root apt-get update -qq >&2 &&
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

fail() {
	echo "$1" >&2
	exit 1
}

[ -z "${CHROME:-}" ] || has "$CHROME" || fail "CHROME is set to $CHROME, which is not a program."

set --
find_chromium >/dev/null || set -- "$@" chromium
has gcc || set -- "$@" gcc libc6-dev
has g++ || set -- "$@" g++
has ps || set -- "$@" procps
[ $# = 0 ] || install "$@" ||
	fail "The tests need: $*. Install that (Chrome will do for chromium; CHROME=PATH names one), and try again."

set_up_firefox() {
	gecko=$PWD/bin/tools/geckodriver
	PATH=$PATH:$gecko/bin
	has geckodriver || { has micromamba && micromamba create -y -q -p "$gecko" -c conda-forge geckodriver >&2; } || return
	find_firefox >/dev/null || install --no-install-recommends firefox-esr
}

set_up_webkit() {
	{ has WebKitWebDriver && has Xvfb; } ||
		install --no-install-recommends webkit2gtk-driver xvfb ||
		install --no-install-recommends webkitgtk-webdriver xvfb
}

if [ -n "${THOROUGH:-}" ]; then
	set_up_firefox || fail "THOROUGH is set, which needs firefox and geckodriver."
	set_up_webkit || fail "THOROUGH is set, which needs WebKitWebDriver and Xvfb."
	engines="Chromium, Firefox, WebKit"
	missing=
else
	engines=Chromium
	missing=" Left out, unless THOROUGH=yes is set: the other flows, Firefox, WebKit, and most of the test programs."
fi
[ "$(uname)" = Linux ] || missing="$missing The tests of limits and of what only gcc can tell were left out: they need Linux."

cat <<END
export CHROME='$(find_chromium)' FIREFOX='$(find_firefox || true)' ENGINES='$engines' LEFT_OUT='$missing'
PATH=\$PATH:\$PWD/bin/tools/geckodriver/bin
END
