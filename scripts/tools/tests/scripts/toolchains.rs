//! A broken toolchain gives no verdict, and a sound one gives the same as ever.

use super::*;

const CANNOT: &str = "toolchain cannot build or run a trivial program";
const GONE: &str = "xcrun: error: invalid active developer path";

const C: &str = "#include <stdio.h>\nint main(void) { puts(\"4\"); }";
const CPP: &str = "#include <iostream>\nint main() { std::cout << 4; }";
const RUST: &str = "fn main() { println!(\"4\") }";
const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.print(4); } }";

#[track_caller]
fn assert_toolchain_is_blamed(outcome: Outcome, mentions: &[&str]) {
    let message = outcome.refusal(2);
    assert!(message.contains(CANNOT) && !message.contains("note:"), "{message}");
    assert_mentions(&message, mentions);
}

fn write_broken(folder: &Folder, name: &str) {
    folder.write_shell_program(name, &format!("echo '{GONE}' >&2; exit 1"));
}

#[test]
fn a_compiler_that_only_prints_an_error_gives_no_verdict() {
    for (file, text, compiler, variables) in [
        ("a.c", C, "gcc", "CC (not set), CFLAGS (not set), PATH"),
        ("a.cpp", CPP, "g++", "CXX (not set), CXXFLAGS (not set), PATH"),
        ("a.rs", RUST, "rustc", "RUSTC (not set), PATH"),
        ("a.java", JAVA, "javac", "in play: PATH"),
    ] {
        let folder = with_sample();
        folder.write(file, text);
        write_broken(&folder, &format!("bin/{compiler}"));
        let mut command = check_command(&folder, &[file]);
        for variable in ["CC", "CFLAGS", "CXX", "CXXFLAGS", "RUSTC"] {
            command.env_remove(variable);
        }
        let outcome = run(command.env("PATH", folder.search_path()));
        assert_toolchain_is_blamed(outcome, &[GONE, variables]);
        folder.assert_no_temporary_file();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_for_c_or_a_flag_for_windows_gives_no_verdict() {
    if has("g++") {
        let folder = with_sample();
        folder.write("a.cpp", CPP);
        for (variable, value, words) in [
            ("CXX", "gcc", "undefined reference"),
            ("CXXFLAGS", "-Wl,--stack=268435456", "option '--stack"),
        ] {
            let outcome = run(check_command(&folder, &["a.cpp"]).env(variable, value));
            assert_toolchain_is_blamed(outcome, &[&format!("{variable}=\"{value}\""), words]);
        }
    }
}

#[test]
fn a_java_that_is_older_than_its_javac_gives_no_verdict() {
    if has("javac") {
        let folder = with_sample();
        folder.write("a.java", JAVA);
        let words = "java.lang.UnsupportedClassVersionError";
        folder.write_shell_program("bin/java", &format!("echo {words} >&2; exit 1"));
        let mut command = check_command(&folder, &["a.java"]);
        let outcome = run(command.env("PATH", folder.search_path()));
        assert_toolchain_is_blamed(outcome, &["the Java toolchain", "exit status 1", words]);
    }
}

#[test]
fn a_toolchain_that_lacks_the_containers_gives_no_verdict() {
    if has("g++") {
        let folder = with_sample();
        folder.write("a.cpp", &format!("#include <queue>\n{CPP}"));
        folder.write("headers/queue", "#include <half-installed>\n");
        let mut command = check_command(&folder, &["a.cpp"]);
        let outcome = run(command.env("CPATH", folder.path.join("headers")));
        assert_toolchain_is_blamed(outcome, &["half-installed"]);
    }
}

#[test]
fn a_control_that_fails_without_a_crash_gives_no_verdict() {
    let folder = with_sample();
    folder.write("a.c", "refused");
    folder.write_shell_program("built", "echo 5");
    folder.write_shell_program("cc", r#"! grep -q refused main.c && cp "$HERE/built" main"#);
    let outcome = run(check_command(&folder, &["a.c"]).env("CC", "./cc"));
    assert_toolchain_is_blamed(outcome, &["expected 4, got 5"]);
}

/// Holds `cc`, whose programs cannot start, and `a.c`.
fn with_a_missing_library() -> Folder {
    let folder = Folder::with_checkout();
    folder.write("a.c", C);
    folder.write_shell_program("built", "echo cannot load libc.so >&2; exit 127");
    folder.write_shell_program("cc", r#"cp "$HERE/built" main"#);
    folder
}

#[test]
fn a_crash_that_only_stress_meets_is_not_blamed_on_the_source() {
    let folder = with_a_missing_library();
    folder.write("cases/none.txt", "");
    let outcome = run(check_command(&folder, &["--stress", "all", "a.c"]).env("CC", "./cc"));
    assert_mentions(&outcome.stderr, &[CANNOT, "libc.so"]);
    assert!(outcome.code == Some(2) && !outcome.stdout.contains("RE "), "{outcome:#?}");
}

#[test]
fn the_benchmark_does_not_blame_the_source() {
    let folder = with_a_missing_library();
    write_broken(&folder, "broken");
    for (variable, value, words) in
        [("RUSTC", "./broken", GONE), ("CC", "./broken", GONE), ("CC", "./cc", "libc.so")]
    {
        let mut bench = folder.command("checkout/scripts/bench.sh");
        let Outcome { code, stderr, .. } = run(bench.arg("a.c").env(variable, value));
        assert_mentions(&stderr, &[CANNOT, words]);
        assert!(code == Some(2) && !stderr.contains("a.c"), "{stderr}");
    }
}

#[test]
fn the_bundler_does_not_blame_the_source_and_needs_no_linker() {
    let folder = Folder::new();
    let bundle = |word, rustc| run(folder.script("bundle.sh").arg(word).env("RUSTC", rustc));
    write_broken(&folder, "broken");
    assert_toolchain_is_blamed(bundle("set-int", "./broken"), &[GONE, "RUSTC=\"./broken\""]);
    folder.write("a.rs", "fn main() { typo() }");
    let refusal = bundle("a.rs", "rustc -C linker=absent").refusal(2);
    assert_mentions(&refusal, &["the bundle does not compile", "typo"]);
}

#[test]
fn the_control_runs_once_for_each_language_and_only_before_ce_or_re() {
    let folder = with_sample();
    // It builds a source into its first line, and a control into `cat`.
    let compiler = r##"case "$*" in *-dM* | *-std=c++20* | *-fsanitize* | *-ftrivial*) exit 1; esac
        grep -q refused main.c* && exit 1
        body=$(head -n 1 main.c*)
        case $body in "#include"*) body=cat; ls main.c* >> "$HERE/controls"; esac
        printf '#!/bin/sh\n%s' "$body" > main && chmod +x main"##;
    folder.write_shell_program("cc", compiler);
    for (name, text) in [("ac", "echo 4"), ("wa", "echo 5"), ("re", "exit 1"), ("ce", "refused")] {
        folder.write(&format!("{name}.c"), text);
        folder.write(&format!("{name}.cpp"), text);
    }
    // It is WA as given, and RE in the format's layout.
    folder.write("cases/sample.in", "283104765");
    folder.write("second.c", "read -r _ && exit 1; echo 5");
    for (programs, controls, tally) in [
        ("second.c", "main.c\n", "0 passed, 1 failed"),
        ("ac.c ac.cpp wa.c", "", "2 passed, 1 failed"),
        ("ac.c re.cpp", "main.cpp\n", "1 passed, 1 failed"),
        ("ce.c re.c re.cpp ce.cpp ce.c", "main.c\nmain.cpp\n", "0 passed, 5 failed"),
    ] {
        folder.write("controls", "");
        let mut command = check_command(&folder, &[]);
        let outcome = run(command.args(programs.split(' ')).env("CC", "./cc").env("CXX", "./cc"));
        assert_eq!(outcome.stdout.lines().last(), Some(tally), "{outcome:#?}");
        assert_eq!(folder.read("controls"), controls);
    }
}

#[test]
fn the_control_is_not_held_to_the_users_limits() {
    if has("python3") {
        let tight = ["--time-limit", "0.0001", "--memory-limit", "1"];
        assert_verdict(check_source("a.py", "print 4", &tight), "CE", &["SyntaxError"]);
    }
}

#[track_caller]
fn assert_control_passes(file: &str, variables: &[(&str, &str)], verdict: &str) {
    let folder = with_sample();
    folder.write(file, "typo\n");
    let outcome = run(check_command(&folder, &[file]).envs(variables.iter().copied()));
    assert_verdict(outcome, verdict, &["typo"]);
}

#[test]
fn the_control_passes_under_strict_flags() {
    let rustc = "rustc -D warnings -D missing-docs -D unused -D unused-results -F unsafe-code";
    assert_control_passes("a.rs", &[("RUSTC", rustc)], "CE");
    if has_gcc("g++") {
        let strict = "-Werror -Wextra -pedantic-errors -Wconversion -Wshadow -D_FORTIFY_SOURCE=2";
        let c = format!("{strict} -std=c89 -Wstrict-prototypes -Wold-style-definition");
        let cpp = format!("{strict} -std=c++98 -Weffc++ -fno-exceptions -fno-rtti");
        assert_control_passes("a.c", &[("CFLAGS", &c)], "CE");
        assert_control_passes("a.cpp", &[("CXXFLAGS", &cpp)], "CE");
    }
    if has("clang") {
        let strict = "-Werror -Weverything";
        assert_control_passes("a.c", &[("CC", "clang"), ("CFLAGS", strict)], "ERR");
        assert_control_passes("a.cpp", &[("CXX", "clang++"), ("CXXFLAGS", strict)], "ERR");
    }
}

#[test]
fn the_control_passes_where_a_template_defines_int_as_long_long() {
    if has_gcc("g++") {
        // Flags are split at spaces, so the headers are found through CPATH.
        let headers = Folder::new();
        let path = headers.path.to_str().unwrap();
        for (file, flags, opening) in [
            ("a.c", "CFLAGS", "#include <stdio.h>"),
            ("a.cpp", "CXXFLAGS", "#include <bits/stdc++.h>\nusing namespace std;"),
            ("a.cpp", "CXXFLAGS", "#include <iostream>"),
        ] {
            headers.write("template.h", &format!("{opening}\n#define int long long\n"));
            let variables = [(flags, "-include template.h -Werror"), ("CPATH", path)];
            assert_control_passes(file, &variables, "CE");
        }
    }
}

#[test]
fn the_control_passes_a_compiler_that_refuses_to_undefine_a_keyword() {
    if has_gcc("g++") {
        // As C++26 does under -pedantic-errors.
        let folder = Folder::new();
        let refuse = r#"case "$*" in *main.*)
            gcc -E -dD main.c* | grep -q '^#undef int$' && exit 1
        esac"#;
        for (file, variable, compiler) in [("a.c", "CC", "gcc"), ("a.cpp", "CXX", "g++")] {
            folder.write_shell_program(compiler, &format!("{refuse}\nexec {compiler} \"$@\""));
            let path = folder.path.join(compiler);
            assert_control_passes(file, &[(variable, path.to_str().unwrap())], "CE");
        }
    }
}

#[test]
fn a_template_that_breaks_every_header_gives_no_verdict() {
    if has("g++") {
        let folder = with_sample();
        folder.write("template.h", "#define int long long\n");
        for (file, text, flags) in [("a.c", C, "CFLAGS"), ("a.cpp", CPP, "CXXFLAGS")] {
            folder.write(file, text);
            let mut command = check_command(&folder, &[file]);
            let outcome = run(command.env(flags, "-include template.h").env("CPATH", &folder.path));
            assert_toolchain_is_blamed(outcome, &["-include template.h"]);
        }
    }
}
