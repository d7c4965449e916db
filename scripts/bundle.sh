#!/bin/sh
# Prints a solution and the shared reader as one file, ready for a judge.
exec sh "$(dirname -- "$(readlink -f -- "$0")")/tools/run.sh" bundle "$@"
