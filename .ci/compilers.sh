#!/usr/bin/env bash
# compilers.sh RUSTC EDITION...: every bundle must compile with no warning, and pass.
set -euo pipefail
# shellcheck source=scripts/lib/workspace.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/lib/workspace.sh"
. "$root/scripts/lib/scratch.sh"

compiler=$1
shift
cd -- "$scratch"
for edition in "$@"; do
    echo "$("$compiler" --version), edition $edition"
    for solution in $(solution_names); do
        # The bundles differ in one word, so Luogu's format and the widest one stand for all.
        for format in p1379 cases; do
            "$root/scripts/bundle.sh" "$solution" "$format" >main.rs
            "$compiler" --edition "$edition" -D warnings -C opt-level=2 -o "$solution" main.rs
            "$root/scripts/check.sh" --format "$format" "./$solution" | sed '$d'
        done
    done
done
