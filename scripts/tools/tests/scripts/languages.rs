//! Sources in each language, built as on Luogu.

use super::*;

const CPP: &str = "#include <cstdio>\nint main() { std::puts(\"4\"); }";
const JAVA: &str = r#"// 八数码
public class Main { public static void main(String[] a) { BODY; System.out.println(4); } }"#;

#[test]
fn a_source_is_alone_as_on_a_judge() {
    let folder = with_sample();
    folder.write("helper.rs", "pub const ANSWER: u8 = 4;");
    folder.write("a.rs", r#"mod helper; fn main() { println!("{}", helper::ANSWER) }"#);
    assert_verdict(check(&folder, &["a.rs"]), "CE", &["helper"]);
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = with_sample();
    for (file, variable) in [("a.rs", "RUSTC"), ("a.c", "CC"), ("a.cpp", "CXX"), ("a.py", "PYTHON")]
    {
        folder.write(file, "");
        let outcome = run(check_command(&folder, &[file]).env(variable, "absent-compiler"));
        assert_mentions(&outcome.refusal(2), &["absent-compiler"]);
        folder.assert_no_temporary_file();
    }
}

#[test]
fn c_links_the_maths_library() {
    if has("gcc") {
        let text = r#"#include <math.h>
            #include <stdio.h>
            int main(void) { volatile double new = 16; printf("%.0f\n", sqrt(new)); }"#;
        assert_verdict(check_source("a.c", text, &[]), "AC", &[]);
    }
}

#[test]
fn c_that_gcc_15_refuses_does_not_compile() {
    if has_gcc("gcc") {
        for (mistake, words) in [
            ("int main(void) { int a[1]; memset(a, 0, 4); }", "implicit"),
            ("int main(void) { long a; int *p = &a; }", "incompatible"),
            ("int main(void) { int *p = 1; }", "int-conversion"),
            ("int a[1];\nint main(int c, char **v) { int *p = c ? a : 1; }", "c ? a : 1"),
            ("int a[1];\nint main(int c, char **v) { int *p = c ? a : v; }", "c ? a : v"),
            ("main(void) {}", "implicit-int"),
            ("int main(void) { return; }", "return;"),
            ("void f(void) { return 1; }\nint main(void) {}", "return 1;"),
            ("int f(a);\nint main(void) {}", "int f(a);"),
        ] {
            assert_verdict(check_source("a.c", mistake, &[]), "CE", &["error: ", words]);
        }
        let falls_off = "#include <stdio.h>\nint f(void) { puts(\"4\"); }\nint main(void) { f(); }";
        assert_verdict(check_source("a.c", falls_off, &[]), "AC", &[]);
    }
}

#[test]
fn flags_for_the_look_of_messages_change_no_verdict() {
    if has_gcc("gcc") {
        let folder = with_sample();
        folder.write("a.c", "int main(void) { return; }");
        for flags in ["-fdiagnostics-color=always", "-fmessage-length=30"] {
            let outcome = run(check_command(&folder, &["a.c"]).env("CFLAGS", flags));
            assert_verdict(outcome, "CE", &["with no value, in function returning non-void"]);
        }
        folder.write("a.cpp", "typo");
        let mut command = check_command(&folder, &["a.cpp"]);
        command.env("CXXFLAGS", "-fdiagnostics-color=always");
        assert_verdict(run(&mut command), "CE", &["main.cpp:1:1: error: "]);
    }
}

#[test]
fn contest_habits_in_cpp_are_accepted() {
    if has("g++") {
        let text = r#"#include <cstdio>
            bool seen[876543211];
            int main() {
            #ifndef ONLINE_JUDGE
                freopen("out.txt", "w", stdout);
            #endif
                int board;
                if (scanf("%d", &board) == 1) seen[board] = true;
                printf("%d\n", 3 + seen[283104765]);
            }"#;
        assert_verdict(check_source("a.cpp", text, &[]), "AC", &[]);
    }
}

#[test]
fn a_request_for_optimisation_is_ce_in_luogus_format_alone() {
    if has("g++") {
        let remedy = "remove it, and turn on O2 there. For another judge, give its --format";
        for (file, start, what) in [
            ("a.cpp", "#pragma GCC optimize(2)", "#pragma GCC optimize"),
            ("a.cpp", r#"#pragma GCC optimize ("O3")"#, "#pragma GCC optimize"),
            ("a.c", r#"_Pragma("GCC optimize(2)")"#, "#pragma GCC optimize"),
            ("a.cpp", "#define FAST __attribute__((optimize(3)))\nFAST", "the optimize attribute"),
        ] {
            let text = format!("#include <stdio.h>\n{start}\nint main(void) {{ puts(\"4\"); }}");
            let row = format!("compile error: Luogu refuses {what}\n");
            assert_eq!(
                notes(&assert_verdict(check_source(file, &text, &[]), "CE", &[&row])),
                [remedy]
            );
            assert_verdict(check_source(file, &text, &["--format", "p1379"]), "CE", &[&row]);
            let elsewhere = check_source(file, &text, &["--format", "acwing"]);
            assert_eq!(notes(&assert_verdict(elsewhere, "AC", &[])), [""; 0]);
        }
        let unseen = "// #pragma GCC optimize(2)\n#define FAST __attribute__((optimize(3)))\n\
            #ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif\n";
        let folder = with_sample();
        folder.write("a.cpp", &format!("{unseen}{CPP}"));
        for flags in ["", "-g3"] {
            let outcome = run(check_command(&folder, &["a.cpp"]).env("CXXFLAGS", flags));
            assert_verdict(outcome, "AC", &[]);
        }

        folder.write("a.cpp", &format!("#ifdef LOCAL\n#pragma GCC optimize(2)\n#endif\n{CPP}"));
        for (flags, verdict) in [("", "AC"), ("-DLOCAL", "CE")] {
            let outcome = run(check_command(&folder, &["a.cpp"]).env("CXXFLAGS", flags));
            assert_verdict(outcome, verdict, &[]);
        }
    }
}

#[test]
fn a_source_marked_executable_is_still_compiled() {
    if has("g++") {
        let folder = with_sample();
        folder.write_executable("A.CC", CPP);
        assert_verdict(check(&folder, &["A.CC"]), "AC", &[]);
        folder.write_shell_program("A.CC", "echo 4");
        assert_mentions(&check(&folder, &["A.CC"]).stdout, &["main.cpp:1:2: error"]);
    }
}

#[test]
fn cxxflags_choose_a_standard_or_a_sanitizer() {
    if has_gcc("g++") {
        let folder = with_sample();
        folder.write("a.cpp", &format!("static_assert(__cplusplus > 201703, \"\");\n{CPP}"));
        assert_verdict(check(&folder, &["a.cpp"]), "CE", &["CXXFLAGS=-std=c++20"]);
        assert!(!assert_verdict(check_source("a.cpp", "", &[]), "CE", &["main"]).contains("note:"));
        let mut command = check_command(&folder, &["a.cpp"]);
        command.env("CXXFLAGS", "-std=c++20 -fsanitize=address");
        assert_verdict(run(&mut command), "AC", &[]);
    }
}

#[test]
fn python_is_judged_as_python_whatever_its_run_bit_and_first_line() {
    if has("python3") {
        assert_verdict(check_source("a.py", "print(4)", &[]), "AC", &[]);
        assert_verdict(check_source("a.py", "print 4", &[]), "CE", &["SyntaxError"]);
        let folder = with_sample();
        for (text, verdict) in [
            ("print(4)", "AC"),
            ("#!/usr/bin/python3\r\nprint(4)\r\n", "AC"),
            ("#!/absent/python\nprint(4)", "AC"),
            ("#!/usr/bin/env absent-python\nprint(4)", "AC"),
            ("#!/usr/bin/env python3\nprint 4", "CE"),
            ("#!/bin/sh\necho 4", "CE"),
        ] {
            folder.write_executable("a.py", text);
            assert_verdict(check(&folder, &["a.py"]), verdict, &[]);
        }
        let outcome = run(check_command(&folder, &["a.py"]).env("PYTHON", "absent-python"));
        assert_mentions(&outcome.refusal(2), &["absent-python"]);
    }
}

#[test]
fn a_python_shim_is_asked_once_in_the_users_folder() {
    if has("python3") {
        let folder = with_sample();
        let real = run(folder.command("python3").args(["-c", "import sys; print(sys.executable)"]));
        let shim = r#"pwd -P >> "$HERE/asked"; exec "$REAL" "$@""#;
        folder.write_shell_program("bin/python3", shim);
        folder.write_shell_program("my pypy", &format!("echo pypy >> asked; {shim}"));
        folder.write("a.py", "print(4)");
        folder.write_executable("runs-itself", "#!/usr/bin/env python3\nprint(4)");
        let here = format!("{}\n", folder.path.canonicalize().unwrap().display());
        for (program, python, asked) in [
            ("a.py", "", here.clone()),
            ("runs-itself", "", here.clone()),
            ("a.py", "./my pypy", format!("pypy\n{here}")),
        ] {
            folder.write("asked", "");
            let mut command = check_command(&folder, &[program, program]);
            command.env("PATH", folder.search_path()).env("PYTHON", python);
            run(command.env("REAL", real.stdout.trim())).success();
            assert_eq!(folder.read("asked"), asked);
        }
    }
}

#[test]
fn java_is_charged_for_what_it_keeps() {
    if has("javac") {
        let garbage = "for (int i = 0; i < 4000; i++) a = new String[1 << 16]";
        let hoard = "java.util.Arrays.fill(new byte[200 << 20], (byte) 1)";
        for (body, verdict) in [(garbage, "AC"), (hoard, "MLE")] {
            let folder = with_sample();
            folder.write("Attempt.java", &JAVA.replace("BODY", body));
            let mut command = check_command(&folder, &["Attempt.java"]);
            command.env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
            assert_verdict(run(command.env("_JAVA_OPTIONS", "-XX:+UseG1GC")), verdict, &[]);
        }
    }
}

#[test]
fn the_users_options_for_javac_are_hidden() {
    if has("javac") {
        let folder = with_sample();
        // Java 8 lacks this method, and `javac --version` too, so it skips the test.
        folder.write("a.java", &JAVA.replace("BODY", "java.util.List.of()"));
        let mut command = check_command(&folder, &["a.java"]);
        command.env("JDK_JAVAC_OPTIONS", "--release 8");
        assert_verdict(run(&mut command), "AC", &[]);
    }
}
