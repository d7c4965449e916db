# shellcheck shell=bash disable=SC2034,SC2154 # check.sh sets the limits and reads the verdict.
# Runs one program on one case under the limits, and gives the verdict.

output_mb=16

# Sets memory_kb and output_kb, each to empty where its limit cannot be enforced.
probe_limits() {
    memory_kb=$((memory_mb * 1024))
    output_kb=$((output_mb * 1024))
    # Some systems take `ulimit -v` and ignore it. No program starts in 1 KB.
    if ! (ulimit -v "$memory_kb") || (ulimit -c 0 -v 1 && exec sleep 0); then
        memory_kb=
        echo "note: this system cannot enforce the $memory_mb MB memory limit"
    fi
    if ! (ulimit -f "$output_kb"); then
        output_kb=
        echo "note: this system cannot enforce the $output_mb MB output limit"
    fi
} 2>/dev/null

# run_limited PROGRAM INPUT MEMORY_KB STEM: writes STEM.out and STEM.err, and sets status.
run_limited() {
    local runner watchdog
    rm -f -- "$4.late"
    # Job control gives each job a process group, so that one kill takes its children too.
    set -m
    (
        ulimit -c 0
        [ -z "$output_kb" ] || ulimit -f "$output_kb" || exit
        [ -z "$3" ] || ulimit -v "$3" || exit
        exec "$1"
    ) <"$2" >"$4.out" 2>"$4.err" &
    runner=$!
    # Wall time, because `ulimit -t` misses a program that sleeps.
    (
        sleep "$time_limit"
        : >"$4.late"
        kill -KILL -- "-$runner"
    ) >/dev/null &
    watchdog=$!
    set +m
    wait "$runner"
    status=$?
    kill -KILL -- "-$runner" "-$watchdog"
    wait "$watchdog"
} 2>/dev/null

# Luogu ignores trailing spaces and final newlines. Some awks end a line at a NUL.
normalised() {
    tr '\000' '?' | awk '
        { sub(/[ \t\r]+$/, "") }
        $0 == "" { blanks++; next }
        { for (; blanks; blanks--) print ""; print }'
}

# Windows tools put a BOM before a saved answer, and Ctrl-Z after it.
saved_answer() {
    sed $'1s/^\xef\xbb\xbf//' <"$1" | tr -d '\032' | normalised
}

is_flooded() {
    [ -n "$output_kb" ] && [ $(($(wc -c <"$1"))) -ge $((output_kb * 1024)) ]
}

# crashed_for_memory PROGRAM INPUT
# Huge static arrays die without a word, so a silent crash is tried again with 4 GB more.
crashed_for_memory() {
    local status
    [ -n "$memory_kb" ] || return 1
    grep -qE 'memory allocation of .* failed|bad_alloc|MemoryError' "$scratch/run.err" && return
    run_limited "$1" "$2" $((memory_kb + 4 * 1024 * 1024)) "$scratch/retry"
    [ "$status" -eq 0 ] || [ -e "$scratch/retry.late" ]
}

# judge PROGRAM INPUT ANSWER: sets verdict, reason and seconds, and leaves in the scratch
# folder run.out and run.err, and the two sides of any comparison as expected and actual.
judge() {
    local status signal TIMEFORMAT=%3R
    { time run_limited "$1" "$2" "$memory_kb" "$scratch/run"; } 2>"$scratch/seconds"
    seconds=$(tail -n 1 "$scratch/seconds")
    saved_answer "$3" >"$scratch/expected"

    if is_flooded "$scratch/run.out" || is_flooded "$scratch/run.err"; then
        verdict=OLE reason="output limit: wrote $output_mb MB to stdout or stderr"
    elif [ -e "$scratch/run.late" ]; then
        verdict=TLE reason="time limit: still running after $time_limit s"
    elif [ "$status" -ne 0 ]; then
        verdict=RE reason="exit status $status"
        if [ "$status" -gt 128 ] && signal=$(kill -l "$status" 2>/dev/null); then
            reason="killed by SIG$signal"
        fi
        if crashed_for_memory "$1" "$2"; then
            verdict=MLE reason="memory limit: needs over $memory_mb MB of address space ($reason)"
        fi
    elif normalised <"$scratch/run.out" >"$scratch/actual" &&
        cmp -s "$scratch/expected" "$scratch/actual"; then
        verdict=AC reason=
    else
        verdict=WA reason="wrong answer"
    fi
}
