#!/usr/bin/env bash
# Races the bundled solutions, and the user's own programs, against the floor.
set -euo pipefail
# shellcheck source=scripts/lib/workspace.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/lib/workspace.sh"
. "$root/scripts/lib/scratch.sh"
. "$root/scripts/lib/compile.sh"

# A BFS for each of a million pairs would take hours.
batch_solutions='ida-star rank-table'

usage='Usage: bench.sh [PROGRAM...]

Prints Markdown tables of median time, ratio to the floor and peak memory.
The floor only reads stdin and prints a line. Each PROGRAM is an executable
that speaks p1379, and gets a row beside the solutions.'

extras=()
for argument in "$@"; do
    case $argument in -h | --help) echo "$usage" && exit ;; esac
    [[ -f $argument && -x $argument ]] || die "'$argument' is not an executable; see --help"
    extras+=("$(as_path "$argument")")
done

# table FORMAT SOLUTIONS [PROGRAM...]: a column for each case, and a row for each program.
table() {
    local format=$1 solution program input title
    local programs=("$scratch/floor") columns=("$scratch/names")
    for solution in $2; do
        compile_solution "$solution" "$format" "$scratch/$solution"
        programs+=("$scratch/$solution")
    done
    shift 2
    programs+=(${1+"$@"})

    {
        printf '%s\n---\n' "Format $format"
        for program in "${programs[@]}"; do
            title=${program#"$scratch"/}
            [ "$title" != wc ] || title='wc -w'
            printf '%s\n' "${title//[|$'\n']/?}"
        done
    } >"$scratch/names"
    for input in "$scratch/$format"/*.in; do
        title=$(basename "$input" .in)
        printf '%s\n---\n' "$title" >"$input.column"
        "$scratch/race" "$input" "${programs[@]}" >>"$input.column"
        columns+=("$input.column")
    done
    echo
    paste "${columns[@]}" | awk '{ gsub("\t", " | "); print "| " $0 " |" }'
}

echo "Building and measuring: a minute or two." >&2
choose_edition
for tool in floor workloads race; do
    compile "$root/scripts/bench/$tool.rs" "$scratch/$tool"
done
"$scratch/workloads" "$scratch"

# The judge stops a program that hangs, and shows why it failed.
if [ ${#extras[@]} -gt 0 ] && ! verdicts=$("$BASH" "$root/scripts/check.sh" \
    --cases "$scratch/p1379" --time-limit 10 --memory-limit 8192 "${extras[@]}"); then
    printf '%s\n' "$verdicts" >&2
    exit 1
fi

echo "Median time, ratio to the floor and peak memory. $("$rustc" --version), $(uname -sm)."
table p1379 "$(solution_names)" ${extras[0]+"${extras[@]}"}
table standard "$(solution_names)"
table cases "$batch_solutions" wc
