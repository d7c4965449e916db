#!/bin/sh
# Builds this crate when its sources have changed, and runs it.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
script=$1.sh
fail() { echo "$script: $1" >&2 && exit 2; }

# In Git Bash, rustc and the tools are Windows programs, to which /c/Users means nothing.
system=$(uname -sm)
case $system in
    MINGW* | MSYS* | CYGWIN*) exe=.exe && native() { cygpath -m -- "$1"; } ;;
    *) exe='' && native() { printf '%s\n' "$1"; } ;;
esac

# Outside the checkout, which may be read-only. `mkdir -m` can fail in Git Bash.
cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/eight-puzzle
# shellcheck disable=SC3067 # Every common sh has -O.
usable() { (umask 077 && mkdir -p -- "$cache") 2>/dev/null && [ -O "$cache" ] && [ -w "$cache" ]; }
usable || cache=${TMPDIR:-/tmp}/eight-puzzle-$(id -u)
usable || fail "cannot write to $cache; set XDG_CACHE_HOME"

# Named for its sources, so that it is never stale, whatever the files' dates.
sources() { echo "$system" && find io/src scripts/tools/src scripts/tools/examples/tools.rs \( -name '*.rs' -o -name '*.h' \) -exec cat {} +; }
tools=$cache/tools-$(cd -- "$root" && sources | cksum | tr ' ' -)$exe

# Plain rustc, run in the checkout: no cargo settings apply, nor $RUSTC, which may be too old.
[ -e "$tools" ] || (
    build=$(mktemp -d "$cache/build.XXXXXX") && build=$(CDPATH='' cd -- "$build" && pwd) || exit
    trap 'rm -rf -- "$build"' EXIT
    trap 'exit 2' HUP INT QUIT TERM
    out=$(native "$build")
    compile() { (cd -- "$root" && rustc --edition 2021 -C opt-level=1 -C lto=off -A warnings -L "$out" --out-dir "$out" "$@"); }
    [ ! -t 2 ] || echo "Building the scripts' tools, once." >&2
    compile --crate-type lib --crate-name puzzle_io io/src/lib.rs &&
        compile --crate-type lib --crate-name puzzle_tools --extern puzzle_io scripts/tools/src/lib.rs &&
        compile -C strip=symbols --extern puzzle_tools scripts/tools/examples/tools.rs &&
        # Windows will not replace the tools if another script has built and started them meanwhile.
        { mv -f -- "$build/tools$exe" "$tools" 2>/dev/null || [ -e "$tools" ]; }
) || fail "cannot build its tools in $cache; they need room there, and rustc 1.70 or later on the PATH"
[ -x "$tools" ] || fail "cannot run programs in $cache; set XDG_CACHE_HOME to another folder"

exec "$tools" "$(native "$root")" "$@"
