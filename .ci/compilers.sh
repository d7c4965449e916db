#!/bin/sh
# compilers.sh RUSTC EDITION...: every bundle must compile with no warning, and pass.
set -eu
here=$(cd -- "$(dirname -- "$0")" && pwd)
export COMPILER="$1" RUSTC="$here/strict-rustc.sh" EDITION
shift
for EDITION in "$@"; do
    echo "$("$COMPILER" --version), edition $EDITION"
    # The other formats' bundles differ from these in the goal at most. A solution's text is
    # the same in all of them, so one is enough for the third.
    for arguments in p1379 cases 'pair ida-star'; do
        # shellcheck disable=SC2086 # Split on purpose.
        report=$("$here/../scripts/check.sh" --time-limit 10 --format $arguments) || { echo "$report" && exit 1; }
        echo "  $arguments: $(echo "$report" | tail -n 1)"
    done
done
