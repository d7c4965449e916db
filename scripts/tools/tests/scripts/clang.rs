//! Under Clang, a source is judged or gets no verdict. It is CE only if no compiler could mend that.

use super::*;

const NOT_LUOGUS: &str = "Clang is not Luogu's compiler. If the error is a plain mistake, mend it.";

struct Snippet {
    file: &'static str,
    global: &'static str,
    local: &'static str,
}

const fn c(global: &'static str, local: &'static str) -> Snippet {
    Snippet { file: "a.c", global, local }
}

const fn cpp(global: &'static str, local: &'static str) -> Snippet {
    Snippet { file: "a.cpp", global, local }
}

fn folder_with(Snippet { file, global, local }: &Snippet) -> Folder {
    let folder = with_sample();
    let start = format!("#include <math.h>\n#include <stdio.h>\nconst int N = 9;\n{global}");
    let main = format!("int main(void) {{\nint n = getchar();\n{local}\nputs(\"4\");\n}}");
    folder.write(file, &format!("{start}\n{main}"));
    folder
}

fn check_with_clang(snippet: &Snippet, more: &[&str]) -> Outcome {
    let folder = folder_with(snippet);
    let mut command = check_command(&folder, &[snippet.file]);
    run(command.args(more).env("CC", "clang").env("CXX", "clang++"))
}

/// Gives back the output.
#[track_caller]
fn assert_no_verdict(outcome: Outcome, mentions: &[&str]) -> String {
    let output = assert_verdict(outcome, "ERR", mentions);
    let [note] = &notes(&output)[..] else { panic!("not one note: {output}") };
    assert_mentions(note, &[NOT_LUOGUS, "brew install gcc", "CC=gcc-N CXX=g++-N"]);
    output
}

#[test]
#[ignore = "slow; CI runs it"]
fn what_clang_refuses_gets_its_log_and_no_verdict() {
    if !has("clang") {
        return;
    }
    for snippet in [
        cpp("", "queue = 1;"),
        cpp("int queue();", "n = queue();"),
        cpp("", "int queue[n] = {0};"),
        c("", "queue = 1;"),
        c("", "int queue[n] = {0};"),
        c("", "struct Node { int queue[n]; };"),
        c("", "char *queue(void) { return 0; }\nchar *first = queue();"),
    ] {
        assert_no_verdict(check_with_clang(&snippet, &[]), &["error: ", "queue"]);
    }
    let huge = c("char seen[876543211] = {1};", "");
    assert_no_verdict(check_with_clang(&huge, &[]), &["limit of 256 MB for a file"]);
    let class = check_with_clang(&cpp("", "int a[n] = {0};"), &["ida-manhattan"]).stdout;
    assert!(class.ends_with("1 of 2 programs passed; not a.cpp\n1 passed, 1 failed\n"), "{class}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_habit_that_needs_gccs_library_is_not_ce() {
    if !has("clang") || !has_gcc("g++") {
        return;
    }
    const UNMARKED: &str = "#include <algorithm>
        struct Node { int f; bool operator<(const Node& o) { return f < o.f; } } nodes[2];";
    for snippet in [
        cpp(UNMARKED, "std::sort(nodes, nodes + 2);"),
        cpp("#include <algorithm>", "n = std::__gcd(n, 6);"),
        cpp("#include <ext/pb_ds/assoc_container.hpp>", ""),
    ] {
        let folder = folder_with(&snippet);
        let mut command = check_command(&folder, &["a.cpp"]);
        assert_verdict(run(&mut command), "AC", &[]);
        let Outcome { stdout, .. } =
            run(command.env("CXX", "clang++").env("CXXFLAGS", "-stdlib=libc++"));
        // Some releases of libc++ take one habit or another.
        assert!(stdout.starts_with("AC ") || stdout.contains(NOT_LUOGUS), "{stdout}");
    }
}

#[test]
fn a_compiler_is_known_by_what_it_is_and_not_by_its_name() {
    if !has("clang") || !has_gcc("g++") {
        return;
    }
    let folder = folder_with(&cpp("", "typo = 1;"));
    folder.write_shell_program("bin/g++", r#"exec clang++ "$@""#);
    let mut command = check_command(&folder, &["a.cpp"]);
    assert_no_verdict(run(command.env("PATH", folder.search_path())), &["typo"]);
    let gccs_flag = "-fconcepts-diagnostics-depth=2";
    let refusal = run(command.env("CXXFLAGS", gccs_flag)).refusal(2);
    assert_mentions(&refusal, &["trivial program", &format!("unknown argument: '{gccs_flag}'")]);

    folder.write_shell_program("clang++", r#"exec g++ "$@""#);
    let outcome = run(check_command(&folder, &["a.cpp"]).env("CXX", "./clang++"));
    assert_eq!(notes(&assert_verdict(outcome, "CE", &["typo"])), [""; 0]);
}

#[test]
fn clang_is_known_whatever_flags_follow_its_name() {
    if has("clang") {
        for (snippet, variable, compiler) in [
            (cpp("", "int a[n] = {0};"), "CXX", "clang++ -std=c++17"),
            (c("", "int a[n] = {0};"), "CC", "clang -std=c11 -Werror -lm"),
        ] {
            let folder = folder_with(&snippet);
            let outcome = run(check_command(&folder, &[snippet.file]).env(variable, compiler));
            assert_no_verdict(outcome, &["variable-sized"]);
        }
    }
}

#[test]
fn a_pass_under_clang_gets_one_note_for_the_run_above_the_last_line() {
    if !has("clang") || !has_gcc("gcc") {
        return;
    }
    let folder = folder_with(&c("", ""));
    folder.write("b.cpp", &folder.read("a.c"));
    folder.write("wrong.c", "#include <stdio.h>\nint main(void) { puts(\"moves: 4\"); }");
    for (cc, cxx, programs, languages) in [
        ("clang", "clang++", "a.c b.cpp a.c", Some("C and C++")),
        ("gcc", "clang++", "a.c b.cpp", Some("C++")),
        ("clang", "g++", "wrong.c b.cpp", None),
        ("gcc", "clang++", "a.c", None),
    ] {
        let mut command = check_command(&folder, &[]);
        let output = run(command.args(programs.split(' ')).env("CC", cc).env("CXX", cxx)).stdout;
        assert_eq!(output.matches("Clang").count(), languages.iter().count(), "{output}");
        if let Some(names) = languages {
            let note = format!("\nnote: Clang built the {names}; Luogu's GCC may differ");
            assert!(output.contains(&note) && output.ends_with(" passed, 0 failed\n"), "{output}");
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn what_clang_builds_and_gcc_may_refuse_never_runs_and_is_shown_once() {
    if !has("clang") {
        return;
    }
    for snippet in [
        cpp("char queue[] = {300};", ""),
        cpp("int queue[] = {1e9};", ""),
        cpp("", "int queue[] = {pow(10, n)};"),
        c("int queue[N];", ""),
        c("int (*queue)[N];", ""),
        c("int copy = N;", "static int queue[N];"),
        c("", "int queue[N] = {0};"),
        c("", "struct Node { int queue[N]; };"),
        c("struct Node { int queue[N]; };", ""),
        c("enum { queue = N };", ""),
        c("struct Node { int queue : N; };", ""),
        c("", "switch (n) { case N: break; } // queue"),
        c("int queue[1];", "int *first = n ? queue : 1;"),
    ] {
        let output = assert_no_verdict(check_with_clang(&snippet, &[]), &["queue"]);
        assert_eq!(output.matches("error: ").count(), 1, "{output}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn luogus_refusal_of_a_pragma_is_ce_whatever_clang_makes_of_the_rest() {
    if !has("clang") {
        return;
    }
    for snippet in [
        cpp("#pragma GCC optimize(2)", ""),
        cpp("#pragma GCC optimize(2)", "int a[n] = {0};"),
        cpp("#include <only/in/gcc.hpp>\n#pragma GCC optimize(2)", ""),
    ] {
        assert_verdict(check_with_clang(&snippet, &[]), "CE", &["Luogu refuses #pragma"]);
    }
    let folder = folder_with(&cpp("#pragma GCC optimize(2)", ""));
    let outcome = run(check_command(&folder, &["a.cpp"]).env("CXX", "clang++ -Werror"));
    assert_verdict(outcome, "CE", &["Luogu refuses #pragma"]);
    let unseen = cpp("#include <only/in/gcc.hpp>\n#if 0\n#pragma GCC optimize(2)\n#endif", "");
    assert_no_verdict(check_with_clang(&unseen, &[]), &["only/in/gcc.hpp"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_note_on_clang_hides_no_other() {
    if has("clang") {
        let newer = cpp("static_assert(__cplusplus > 201703, \"\");", "");
        assert_verdict(check_with_clang(&newer, &[]), "ERR", &[NOT_LUOGUS, "-std=c++20"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn what_gcc_surely_takes_is_judged() {
    if !has("clang") {
        return;
    }
    for snippet in [
        c("int copy = N, queue[(int) (1e6 + 5)]; // no variable length array", "int row[N];"),
        c("enum { M = (int) (1e6 + 5) };", ""),
        cpp("const double M = 1e6; int queue[N], seen[(int) M];", ""),
    ] {
        assert_verdict(check_with_clang(&snippet, &[]), "AC", &[]);
    }
}
