# shellcheck shell=bash
# Makes sure that Rust can build the page. Needs common.sh and install.sh.

WASM_TARGET=wasm32-unknown-unknown
# Used only where the machine's own Rust cannot be given the wasm target.
FALLBACK_RUST_VERSION=1.96.0

has_wasm_target() {
  hash -r
  [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

use_fallback_rust() {
  [ -x "$TOOLS/rust/bin/cargo" ] && PATH=$TOOLS/rust/bin:$PATH && has_wasm_target
}

need_wasm_target() {
  have cargo || fail "Rust is not installed. Get it from https://rustup.rs and try again."
  if has_wasm_target || use_fallback_rust; then return; fi
  say "Adding the $WASM_TARGET target to Rust"
  if have rustup && rustup target add $WASM_TARGET && has_wasm_target; then return; fi
  if conda_create "$TOOLS/rust" rust=$FALLBACK_RUST_VERSION \
    rust-std-$WASM_TARGET=$FALLBACK_RUST_VERSION && use_fallback_rust; then return; fi
  fail "this Rust has no $WASM_TARGET target and rustup could not add it." \
    "Install the target the way you installed Rust, or get Rust from https://rustup.rs."
}

need_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  say "Adding rustfmt and clippy to Rust"
  rustup component add rustfmt clippy || fail "install rustfmt and clippy, and try again."
}

# Panic messages hold source paths. This keeps the builder's folders out of the published wasm.
hide_build_paths() {
  local folder flags=${CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS:-}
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

need_build_tools() {
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
  # Trunk refuses the usual NO_COLOR=1, and has nothing left to download.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi
  export TRUNK_SKIP_VERSION_CHECK=true
}
