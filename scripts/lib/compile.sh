# shellcheck shell=bash disable=SC2154 # workspace.sh sets root.
# Compiles one file as Luogu does.

rustc=${RUSTC:-rustc}
opt_level=2
edition=

# Call before `compile`. Edition 2024 needs Rust 1.85.
choose_edition() {
    [ -z "$edition" ] || return 0
    command -v -- "$rustc" >/dev/null || die "cannot find the Rust compiler '$rustc'"
    edition=2024
    "$rustc" --edition "$edition" --print sysroot >/dev/null 2>&1 && return
    edition=2021
    echo "note: $rustc lacks Luogu's edition 2024; compiling as edition $edition" >&2
}

# compile SOURCE EXECUTABLE
compile() {
    # Without a crate name, rustc refuses files such as 'my attempt.rs'.
    "$rustc" --edition "$edition" -W warnings -C "opt-level=$opt_level" \
        --crate-name main -o "$2" "$1"
}

# compile_solution SOLUTION FORMAT EXECUTABLE
compile_solution() {
    "$BASH" "$root/scripts/bundle.sh" "$1" "$2" >"$3.rs" && compile "$3.rs" "$3"
}
