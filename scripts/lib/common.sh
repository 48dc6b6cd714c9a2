# shellcheck shell=bash
# What every script starts with. Written for Bash 3.2, which is what macOS has.

set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
TOOLS=$PWD/.tools
# A tool is only put here when PATH has no matching one, so this can safely come first.
PATH=$TOOLS/bin:$PATH

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }
