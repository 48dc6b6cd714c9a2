# shellcheck shell=bash
# Installs what a build needs, through package managers that check what they download.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# The library and the program must be the same version.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' Cargo.lock)
WASM_TARGET=wasm32-unknown-unknown
# Used only where the machine's own Rust cannot be given the wasm target.
CONDA_RUST_VERSION=1.96.0

# has_version PROGRAM VERSION: whether PROGRAM runs and is that version.
has_version() {
  hash -r
  local answer
  answer=$("$1" --version 2>/dev/null) && grep -qwF -- "$2" <<<"$answer"
}

# conda_create FOLDER PACKAGE...: installs into that folder of .tools/, if there is a micromamba.
conda_create() {
  have micromamba || return 1
  say "Installing ${*:2} with micromamba"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}"
}

# from_conda PROGRAM VERSION [PACKAGE]: does nothing if PATH has that version.
from_conda() {
  has_version "$1" "$2" ||
    { conda_create "$1" "${3:-$1}=$2" && mkdir -p "$TOOLS/bin" && ln -sf "../$1/bin/$1" "$TOOLS/bin/"; }
}

# from_cargo PROGRAM VERSION CRATE [OPTION...]: does nothing if PATH has that version.
from_cargo() {
  if has_version "$1" "$2"; then return; fi
  say "Compiling $3 $2, which takes a few minutes, once"
  cargo install --force --debug --root "$TOOLS" --bin "$1" --version "$2" "${@:3}" ||
    fail "could not install $1 $2. Check your connection, or put it on PATH, and try again."
}

has_wasm_target() {
  hash -r
  [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

need_wasm_target() {
  have cargo || fail "Rust is not installed. Get it from https://rustup.rs and try again."
  if has_wasm_target || { have rustup && rustup target add $WASM_TARGET && has_wasm_target; }; then return; fi
  [ -x "$TOOLS/rust/bin/cargo" ] ||
    conda_create rust rust=$CONDA_RUST_VERSION rust-std-$WASM_TARGET=$CONDA_RUST_VERSION ||
    fail "this Rust has no $WASM_TARGET target. Add it, or get Rust from https://rustup.rs."
  say "Using Rust $CONDA_RUST_VERSION from .tools/, because yours has no $WASM_TARGET target"
  PATH=$TOOLS/rust/bin:$PATH
}

need_build_tools() {
  need_wasm_target
  from_conda trunk $TRUNK_VERSION || from_cargo trunk $TRUNK_VERSION trunk --locked
  # Not --locked: its lock file names versions that some mirrors lack.
  from_cargo wasm-bindgen "$WASM_BINDGEN_VERSION" wasm-bindgen-cli
  from_conda wasm-opt $BINARYEN_VERSION binaryen || say "Could not install wasm-opt $BINARYEN_VERSION"
  # Trunk refuses the usual NO_COLOR=1.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi
  export TRUNK_SKIP_VERSION_CHECK=true
}

# Panic messages hold source paths. This keeps the builder's folders out of the published wasm.
# Cargo adds this variable to the flags in .cargo/config.toml, whereas RUSTFLAGS replaces both.
hide_build_paths() {
  local folder flags=${CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS:-}
  [ -z "${RUSTFLAGS+set}" ] || say "RUSTFLAGS is set, so the wasm will be larger and name source paths"
  cargo fetch --quiet --locked --target $WASM_TARGET
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/* "$(rustc --print sysroot)"; do
    # Cargo splits this variable at spaces.
    case $folder in
    *" "*) say "Source paths under $folder will show in panic messages" ;;
    *) flags="$flags --remap-path-prefix=$folder=" ;;
    esac
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}
