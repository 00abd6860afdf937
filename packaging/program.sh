# shellcheck shell=bash
# Sourced after common.sh by the scripts that can build any crate's program.

# shellcheck source=packaging/phrases.sh
source packaging/phrases.sh
PO_FOLDER=$PWD/po

# describe_program [CRATE_FOLDER]: sets PROGRAM_FOLDER and the other PROGRAM_ variables. Another
# crate's come from its own executable (src/shell/package.rs). With no folder they are Igroteka's.
# shellcheck disable=SC2034 # They are exported by their prefix.
describe_program() {
    PROGRAM_FOLDER=$(realpath "${1:-.}")
    if [ "$PROGRAM_FOLDER" = "$(pwd -P)" ]; then
        PROGRAM_ID=igroteka
        PROGRAM_EXECUTABLE=igroteka
        PROGRAM_LANGUAGES="$(basename -s .po po/*.po | xargs) en"
        PROGRAM_PHRASES=
        PROGRAM_VERSION=$VERSION
        unset PROGRAM_ICONS
    fi
    [ -n "${PROGRAM_ID:-}" ] || fail "build another crate's program from its folder: cargo run -- --package web|android"
    PROGRAM_ICONS=${PROGRAM_ICONS:-$PWD/assets/icon}
    export "${!PROGRAM_@}"
}

# phrase CODE NAME: a phrase of phrases.sh in one language: the program's own, or that in po/, or English.
phrase() {
    local english=PHRASE_$2 text
    text=$(awk -F '\t' -v code="$1" -v name="$2" '$1 == code && $2 == name { print $3 }' <<<"$PROGRAM_PHRASES")
    if [ -z "$text" ] && [ -f "$PO_FOLDER/$1.po" ]; then
        # Each record is one message, whose wrapped strings are joined.
        text=$(tr -d '\r' <"$PO_FOLDER/$1.po" | awk -v RS= -v wanted="msgid \"${!english}\"\nmsgstr" '
            { gsub(/"\n"/, "") }
            index($0, wanted) && !/#,[^\n]*fuzzy|msgctxt / { gsub(/^.*\nmsgstr "|"$/, ""); gsub(/\\"/, "\""); print }')
    fi
    printf '%s\n' "${text:-${!english}}"
}

# as_markup TEXT: the text as it is written in HTML or XML.
as_markup() {
    sed -e 's/&/\&amp;/g' -e 's/</\&lt;/g' -e 's/>/\&gt;/g' -e 's/"/\&quot;/g' <<<"${1//$'\n'/ }"
}

# as_json TEXT: the text as it is written between JSON's quotes, in a page's script too.
as_json() {
    sed -e 's/\\/\\\\/g' -e 's/"/\\"/g' -e 's/</\\u003c/g' <<<"${1//[$'\n\t']/ }"
}

# fill_in ESCAPE TEMPLATE NAME=VALUE...: prints the template with each @NAME@ replaced by its value,
# as the function ESCAPE writes it.
fill_in() {
    local text pair value
    text=$(<"$2")
    for pair in "${@:3}"; do
        value=$("$1" "${pair#*=}")
        text=${text//"@${pair%%=*}@"/"$value"}
    done
    printf '%s\n' "$text"
}
