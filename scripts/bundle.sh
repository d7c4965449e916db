#!/bin/sh
# Prints a solution and the shared reader as one file, ready for a judge.
script=$(readlink -f -- "$0" 2>/dev/null) || script=$0 # Before macOS 12.3, there is no -f.
exec sh "$(dirname -- "$script")/tools/run.sh" bundle "$@"
