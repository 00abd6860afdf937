# shellcheck shell=bash
# Sourced by the packaging tests. It moves to the project's root and makes $WORK.

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/common.sh"
make_work_folder

# check DESCRIPTION COMMAND...
check() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# check_equal DESCRIPTION EXPECTED ACTUAL
check_equal() {
    [ "$2" = "$3" ] || fail "$1: expected \"$2\", got \"$3\""
    echo "ok: $1"
}

# eventually COMMAND...: tries until it succeeds, for up to a minute.
eventually() {
    eventually_within 60 "$@"
}

# eventually_within SECONDS COMMAND...
eventually_within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        [ $SECONDS -lt $deadline ] || return 1
        sleep 0.2
    done
}

# use_conda_forge_tool NAME: puts on PATH a program that Debian lacks.
use_conda_forge_tool() {
    PATH=$PATH:$TOOL_CACHE/$1/bin
    ! command -v "$1" >/dev/null || return 0
    command -v micromamba >/dev/null || fail "put $1, or micromamba to fetch it with, on PATH"
    micromamba create --yes --quiet --prefix "$TOOL_CACHE/$1" --override-channels --channel conda-forge "$1"
}

# Builds the program and the browser tests' scout in $NATIVE. Asking for an example too gives the
# dependencies the features that they have under `cargo test`, so that both share one build.
use_test_build() {
    cargo build --quiet --locked --profile test --bin igroteka --example browser-scout
    export NATIVE=$TARGET_DIR/debug
}

is_at_most_kb() {
    [ "$(wc -c <"$2")" -le $(($1 * 1000)) ]
}

# write_maze FILE: one that scores 12 under the buglab rule.
write_maze() {
    printf '%s\n' '......' '.#..#.' '...##.' '#.#...' >"$1"
}

# check_verbs COMMAND...: the program answers from a folder that has nothing of the project's.
check_verbs() (
    cd "$(mktemp -d -p "$WORK")" || exit
    write_maze лабиринт.txt
    check_equal "it knows its version" "igroteka $VERSION" "$("$@" --version)"
    check_equal "it scores a maze in a file" 12 "$("$@" bug score --rule buglab лабиринт.txt)"
    check_equal "it scores a maze from a pipe" 12 "$("$@" bug score --rule buglab - < <(cat лабиринт.txt))"
    local status=0
    "$@" bug score missing.txt 2>complaint || status=$?
    check_equal "it names a missing file and exits with 1" "1 1" "$(grep -c missing.txt complaint) $status"
)

# Starts a display with a window manager, which lasts as long as the script.
start_display() {
    need xvfb:Xvfb openbox:openbox xdotool:xdotool imagemagick:import x11-utils:xprop \
        libgl1-mesa-dri:/usr/share/doc/libgl1-mesa-dri libgl1:/usr/share/doc/libgl1
    Xvfb -displayfd 3 -screen 0 1400x1000x24 3>"$WORK/display" 2>/dev/null &
    DISPLAY_PID=$!
    trap 'stop_display; rm -rf "$WORK"' EXIT
    eventually test -s "$WORK/display" || fail "Xvfb did not start"
    DISPLAY=:$(cat "$WORK/display")
    export DISPLAY
    openbox >/dev/null 2>&1 &
    eventually has_window_manager || fail "openbox did not start"
}

# Every program on the display ends with it.
stop_display() {
    kill "$DISPLAY_PID"
}

# It announces itself early, and may overlook a window that opens before it answers.
has_window_manager() {
    xdotool set_num_desktops 7 2>/dev/null && [ "$(xdotool get_num_desktops)" = 7 ]
}

# in_front TITLE: whether the active window has this title. It sets WINDOW.
in_front() {
    WINDOW=$(xdotool getactivewindow 2>/dev/null) && [ "$(xdotool getwindowname "$WINDOW" 2>/dev/null)" = "$1" ]
}

# Whether $WINDOW shows a picture, rather than a flat colour or two.
is_painted() {
    local colours
    colours=$(import -silent -window "$WINDOW" -format %k info: 2>/dev/null) && [ "$colours" -gt 500 ]
}
