#!/bin/sh
# Races the bundled solutions, and the user's own programs, against the floor.
script=$(readlink -f -- "$0" 2>/dev/null) || script=$0 # Before macOS 12.3, there is no -f.
exec sh "$(dirname -- "$script")/tools/run.sh" bench "$@"
