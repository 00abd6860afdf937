# shellcheck shell=bash
# Sourced by the packaging scripts. Each `use_` function leaves a suitable cargo and rustc first on
# PATH, or says what is missing and fails. They try, in order: the Rust already on PATH, the one
# installed earlier by this file, rustup, and conda-forge through micromamba.

# use_rust_with_target TRIPLE: a Rust that has the standard library built for TRIPLE.
use_rust_with_target() {
    _use_rust "lib/rustlib/$1/lib" "rust-std-$1" target "$1"
}

# use_rust_with_source: a Rust that has the standard library's source, for -Zbuild-std.
use_rust_with_source() {
    _use_rust lib/rustlib/src/rust/library rust-src component rust-src
}

# _use_rust FOLDER_IN_SYSROOT CONDA_PACKAGE RUSTUP_KIND RUSTUP_NAME
_use_rust() {
    local folder=$1 package=$2 kind=$3 name=$4
    # No conda-forge release has a standard library for every target, and none for 32-bit Android.
    local version=1.93.1
    [ "$name" != x86_64-linux-android ] || version=1.94.0
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/igroteka/rust-$version

    _rust_has "$folder" && return
    if [ ! -d "$prefix/$folder" ]; then
        if command -v rustup >/dev/null && rustup "$kind" add "$name" >&2 && _rust_has "$folder"; then
            return
        fi
        if command -v micromamba >/dev/null; then
            _install_from_conda_forge "$package" "$version" "$prefix" >&2 || true
        fi
    fi
    if [ -d "$prefix/$folder" ]; then
        export PATH=$prefix/bin:$PATH
        return
    fi

    cat >&2 <<MESSAGE
error: this build needs the Rust $kind $name, which could not be found or installed. Either
  - install rustup (https://rustup.rs) and run: rustup $kind add $name
  - or put micromamba on PATH and run this again, to get conda-forge's Rust $version in $prefix
MESSAGE
    return 1
}

_rust_has() {
    command -v rustc >/dev/null && [ -d "$(rustc --print sysroot)/$1" ]
}

# _install_from_conda_forge PACKAGE VERSION PREFIX
_install_from_conda_forge() {
    local verb=create
    [ -d "$3/conda-meta" ] && verb=install
    micromamba "$verb" --yes --quiet --prefix "$3" --override-channels --channel conda-forge "rust=$2" "$1=$2"
}
