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
        for (start, words) in [("int far[2] = {1e9, 1e9};", "'double'"), (&late, "300")] {
            folder.write("a.cpp", &format!("{start}\n{narrows}"));
            let outcome = run(check_command(&folder, &["a.cpp"]).env("CXX", "./c++"));
            assert_verdict(outcome, "CE", &["error: ", words]);
        }

        folder.write(
            "a.c",
            "#include <stdio.h>\nconst char s[] = \"4\";\nint main(void) { char *p = s; puts(p); }",
        );
        assert_verdict(run(check_command(&folder, &["a.c"]).env("CC", "clang")), "AC", &[]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn clang_refuses_a_const_variable_as_a_size_in_c_where_gcc_15_does() {
    if has("clang") {
        let folder = with_sample();
        for (file, global, local, verdict) in [
            ("a.c", "int queue[N];", "", "CE"),
            ("a.c", "int (*queue)[N];", "", "CE"),
            ("a.c", "struct Node { int queue[N]; };", "", "CE"),
            ("a.c", "int copy = N;", "static int queue[N];", "CE"),
            ("a.c", "", "int queue[N] = {0};", "CE"),
            (
                "a.c",
                "int copy = N, queue[(int) (1e6 + 5)]; // no variable length array",
                "int row[N];",
                "AC",
            ),
            ("a.cpp", "const double M = 1e6; int queue[N], seen[(int) M];", "", "AC"),
        ] {
            let start = format!("#include <stdio.h>\nconst int N = 400000;\n{global}\n");
            folder.write(file, &format!(r#"{start}int main(void) {{ {local} puts("4"); }}"#));
            let mut command = check_command(&folder, &[file]);
            let outcome = run(command.env("CC", "clang").env("CXX", "clang++"));
            let output = assert_verdict(outcome, verdict, &[]);
            let shown = ["error: ", "queue"].map(|words| output.matches(words).count());
            assert_eq!(shown, [usize::from(verdict == "CE"); 2], "{output}");
        }
    }
}
