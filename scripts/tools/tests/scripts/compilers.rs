//! Compilers run under limits, and need not be Luogu's.

use super::*;

#[test]
fn a_compiler_may_not_write_a_huge_file() {
    if has_gcc("g++") {
        let text = "bool seen[876543211] = {1};\nint main(int n, char **) { return seen[n]; }";
        assert_verdict(check_source("a.cpp", text, &[]), "CE", &["limit of 256 MB for a file"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_compiler_may_not_take_all_the_time_or_memory() {
    let endless = "#[allow(long_running_const_eval)] const N: u8 = loop {}; println!(\"{N}\");";
    assert_verdict(check_rust(endless, &[]), "CE", &["limit of 30 s of CPU time"]);
    if has_gcc("gcc") {
        let outcome = check_source("a.c", "#include \"/dev/zero\"", &[]);
        assert_verdict(outcome, "CE", &["limit of 2 GB of memory"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_compiler_like_apples_takes_a_contest_program() {
    if has("clang++") {
        let folder = with_sample();
        let refusal = "clang: error: the clang compiler does not support '-march=native'";
        let apples = format!(
            r#"case "$*" in *-march=native*) echo "{refusal}"; exit 1; esac
            exec clang++ -stdlib=libc++ "$@""#
        );
        folder.write_shell_program("c++", &apples);
        let narrows = "#include <bits/stdc++.h>
            struct Node { std::string s; int blank, moves; };
            int main() {
                std::string s;
                std::cin >> s;
                Node n = {s, s.find('0'), 0};
                std::cout << n.blank;
            }";
        folder.write("a.cpp", narrows);
        assert_verdict(run(check_command(&folder, &["a.cpp"]).env("CXX", "./c++")), "AC", &[]);
        // Clang stops after twenty errors, so at first it does not reach the constant.
        let late = format!("long n;\nint a[] = {{{}}};\nchar b[] = {{300}};", "n, ".repeat(30));
        folder.write("a.cpp", &format!("{late}\n{narrows}"));
        let outcome = run(check_command(&folder, &["a.cpp"]).env("CXX", "./c++"));
        assert_verdict(outcome, "ERR", &["error: ", "300"]);

        folder.write(
            "a.c",
            "#include <stdio.h>\nconst char s[] = \"4\";\nint main(void) { char *p = s; puts(p); }",
        );
        assert_verdict(run(check_command(&folder, &["a.c"]).env("CC", "clang")), "AC", &[]);
    }
}

#[test]
fn only_a_gcc_that_lacks_empty_braces_gives_no_verdict_on_them() {
    // GCC's words before version 13, and since.
    let old = "variable-sized object may not be initialized";
    let new = &format!("{old} except with an empty initializer")[..];
    for (words, arrays, verdict) in [
        (old, "int a[n] = {};", "ERR"),
        (old, "int a[n] = {0};", "CE"),
        (old, "int a[n] = {0};\nint b[3] = {};", "ERR"),
        (new, "int a[n] = {0}, b[3] = {};", "CE"),
        ("empty scalar initializer", "int x = {};", "ERR"),
    ] {
        let folder = with_sample();
        folder.write("a.c", &format!("int main(int n, char **v) {{\n{arrays}\n}} // marked"));
        let preprocess = r#"case "$*" in *main.c*-E*) exec cat main.c; esac"#;
        let refuse = format!("echo 'main.c:2:1: error: {words}'; exit 1");
        folder.write_compiler("cc", &format!("{preprocess}\n{refuse}"));
        let outcome = run(check_command(&folder, &["a.c"]).env("CC", "./cc"));
        let output = assert_verdict(outcome, verdict, &[words]);
        assert_eq!(output.contains("GCC 13 or later"), verdict == "ERR", "{output}");
        assert!(!output.contains("Clang"), "{output}");
    }
}

#[test]
fn empty_braces_count_wherever_the_compiler_sees_them() {
    if has_gcc("gcc") {
        let verdict_on = |array: &str| {
            let rest = "a[0] = 4;\nprintf(\"%d\", a[0]);";
            let text =
                format!("#include <stdio.h>\nint main(int n, char **v) {{\n{array}\n{rest}}}");
            check_source("a.c", &text, &[])
        };
        // By the version of this GCC.
        let verdict = if verdict_on("int a[n] = {};").code == Some(0) { "AC" } else { "ERR" };
        for array in [
            "#define EMPTY {}\nint a[n] = EMPTY;",
            "int a[n] = \\\n{};",
            "#line 500 \"other.c\"\nint a[n] = {};",
            "/* a /* b */ int a[n] = { // none\n};",
            "int a[1], x = {};",
            "int a[n] = {}, x = {};",
            "int a[2] = {{}, {}};",
        ] {
            assert_verdict(verdict_on(array), verdict, &[]);
        }
        let unseen = "int a[n] = {0}; /* = {} */ puts(\"= {}\");\n#if 0\nint b[n] = {};\n#endif";
        assert_verdict(verdict_on(unseen), "CE", &["variable-sized"]);
        assert_verdict(verdict_on("int a[1], x = {}, y = typo;"), "CE", &["typo"]);
    }
}

#[test]
fn no_rule_for_clang_applies_to_gcc() {
    if has_gcc("g++") {
        let warns = "#warning 300 cannot be narrowed\n#include <cstdio>\n";
        let with = |rest| check_source("a.cpp", &format!("{warns}int main() {{ {rest} }}"), &[]);
        assert_verdict(with("puts(\"4\");"), "AC", &[]);
        assert_verdict(with("typo = 1;"), "CE", &["typo"]);
    }
}
