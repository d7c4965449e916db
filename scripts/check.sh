#!/bin/sh
# A local judge. See --help.
exec sh "$(dirname -- "$(readlink -f -- "$0")")/tools/run.sh" check "$@"
