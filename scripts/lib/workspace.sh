# shellcheck shell=bash
# What the scripts know about the workspace. Sourced, not run.

# Bytes are bytes, and times have a decimal point, whatever the user's locale.
LC_ALL=C
export LC_ALL
unset CDPATH
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)

die() {
    printf '%s: %s\n' "${0##*/}" "$1" >&2
    exit 2
}

solution_names() {
    local file
    for file in "$root"/solutions/src/bin/*.rs; do
        basename "$file" .rs
    done
}

format_names() {
    awk '/^pub const [A-Z0-9]+: Format/ { sub(":", "", $3); print tolower($3) }' \
        "$root/io/src/format.rs"
}

# is_listed WORD LINES
is_listed() {
    local line
    while IFS= read -r line; do
        [ "$line" != "$1" ] || return 0
    done <<<"$2"
    return 1
}

one_line() {
    printf '%s' "${1//$'\n'/, }"
}

# require_listed KIND WORD LINES
require_listed() {
    is_listed "$2" "$3" || die "unknown $1 '$2'; the ${1}s are $(one_line "$3")"
}

# Keeps a relative path from being taken for an option, or looked up in PATH.
as_path() {
    case $1 in
    /* | ./*) printf '%s' "$1" ;;
    *) printf './%s' "$1" ;;
    esac
}
