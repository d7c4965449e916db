#!/usr/bin/env bash
# Prints a solution and the shared reader as one file, ready for a judge.
set -euo pipefail
# shellcheck source=scripts/lib/workspace.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/lib/workspace.sh"

solutions=$(solution_names)
formats=$(format_names)
usage="usage: bundle.sh SOLUTION [FORMAT] > main.rs
solutions: $(one_line "$solutions")
formats: $(one_line "$formats") (default p1379)"
case ${1-} in -h | --help) echo "$usage" && exit ;; esac
[ $# -eq 1 ] || [ $# -eq 2 ] || die "$usage"
solution=$1
format=${2-p1379}
require_listed solution "$solution" "$solutions"
require_listed format "$format" "$formats"

# Drops the CRs of a Windows checkout, and ends the last line.
source_of() {
    awk '{ sub(/\r$/, ""); print }' <"$root/$1"
}

# The modules are public so that what one solution leaves unused is no warning.
# Their comments stay behind, which keeps the largest bundle under 16 KB.
library() {
    local line module
    source_of io/src/lib.rs | while IFS= read -r line; do
        case $line in
        'mod local;') ;;
        'mod '*';')
            module=${line#mod }
            module=${module%;}
            printf 'pub mod %s {\n' "$module"
            source_of "io/src/$module.rs" | sed '/^ *\/\//d'
            printf '}\n\n'
            ;;
        'pub use self::local::run;')
            printf '\npub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {\n'
            printf '    self::driver::answer_all(self::format::%s, solve)\n}\n' \
                "$(tr '[:lower:]' '[:upper:]' <<<"$format")"
            ;;
        *) printf '%s\n' "$line" ;;
        esac
    done | cat -s
}

# Built whole before printing, so that a failure leaves no half of a file.
algorithm=$(source_of "solutions/src/bin/$solution.rs")
reader=$(set -e && library)
printf '%s\n\npub mod puzzle_io {\n%s\n}\n' "$algorithm" "$reader"
