#!/usr/bin/env bash
# A small local judge. It tests the bundled file, because that is what gets submitted.
set -u
shopt -s nullglob
# shellcheck source=scripts/lib/workspace.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/lib/workspace.sh"
. "$root/scripts/lib/scratch.sh"
. "$root/scripts/lib/compile.sh"
. "$root/scripts/lib/judge.sh"
. "$root/scripts/lib/report.sh"

solutions=$(solution_names)
formats=$(format_names)
format='' cases='' time_limit=1 memory_mb=125
programs=()
passed=0 failed=0

usage() {
    cat <<END
Usage: check.sh [OPTION...] [PROGRAM...]

Runs each PROGRAM on test cases, as an online judge would. A PROGRAM is
  a solution      $(one_line "$solutions")
  FILE.rs         compiled with Luogu's flags by \$RUSTC (default rustc)
  an executable   run with no arguments
With no PROGRAM, it judges every solution.

  --format F            $(one_line "$formats"). The default is p1379,
                        or all of them for a solution on the cases in testdata/
  --cases DIR           use DIR in place of testdata/F. Each NAME.in needs its
                        answer in NAME.out or else NAME.ans (in either letter case)
  --time-limit SECONDS  wall time for each case (default 1)
  --memory-limit MB     address space, even if never touched (default 125)
  --no-o2               compile without optimisation

Verdicts:
  AC   accepted, ignoring trailing spaces, CRs and final newlines
  WA   wrong answer            TLE  over the time limit
  RE   crash or non-zero exit  MLE  over the memory limit
  CE   compile error           OLE  $output_mb MB of stdout or stderr
  ERR  a case's files are missing or unreadable

Exits 0 if at least one case ran and all passed, 1 if not, and 2 on a usage error.
Colour is used only on a terminal, and not if NO_COLOR is set.
END
}

set_option() {
    case $1 in
    --format)
        require_listed format "$2" "$formats"
        format=$2
        ;;
    --cases)
        [ -d "$2" ] || die "--cases needs a folder, and '$2' is not one"
        cases=$2
        ;;
    --time-limit)
        [[ $2 =~ ^[0-9]*[.]?[0-9]+$ && $2 =~ [1-9] ]] ||
            die "--time-limit needs seconds above 0, such as 2 or 0.5, not '$2'"
        time_limit=$2
        ;;
    --memory-limit)
        [[ $2 =~ ^[0-9]{1,7}$ && $2 =~ [1-9] ]] ||
            die "--memory-limit needs whole megabytes above 0, such as 64, not '$2'"
        memory_mb=$((10#$2))
        ;;
    esac
}

add_program() {
    local path
    path=$(as_path "$1")
    if is_listed "$1" "$solutions"; then
        programs+=("$1")
    elif [ ! -f "$path" ]; then
        die "'$1' is not a file or a solution; the solutions are $(one_line "$solutions")"
    elif [[ $path == *.[rR][sS] || -x $path ]]; then
        programs+=("$path")
    else
        die "'$1' is not a .rs file or an executable; compile it, or chmod +x it"
    fi
}

fail() {
    report "$1" "$2"
    failed=$((failed + 1))
}

# build PROGRAM FORMAT: sets executable. Messages go to the scratch folder's build.log.
build() {
    executable=$1
    [[ $1 != */* || $1 == *.[rR][sS] ]] || return 0
    choose_edition
    executable=$scratch/main
    {
        if [[ $1 == */* ]]; then
            compile "$1" "$executable"
        else
            compile_solution "$1" "$2" "$executable"
        fi
    } >"$scratch/build.log" 2>&1
}

# check PROGRAM FORMAT
check() {
    local folder=${cases:-$root/testdata/$2} label executable input answers
    local total=0 accepted=0 slowest=0.000 summary=AC
    printf -v label '%-13s %-9s' "${1#./}" "$2"
    if ! build "$1" "$2"; then
        fail CE "$label compile error"
        excerpt compiler "$scratch/build.log" 1 40
        return
    fi
    for input in "$folder"/*.[iI][nN]; do
        total=$((total + 1))
        answers=("${input%.*}".[oO][uU][tT] "${input%.*}".[aA][nN][sS])
        if [ ${#answers[@]} -eq 0 ]; then
            fail ERR "$label ${input##*/}  its answer is missing: no .out or .ans file"
        elif ! [[ -f $input && -r $input && -f ${answers[0]} && -r ${answers[0]} ]]; then
            fail ERR "$label ${input##*/}  cannot read it or its answer"
        else
            judge "$executable" "$input" "${answers[0]}"
            [ $((10#${seconds/./})) -le $((10#${slowest/./})) ] || slowest=$seconds
            if [ "$verdict" = AC ]; then
                accepted=$((accepted + 1))
            else
                report_failure "$label" "$input"
                failed=$((failed + 1))
            fi
        fi
    done
    passed=$((passed + accepted))
    if [ "$total" -eq 0 ]; then
        fail ERR "$label no cases: no .in file in $folder"
    else
        [ "$accepted" -eq "$total" ] || summary=FAIL
        report "$summary" "$label $accepted/$total cases, slowest $slowest s"
    fi
}

while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage && exit ;;
    --no-o2) opt_level=0 ;;
    --format | --cases | --time-limit | --memory-limit)
        [ $# -ge 2 ] || die "$1 needs a value"
        set_option "$1" "$2"
        shift
        ;;
    -*) die "unknown option '$1'; the options are --format F, --cases DIR, \
--time-limit SECONDS, --memory-limit MB, --no-o2 and --help" ;;
    *) add_program "$1" ;;
    esac
    shift
done
if [ ${#programs[@]} -eq 0 ]; then
    while IFS= read -r solution; do programs+=("$solution"); done <<<"$solutions"
fi

probe_limits
for program in "${programs[@]}"; do
    # Only a path has a slash.
    if [[ -n $format || -n $cases || $program == */* ]]; then
        check "$program" "${format:-p1379}"
    else
        for each_format in $formats; do check "$program" "$each_format"; done
    fi
done
echo "$passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
