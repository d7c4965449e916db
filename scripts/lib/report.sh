# shellcheck shell=bash disable=SC2154 # judge.sh sets the verdict.
# How check.sh shows its results.

green='' red='' plain=''
if [ -t 1 ] && [ -z "${NO_COLOR-}" ] && [ "${TERM-}" != dumb ]; then
    green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'
fi

# report VERDICT TEXT
report() {
    local colour=$red
    [ "$1" != AC ] || colour=$green
    printf '%s%-4s%s %s\n' "$colour" "$1" "$plain" "$2"
}

# excerpt TITLE FILE [FIRST_LINE] [LINES]: a part of the file, safe for a terminal.
excerpt() {
    local first=${3-1} from=
    [ "$first" -eq 1 ] || from=" from line $first"
    printf '     %s%s:\n' "$1" "$from"
    tail -n "+$first" <"$2" | head -c 8000 | tr -d '\r' | tr '\000-\010\013-\037' '[?*]' |
        awk -v most="${4-10}" '
            NR <= most { print "       " substr($0, 1, 200) (length($0) > 200 ? "..." : "") }
            END { if (NR > most) print "       ..."; if (!NR) print "       (nothing)" }'
} 2>/dev/null

# The number of the first line on which the output is wrong, or 1 if none is.
first_difference() {
    paste -d '\n' "$scratch/expected" "$scratch/actual" | awk '
        NR % 2 { expected = $0; next }
        expected "" != $0 "" { line = NR / 2; exit }
        END { printf "%d\n", line ? line : 1 }'
} 2>/dev/null

# report_failure LABEL INPUT
report_failure() {
    local line first=1 where=
    if [ "$verdict" = WA ]; then
        line=$(first_difference)
        where=" on line $line"
        [ "$line" -le 10 ] || first=$line
    fi
    report "$verdict" "$1 ${2##*/}  $seconds s  $reason$where"
    excerpt input "$2"
    excerpt expected "$scratch/expected" "$first"
    excerpt actual "$scratch/run.out" "$first"
    [ ! -s "$scratch/run.err" ] || excerpt stderr "$scratch/run.err"
}
