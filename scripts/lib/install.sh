# shellcheck shell=bash
# Installs pinned programs into .tools/: the makers' release if it can be downloaded, or else
# conda-forge's build if there is a micromamba, or else a build from source.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# The newest Binaryen that Cargo can build, for when neither download works.
BINARYEN_CRATE_VERSION=0.116.1
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
# The library and the program must be the same version.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' Cargo.lock)

RELEASES=${LYRICA_RELEASES:-https://github.com}

# How each project names this system in its releases.
ARCH=$(uname -m | sed 's/arm64/aarch64/')
GO_ARCH=$(echo "$ARCH" | sed 's/x86_64/amd64/;s/aarch64/arm64/')
OS=$(uname -s | tr '[:upper:]' '[:lower:]')
case $OS-$ARCH in
darwin-aarch64) RUST_SYSTEM=$ARCH-apple-darwin BINARYEN_SYSTEM=arm64-macos ;;
darwin-*) RUST_SYSTEM=$ARCH-apple-darwin BINARYEN_SYSTEM=$ARCH-macos ;;
linux-x86_64) RUST_SYSTEM=$ARCH-unknown-linux-musl BINARYEN_SYSTEM=$ARCH-linux ;;
*) RUST_SYSTEM=$ARCH-unknown-$OS-gnu BINARYEN_SYSTEM=$ARCH-$OS ;;
esac

# has_version PROGRAM VERSION: whether PROGRAM runs and is that version.
has_version() {
  hash -r
  local answer
  answer=$("$1" --version 2>/dev/null) && grep -qwF -- "$2" <<<"$answer"
}

# adopt PROGRAM FOLDER: links the PROGRAM under FOLDER into .tools/bin, if it runs on this system.
adopt() {
  local program
  program=$(find "$2" -type f -name "$1" -perm -u+x | sed -n 1p)
  [ -n "$program" ] && "$program" --version >/dev/null 2>&1 || return 1
  mkdir -p "$TOOLS/bin"
  ln -sf "..${program#"$TOOLS"}" "$TOOLS/bin/$1"
  hash -r
}

# fresh_folder NAME: prints the path of an empty folder, without the remains of an earlier try.
fresh_folder() {
  rm -rf "${TOOLS:?}/$1" && mkdir -p "$TOOLS/$1" && echo "$TOOLS/$1"
}

# from_release PROGRAM REPOSITORY TAG ARCHIVE
from_release() {
  local folder url=$RELEASES/$2/releases/download/$3/$4
  say "Downloading $url"
  folder=$(fresh_folder "$1") &&
    curl --fail --silent --show-error --location --connect-timeout 10 \
      --speed-limit 1000 --speed-time 30 --output "$folder/$4" "$url" &&
    tar -xf "$folder/$4" -C "$folder" && rm "$folder/$4" && adopt "$1" "$folder"
}

# conda_create FOLDER PACKAGE...
conda_create() {
  have micromamba || return 1
  say "Installing ${*:2} with micromamba"
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2
}

# from_conda PROGRAM PACKAGE
from_conda() {
  conda_create "$TOOLS/$1" "$2" && adopt "$1" "$TOOLS/$1/bin"
}

# from_source PROGRAM CRATE VERSION PROFILE
from_source() {
  local folder
  say "Compiling $2 $3, which takes a few minutes, once"
  folder=$(fresh_folder "$1") || return 1
  local install=(cargo install "$2" --version "$3" --bin "$1" --root "$folder" --profile "$4")
  if ! "${install[@]}" --locked; then
    say "Trying again without its lock file, which may name versions that are not to be had"
    "${install[@]}" || return 1
  fi
  adopt "$1" "$folder/bin"
}

cannot_install() {
  fail "could not install $1. Check your connection, or put it on PATH yourself, and try again."
}

need_trunk() {
  has_version trunk $TRUNK_VERSION ||
    from_release trunk trunk-rs/trunk v$TRUNK_VERSION "trunk-$RUST_SYSTEM.tar.gz" ||
    from_conda trunk trunk=$TRUNK_VERSION ||
    from_source trunk trunk $TRUNK_VERSION dev ||
    cannot_install "Trunk $TRUNK_VERSION"
}

need_wasm_bindgen() {
  local version=$WASM_BINDGEN_VERSION
  has_version wasm-bindgen "$version" ||
    from_release wasm-bindgen wasm-bindgen/wasm-bindgen "$version" \
      "wasm-bindgen-$version-$RUST_SYSTEM.tar.gz" ||
    from_source wasm-bindgen wasm-bindgen-cli "$version" dev ||
    cannot_install "wasm-bindgen $version"
}

need_wasm_opt() {
  local tag=version_$BINARYEN_VERSION
  has_version wasm-opt $BINARYEN_VERSION ||
    has_version "$TOOLS/bin/wasm-opt" "$(cut -d. -f2 <<<$BINARYEN_CRATE_VERSION)" ||
    from_release wasm-opt WebAssembly/binaryen $tag "binaryen-$tag-$BINARYEN_SYSTEM.tar.gz" ||
    from_conda wasm-opt binaryen=$BINARYEN_VERSION ||
    from_source wasm-opt wasm-opt $BINARYEN_CRATE_VERSION release ||
    cannot_install "wasm-opt $BINARYEN_VERSION"
}

need_shellcheck() {
  local tag=v$SHELLCHECK_VERSION
  has_version shellcheck $SHELLCHECK_VERSION ||
    from_release shellcheck koalaman/shellcheck $tag "shellcheck-$tag.$OS.$ARCH.tar.xz" ||
    from_conda shellcheck shellcheck=$SHELLCHECK_VERSION ||
    cannot_install "ShellCheck $SHELLCHECK_VERSION"
}

need_actionlint() {
  local version=$ACTIONLINT_VERSION
  has_version actionlint $version ||
    from_release actionlint rhysd/actionlint v$version "actionlint_${version}_${OS}_$GO_ARCH.tar.gz" ||
    from_conda actionlint actionlint=$version ||
    cannot_install "actionlint $version"
}
