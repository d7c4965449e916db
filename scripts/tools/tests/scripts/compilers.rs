//! Compilers run under limits, and need not be Luogu's.

use super::*;

#[test]
fn a_compiler_may_not_write_a_huge_file() {
    if has("g++") {
        let text = "bool seen[876543211] = {1};\nint main(int n, char **) { return seen[n]; }";
        assert_verdict(check_source("a.cpp", text, &[]), "CE", &["limit of 256 MB for a file"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_compiler_may_not_take_all_the_time_or_memory() {
    let endless = "#[allow(long_running_const_eval)] const N: u8 = loop {}; println!(\"{N}\");";
    assert_verdict(check_rust(endless, &[]), "CE", &["limit of 30 s of CPU time"]);
    if has("gcc") {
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
        assert_verdict(outcome, "CE", &["error: ", "300"]);

        folder.write(
            "a.c",
            "#include <stdio.h>\nconst char s[] = \"4\";\nint main(void) { char *p = s; puts(p); }",
        );
        assert_verdict(run(check_command(&folder, &["a.c"]).env("CC", "clang")), "AC", &[]);
    }
}
