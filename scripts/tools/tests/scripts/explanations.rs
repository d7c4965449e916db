//! The notes that need a compiler or a run. `mistakes.rs` and `traps.rs` cover wrong searches.

use super::*;

#[test]
fn thirteen_crashes_take_forty_lines_and_name_the_missing_return() {
    if has("g++") {
        let folder = Folder::new();
        let text = "#include <cstdio>\n#pragma GCC optimize(0)\n\
            int talk() { for (int i = 0; i < 99; i++) printf(\"%d\\n\", i), fputs(\"x\\n\", stderr); }\n\
            int main() { setbuf(stdout, 0); talk(); __builtin_trap(); }";
        folder.write("a.cpp", text);
        let output = run(folder.script("check.sh").args(["--no-o2", "a.cpp"])).stdout;
        assert_mentions(
            &output,
            &["a missing return", "line 3: int talk()", "0 passed, 13 failed"],
        );
        assert_mentions(&output, &["input:\n       123804765\n", "Luogu gives CE for #pragma"]);
        assert_eq!((output.matches("input:").count(), output.matches(".in  ").count()), (1, 13));
        assert!(output.lines().count() <= 40 && !output.contains("--format"), "{output}");
    }
}

#[test]
fn a_fault_inside_a_library_is_shown_at_the_users_line() {
    if has("g++") {
        let scanf = "#include <stdio.h>\nchar s[9];\nint main(void) {\n  scanf(\"%s\", s);\n}";
        assert_verdict(
            check_source("a.c", scanf, &[]),
            "WA",
            &["outside an array", "line 4: scanf("],
        );
        let stl = "#include <array>\nstd::array<int, 9> a;\nint main(int n, char **) {\n  a[8 + n] = 1;\n}";
        assert_verdict(check_source("a.cpp", stl, &[]), "WA", &["Assertion ", "line 4: a[8 + n]"]);
    }
}

#[test]
fn with_no_sanitizer_the_warnings_that_mean_a_bug_are_shown() {
    if has("gcc") {
        let folder = with_sample();
        folder
            .write_shell_program("cc", r#"case "$*" in *-fsanitize*) exit 1; esac; exec gcc "$@""#);
        folder.write("a.c", "int f(void) { int unused; }\nint main(void) { f(); }");
        let outcome = run(check_command(&folder, &["a.c"]).env("CC", "./cc"));
        let output = assert_verdict(outcome, "WA", &["main.c:1:", "-Wreturn-type"]);
        assert!(!output.contains("unused"), "{output}");
    }
}

#[test]
fn a_program_that_is_only_slow_gets_no_warnings() {
    if has("gcc") {
        let text = "#include <stdio.h>\n#include <time.h>\n\
            int f(int n) { if (n) return 4; }\n\
            int main(int n, char **a) { while (clock() < CLOCKS_PER_SEC / 5); printf(\"%d\", f(n)); }";
        let outcome = check_source("a.c", text, &["--time-limit", "0.1"]);
        let output = assert_verdict(outcome, "TLE", &["right, after 0.", "--time-limit"]);
        assert_eq!(output.matches("note:").count(), 1, "{output}");
    }
}

#[test]
fn a_pass_costs_one_compile_and_keeps_its_verdict_beside_a_note() {
    if has("gcc") {
        let folder = with_sample();
        folder.write_shell_program("cc", r#"echo >> "$HERE/compiles"; exec gcc "$@""#);
        let text = "#include <stdio.h>\nint main(int n, char **a) {\n  printf(\"%d\", 4 + 0 * (n << 40));\n}";
        folder.write("a.c", text);
        let check_with = |flags| {
            let mut command = check_command(&folder, &["a.c"]);
            run(command.env("CC", "./cc").env("CFLAGS", flags).env("HERE", &folder.path))
        };
        assert!(!assert_verdict(check_with(""), "AC", &[]).contains("     note:"));
        assert_eq!(folder.read("compiles"), "\n");
        assert_verdict(
            check_with("-fsanitize=undefined"),
            "AC",
            &["shift exponent", "line 3: printf"],
        );

        folder.write("a.c", &format!("#ifdef LOCAL\n#pragma GCC optimize(2)\n#endif\n{text}"));
        assert!(!assert_verdict(check_with(""), "AC", &[]).contains("Luogu gives CE"));
        assert_verdict(check_with("-DLOCAL"), "AC", &["Luogu gives CE"]);
    }
}

#[test]
fn an_endless_program_is_run_once_more() {
    let limit = ["--time-limit", "0.1"];
    assert_verdict(
        check_shell("while :; do :; done", &limit),
        "TLE",
        &["still running after 0.5 s"],
    );
}

#[test]
fn an_answer_in_a_file_is_named() {
    let outcome = check_rust(r#"std::fs::write("out.txt", "4").unwrap()"#, &[]);
    assert_verdict(outcome, "WA", &["printed nothing, but wrote the file out.txt"]);
}

#[test]
fn a_traceback_keeps_its_last_line() {
    if has("python3") {
        let outcome = check_source("a.py", "def f(): g()\ndef g(): f()\nf()", &[]);
        assert_verdict(outcome, "RE", &["RecursionError"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_java_class_that_the_judge_cannot_find_is_named() {
    if has("javac") {
        let body = "{ public static void main(String[] a) { System.out.println(4); } }";
        for (start, verdict, cause) in [
            ("package a; public class Main", "RE", "remove the package line"),
            ("class Puzzle", "RE", "must be named Main"),
            ("public class Puzzle", "CE", "must be Main"),
        ] {
            let folder = with_sample();
            folder.write("a.java", &format!("{start} {body}"));
            let outcome = run(check_command(&folder, &["a.java"]).env("LC_ALL", "C.UTF-8"));
            assert_verdict(outcome, verdict, &[cause]);
        }
    }
}

#[test]
fn a_format_is_suggested_only_if_the_program_passes_its_samples() {
    let folder = Folder::new();
    folder.write_right_program();
    let output_of = |body| {
        folder.write_shell_program("a.out", body);
        run(folder.script("check.sh").args(["--time-limit", "60", "a.out"])).stdout
    };
    let note = "it passes the samples of acwing. For that input, give --format acwing\n";
    assert_mentions(&output_of("grep x | GOAL=123456780 ./right 2> /dev/null"), &[note]);
    assert!(!output_of("echo 4").contains("note:"));
}

#[test]
fn a_format_is_suggested_for_own_cases_if_a_bundle_for_it_passes_them() {
    let folder = Folder::new();
    folder.write("cases/1.in", "1 283104765 123804765");
    folder.write("cases/1.out", "4");
    assert_verdict(check(&folder, &["ida-manhattan"]), "RE", &["give --format cases\n"]);
}
