#!/bin/sh
# Builds this crate when its sources have changed, and runs it.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)

# Outside the checkout, which may be read-only.
cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/eight-puzzle
# shellcheck disable=SC2174,SC3067 # Every common sh has -O.
usable() { mkdir -p -m 700 -- "$cache" 2>/dev/null && [ -O "$cache" ] && [ -w "$cache" ]; }
usable || cache=${TMPDIR:-/tmp}/eight-puzzle-$(id -u)
usable || { echo "$1.sh: cannot write to $cache; set XDG_CACHE_HOME" >&2 && exit 2; }

# Named for its sources, so that it is never stale, whatever the files' dates.
sources() { uname -sm && find io/src scripts/tools/src scripts/tools/examples/tools.rs -name '*.rs' -exec cat {} +; }
tools=$cache/tools-$(cd -- "$root" && sources | cksum | tr ' ' -)

# Plain rustc, run in the checkout: no cargo settings apply, nor $RUSTC, which may be too old.
[ -x "$tools" ] || (
    build=$(CDPATH='' cd -- "$(mktemp -d "$cache/build.XXXXXX")" && pwd)
    trap 'rm -rf -- "$build"' EXIT
    trap 'exit 2' HUP INT TERM
    compile() { (cd -- "$root" && rustc --edition 2021 -C opt-level=1 -A warnings -L "$build" --out-dir "$build" "$@"); }
    [ ! -t 2 ] || echo "Building the scripts' tools, once." >&2
    compile --crate-type lib --crate-name puzzle_io io/src/lib.rs &&
        compile --crate-type lib --crate-name puzzle_tools --extern puzzle_io scripts/tools/src/lib.rs &&
        compile -C strip=symbols --extern puzzle_tools scripts/tools/examples/tools.rs &&
        mv -f -- "$build/tools" "$tools"
) || { echo "$1.sh: cannot build its tools, which need rustc 1.70 or later on the PATH" >&2 && exit 2; }

exec "$tools" "$root" "$@"
