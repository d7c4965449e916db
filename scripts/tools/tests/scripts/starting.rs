//! What cannot start gets no verdict, and no shell runs it.

use super::*;

const NO_FILE: &str = "No such file or directory";
const NO_INTERPRETER: &str = "the interpreter on its #! line is missing";

#[track_caller]
fn assert_cannot_start(folder: &Folder, name: &str, mentions: &[&str]) {
    let message = check(folder, &[name]).refusal(2);
    assert_mentions(&message, &["cannot start", &format!("{name}\", so there is no verdict")]);
    assert_mentions(&message, mentions);
    assert!(!message.contains('\r') && !folder.path.join("ran").exists(), "{message:?}");
}

#[test]
fn a_script_whose_first_line_cannot_be_followed_gets_no_verdict() {
    let folder = with_sample();
    for (line, error, cause) in [
        ("#!/no/such/interpreter", NO_FILE, NO_INTERPRETER),
        ("#!/usr/bin/env python-absent", NO_FILE, NO_INTERPRETER),
        ("#! /usr/bin/env -S absent -u", NO_FILE, NO_INTERPRETER),
        ("#!/bin/sh\r", NO_FILE, "ends in CRLF"),
        ("#!/usr/bin/env sh\r", NO_FILE, "ends in CRLF"),
        ("#!/usr/bin/env python3\r", NO_FILE, "ends in CRLF"),
        ("#!/bin/sh -e\r", "option", "ends in CRLF"),
        ("#!/dev/null", "Permission denied", "or its interpreter"),
    ] {
        folder.write_executable("wrap", &format!("{line}\n: > \"$HERE/ran\"\n"));
        assert_cannot_start(&folder, "wrap", &[error, cause]);
    }
}

#[test]
fn what_is_no_program_is_not_handed_to_a_shell() {
    let folder = with_sample();
    for (name, start) in
        [("a.pas", "program a;"), ("a.exe", "MZ"), ("bare", ""), ("marked", "\u{feff}#!/bin/sh")]
    {
        folder.write_executable(name, &format!("{start}\n: > \"$HERE/ran\"; echo 4\n"));
        assert_cannot_start(&folder, name, &["Exec format error", "for another system", "#!"]);
    }
}

#[test]
fn a_script_that_began_keeps_its_runtime_error() {
    let folder = with_sample();
    for body in [
        "exit 127",
        "exec env ./solver.bash",
        "read -r _; echo 'env: bash: gone' >&2; exit 127",
        "echo 4; echo 'env: bash: gone' >&2; exit 127",
        "echo 'wrap: bash: gone' >&2; exit 127",
    ] {
        if has("bash") {
            folder.write_executable("wrap", &format!("#!/usr/bin/env bash\n{body}\n"));
            assert_verdict(check(&folder, &["wrap"]), "RE", &["exit status 127"]);
        }
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_executable_that_lacks_its_library_or_loader_gets_no_verdict() {
    if has("gcc") {
        let folder = with_sample();
        let gcc = |flags: &str| run(folder.command("gcc").args(flags.split(' '))).success();
        let build_library = |version| {
            folder.write("version", &format!("{version} {{ global: four; }};"));
            gcc("-shared -fPIC -Wl,--version-script=version four.c -o libfour.so");
        };
        folder.write("four.c", "int four(void) { return 4; }");
        folder
            .write("a.c", "#include <stdio.h>\nint four(); int main() { printf(\"%d\", four()); }");
        build_library("NEW");
        gcc("a.c -L. -lfour -Wl,-rpath,$ORIGIN -o a.out");
        assert_verdict(check(&folder, &["a.out"]), "AC", &[]);

        let cause = "a library or a loader that this system lacks";
        build_library("OLD");
        assert_cannot_start(&folder, "a.out", &["`NEW' not found", cause]);
        std::fs::remove_file(folder.path.join("libfour.so")).unwrap();
        assert_cannot_start(&folder, "a.out", &["libfour.so", NO_FILE, cause]);
        gcc("a.c four.c -Wl,--dynamic-linker=/absent -o a.out");
        assert_cannot_start(&folder, "a.out", &[NO_FILE, cause]);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_program_that_is_too_large_to_load_is_a_runtime_error() {
    if has_gcc("gcc") {
        let folder = with_sample();
        folder.write("a.c", "char seen[1LL << 48];\nint main(int n, char **v) { return seen[n]; }");
        run(folder.command("gcc").args(["-mcmodel=large", "a.c"])).success();
        assert_verdict(check(&folder, &["a.out"]), "RE", &[]);
    }
}

#[test]
fn a_compiler_that_builds_for_another_system_is_blamed() {
    let folder = with_sample();
    folder.write("a.c", "");
    folder.write_shell_program("cc", "echo cat > main && chmod +x main");
    let message = run(check_command(&folder, &["a.c"]).env("CC", "./cc")).refusal(2);
    assert_mentions(&message, &["the C toolchain", "Exec format error"]);
}
