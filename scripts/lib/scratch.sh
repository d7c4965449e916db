# shellcheck shell=bash
# A temporary folder. However the script ends, it goes, and so do the script's jobs.

clean_up() {
    local job
    # Neither a second signal nor a job that has already gone may cut this short.
    trap '' HUP INT TERM
    set +e
    for job in $(jobs -p); do
        kill -KILL -- "-$job"
    done
    wait
    rm -rf -- "$scratch"
} 2>/dev/null

scratch=$(mktemp -d "${TMPDIR:-/tmp}/eight-puzzle.XXXXXX") || die "cannot make a temporary folder"
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM
# An interrupted compiler's leftovers go with the folder.
export TMPDIR=$scratch
