# shellcheck shell=bash
# Sourced by the scripts that build and test the downloads. It moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=packaging/toolchain.sh
source packaging/toolchain.sh

VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
TOOL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/igroteka
export VERSION TARGET_DIR TOOL_CACHE

fail() {
    echo "error: $*" >&2
    exit 1
}

# need PACKAGE:THING...: each THING is a command or a file, and PACKAGE the Debian package that has
# it. Root gets what is missing installed; anyone else is told what to install.
need() {
    local wanted thing missing=()
    # Another build may be in the middle of installing the same things.
    [ ! -d /etc/apt ] || flock /etc/apt true
    for wanted in "$@"; do
        thing=${wanted#*:}
        command -v "$thing" >/dev/null || [[ $thing == /* && -e $thing ]] || missing+=("${wanted%%:*}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        fail "some tools are missing. On Debian or Ubuntu: sudo apt-get install ${missing[*]}"
    fi
    echo "Installing ${missing[*]}" >&2
    (
        flock 9
        # One unreachable source should not stop an install from the others.
        apt-get -qq update >&2 || true
        DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install \
            --no-install-recommends "${missing[@]}" >/dev/null
    ) 9</etc/apt
}

# Makes $WORK, a folder that lasts as long as the script.
make_work_folder() {
    WORK=$(mktemp -d)
    trap 'rm -rf "$WORK"' EXIT
}

# add_papers FOLDER: the files that go beside the executable in every desktop download.
add_papers() {
    cp assets/Help.txt "$1/Help.txt"
    cp LICENSE "$1/LICENSE.txt"
    cp assets/font/OFL.txt "$1/LICENSE-font.txt"
}

report() {
    local file
    for file in "$@"; do
        echo "Built $file ($(wc -c <"$file") bytes)"
    done
}
