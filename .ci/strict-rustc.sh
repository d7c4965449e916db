#!/bin/sh
# Stands in for rustc: replaces check.sh's `--edition 2024`, and denies warnings.
shift 2
exec "$COMPILER" --edition "$EDITION" "$@" -D warnings
