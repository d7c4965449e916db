#!/bin/sh
# Races the bundled solutions, and the user's own programs, against the floor.
exec sh "$(dirname -- "$(readlink -f -- "$0")")/tools/run.sh" bench "$@"
