# shellcheck shell=bash
# Finds and installs what the browser tests need. The tests call the find_ functions too.

FIREFOX_VERSION=stable_140.0
BROWSERS=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/.tools/browsers

# first_browser PROGRAM...: prints the path of the first that runs. Ubuntu has stubs that do not.
first_browser() {
  local candidate
  for candidate in "$@"; do
    if "$candidate" --version >/dev/null 2>&1; then
      command -v "$candidate"
      return
    fi
  done
  return 1
}

find_chromium() {
  first_browser "${LYRICA_CHROMIUM:-}" "$BROWSERS"/chromium-*/chrome-linux*/chrome \
    "$BROWSERS"/chromium-*/chrome-mac*/*.app/Contents/MacOS/* \
    google-chrome chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    /Applications/Chromium.app/Contents/MacOS/Chromium
}

find_firefox() {
  first_browser "${LYRICA_FIREFOX:-}" "$BROWSERS"/firefox/*/firefox/firefox \
    "$BROWSERS"/firefox/*/Firefox.app/Contents/MacOS/firefox \
    firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

# Root usually means a container, which also lacks the libraries that a downloaded browser needs.
from_apt() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  say "Installing $1 with apt-get"
  apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1" fonts-dejavu-core
}

need_node_packages() {
  have npm || fail "this needs Node 20.19 or newer. Get it from https://nodejs.org and try again."
  if cmp -s package-lock.json node_modules/.installed; then return; fi
  say "Installing the test packages"
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

need_chromium() {
  if find_chromium >/dev/null || { from_apt chromium && find_chromium >/dev/null; }; then return; fi
  say "Downloading Chromium"
  PLAYWRIGHT_BROWSERS_PATH=$BROWSERS npx playwright install --no-shell chromium || true
  find_chromium >/dev/null || fail "install Chromium or Chrome, or set LYRICA_CHROMIUM to its path."
}

need_firefox() {
  if find_firefox >/dev/null || { from_apt firefox-esr && find_firefox >/dev/null; }; then return; fi
  say "Downloading Firefox"
  npx --no browsers install firefox@$FIREFOX_VERSION --path "$BROWSERS" || true
  find_firefox >/dev/null || fail "install Firefox, or set LYRICA_FIREFOX to its path."
}
