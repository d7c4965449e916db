//! The notes that need a compiler or a run. `mistakes.rs` and `traps.rs` cover wrong searches.

use super::*;

#[test]
fn of_many_crashes_the_first_is_shown_in_full_and_the_missing_return_is_named() {
    if has("g++") {
        let folder = Folder::new();
        let text = "#include <cstdio>\n\n\
            int talk() { for (int i = 0; i < 99; i++) printf(\"%d\\n\", i), fputs(\"x\\n\", stderr); }\n\
            int main() { setbuf(stdout, 0); talk(); __builtin_trap(); }";
        folder.write("a.cpp", text);
        let output = run(folder.script("check.sh").args(["--no-o2", "a.cpp"])).stdout;
        let files = folder.in_known_checkout("testdata/p1379").read_dir().unwrap();
        let cases = files.flatten().filter(|f| f.path().extension() == Some("in".as_ref())).count();
        let tally = format!("0/{cases} cases, {cases} RE,");
        assert_mentions(&output, &["a missing return", "line 3: int talk()", &tally]);
        assert_mentions(&output, &["expected:\n       1\n"]);
        assert_eq!((output.matches("input:").count(), output.matches(".in  ").count()), (1, cases));
        assert!(output.lines().count() <= cases + 26 && !output.contains("--format"), "{output}");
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
fn a_missing_return_is_shown_as_a_warning_only_after_a_crash_and_with_no_sanitizer() {
    if has("gcc") {
        let folder = with_sample();
        folder
            .write_shell_program("cc", r#"case "$*" in *-fsanitize*) exit 1; esac; exec gcc "$@""#);
        for (compiler, ending, verdict, is_shown) in [
            ("./cc", "abort();", "RE", true),
            ("./cc", "", "WA", false),
            ("gcc", "abort();", "RE", false),
        ] {
            let start = "#include <stdlib.h>\nint f(void) { int unused; }\n";
            folder.write("a.c", &format!("{start}int main(void) {{ {ending} }}"));
            let outcome = run(check_command(&folder, &["a.c"]).env("CC", compiler));
            let output = assert_verdict(outcome, verdict, &[]);
            assert_eq!(output.contains("main.c:2:"), is_shown, "{output}");
            assert!(!output.contains("unused"), "{output}");
        }
    }
}

#[test]
fn global_arrays_that_cannot_be_linked_are_named() {
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) && has_gcc("gcc") {
        let text = "static volatile int a[876543211], b[876543211];\nint main(void) { return a[0] + b[0]; }";
        assert_verdict(check_source("a.c", text, &[]), "CE", &["global arrays are over 2 GB"]);
        let text = "#include <cstdio>\nint a[876543211], b[876543211];
            int main() { int n = getchar(); return a[n] + b[n]; }";
        let words = ["relocation", "global arrays are over 2 GB"];
        assert_verdict(check_source("a.cpp", text, &[]), "CE", &words);
    }
}

#[test]
fn an_ambiguous_name_is_shown_with_its_rival_and_without_the_warnings() {
    if has_gcc("g++") {
        let text = "#include <iterator>\nusing namespace std;\nint next[9];
            void f() { int unused; }\nint main() { return next[0]; }";
        let output = assert_verdict(check_source("a.cpp", text, &[]), "CE", &["std::next"]);
        assert!(!output.contains("unused"), "{output}");
    }
}

#[test]
fn the_first_failure_is_shown_in_full_before_the_next_case_runs() {
    let folder = with_sample();
    folder.write("cases/then.in", "123804765\n");
    folder.write("cases/then.out", "0\n");
    folder.write_shell_program("a.out", r#"grep -q actual: "$HERE/rows" && echo 0"#);
    let mut script = check_command(&folder, &["a.out"]);
    script.stdout(std::fs::File::create(folder.path.join("rows")).unwrap()).status().unwrap();
    assert_mentions(&folder.read("rows"), &["1/2 cases, 1 RE,"]);
}

#[test]
fn a_pass_costs_one_compile_and_keeps_its_verdict_beside_a_note() {
    if has_gcc("gcc") {
        let folder = with_sample();
        folder.write_shell_program("cc", r#"echo "$*" >> "$HERE/compiles"; exec gcc "$@""#);
        let text = "#include <stdio.h>\nint main(int n, char **a) {\n  printf(\"%d\", 4 + 0 * (n << 40));\n}";
        folder.write("a.c", text);
        let check_with = |flags| {
            let mut command = check_command(&folder, &["a.c"]);
            run(command.env("CC", "./cc").env("CFLAGS", flags))
        };
        assert!(!assert_verdict(check_with(""), "AC", &[]).contains("     note:"));
        assert_eq!(folder.read("compiles").matches("main.c").count(), 1);
        assert_verdict(
            check_with("-fsanitize=undefined"),
            "AC",
            &["shift exponent", "line 3: printf"],
        );
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_main_that_java_cannot_find_is_named_and_nothing_else_is() {
    if has("javac") {
        let remedy = |remedy| format!("the judge runs `java Main`, as Luogu does, so {remedy}");
        let not_public =
            "the file is saved as Main.java, as on Luogu, so its public class must be Main";
        let signature = remedy("Main needs public static void main(String[] args)");
        for (class, method, verdict, note) in [
            (
                "package a; public class Main",
                "static void main",
                "RE",
                remedy("remove the package line"),
            ),
            (
                "class Puzzle",
                "static void main",
                "RE",
                remedy("the class that has main must be named Main"),
            ),
            ("public class Puzzle", "static void main", "CE", not_public.into()),
            ("public class Main", "void main", "RE", signature.clone()),
            ("public class Main", "static void Main", "RE", signature),
        ] {
            let folder = with_sample();
            folder.write("a.java", &format!("{class} {{ public {method}(String[] a) {{}} }}"));
            let outcome = check(&folder, &["a.java"]);
            assert_eq!(notes(&assert_verdict(outcome, verdict, &[])), [note]);
        }
    }
}
