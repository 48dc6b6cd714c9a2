# shellcheck shell=bash
# Installs what the tests and benchmarks need. Needs tools.sh.

SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1

# The tests' own finder, so that the two cannot disagree.
found() { node tests/e2e/support/find-program.js "$1"; }

# from_apt PACKAGE...
from_apt() {
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  have apt-get || return 1
  say "Installing $* with ${sudo:+sudo }apt-get"
  $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" fonts-dejavu-core
}

need_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  rustup component add rustfmt clippy || fail "install rustfmt and clippy, and try again."
}

need_node_packages() {
  have npm || fail "this needs Node 20.19 or newer. Get it from https://nodejs.org and try again."
  if cmp -s package-lock.json node_modules/.installed; then return; fi
  say "Installing the test packages"
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

need_chromium() {
  found chromium || { from_apt chromium && found chromium; } ||
    fail "install Chromium or Chrome, or set LYRICA_CHROMIUM to its path."
}

# Not every system can have these, so each only says whether it is ready.
get_shellcheck() { from_conda shellcheck $SHELLCHECK_VERSION; }
get_actionlint() { from_conda actionlint $ACTIONLINT_VERSION; }
get_geckodriver() { found geckodriver || from_conda geckodriver $GECKODRIVER_VERSION; }
get_firefox() { get_geckodriver && { found firefox || { from_apt firefox-esr && found firefox; }; }; }
get_webkit() { found webkit || { from_apt webkit2gtk-driver libwebkit2gtk-4.1-0 xvfb && found webkit; }; }

get_firefox_115() {
  get_geckodriver || return 1
  found firefox-115 || { [ "$(uname -s)" = Linux ] && conda_create firefox-115 firefox=115; } || return 1
  found firefox-115 || { from_apt libdbus-glib-1-2 && found firefox-115; }
}
