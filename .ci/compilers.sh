#!/bin/sh
# compilers.sh RUSTC EDITION...: every bundle must compile with no warning, and pass.
set -eu
here=$(cd -- "$(dirname -- "$0")" && pwd)
export COMPILER="$1" RUSTC="$here/strict-rustc.sh" EDITION
shift
for EDITION in "$@"; do
    echo "$("$COMPILER" --version), edition $EDITION"
    # The other formats' bundles differ from these in the goal at most.
    for format in p1379 pair cases; do
        report=$("$here/../scripts/check.sh" --time-limit 10 --format "$format") || { echo "$report" && exit 1; }
        echo "  $format: $(echo "$report" | tail -n 1)"
    done
done
