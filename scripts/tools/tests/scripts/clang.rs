//! Under Clang, a source gets the verdict that GCC 15 gives it, or none.

use super::*;

const NO_STAND_IN: &str = "this compiler cannot stand in for Luogu's here, which may take this or \
    refuse it.\nFor a verdict, name a GCC, as in ";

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

fn check_with_clang(Snippet { file, global, local }: &Snippet, more: &[&str]) -> Outcome {
    let folder = with_sample();
    let start = format!("#include <math.h>\n#include <stdio.h>\nconst int N = 9;\n{global}");
    let main = format!("int main(void) {{\nint n = getchar();\n{local}\nputs(\"4\");\n}}");
    folder.write(file, &format!("{start}\n{main}"));
    run(check_command(&folder, &[file]).args(more).env("CC", "clang").env("CXX", "clang++"))
}

#[test]
#[ignore = "slow; CI runs it"]
fn where_its_words_do_not_tell_there_is_no_verdict() {
    if !has("clang") {
        return;
    }
    for snippet in [
        cpp("", "int queue[n] = {0};"),
        cpp("", "int queue[] = {pow(10, n)};"),
        cpp("int queue[] = {1e9};", ""),
        c("", "struct Node { int queue[N]; };"),
        c("", "struct Node { int queue[n]; };"),
        c("struct Node { int queue[N]; };", ""),
        c("enum { queue = N };", ""),
        c("struct Node { int queue : N; };", ""),
        c("", "switch (n) { case N: break; } // queue"),
        c("", "char *queue(void) { return 0; }\nchar *first = queue();"),
    ] {
        let output = assert_verdict(check_with_clang(&snippet, &[]), "ERR", &["error: ", "queue"]);
        let example = if snippet.file == "a.c" { "CC=gcc-15" } else { "CXX=g++-15" };
        assert_eq!(notes(&output), [format!("{NO_STAND_IN}{example}")]);
    }
    let class = check_with_clang(&cpp("", "int a[n] = {0};"), &["ida-manhattan"]).stdout;
    assert!(class.ends_with("1 of 2 programs passed; not a.cpp\n1 passed, 1 failed\n"), "{class}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn what_gcc_surely_refuses_is_ce_and_is_shown_once() {
    if !has("clang") {
        return;
    }
    for snippet in [
        c("int queue[N];", ""),
        c("int (*queue)[N];", ""),
        c("int copy = N;", "static int queue[N];"),
        c("", "int queue[N] = {0};"),
        c("", "int queue[n] = {0};"),
        c("", "enum { queue = n };"),
        c("int a[(int) (1e6 + 5)];", "int queue[n] = {0};"),
        cpp("char queue[] = {300};", ""),
    ] {
        let output = assert_verdict(check_with_clang(&snippet, &[]), "CE", &["queue"]);
        assert_eq!(output.matches("error: ").count(), 1, "{output}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_doubt_hides_no_sure_error() {
    if !has("clang") {
        return;
    }
    for snippet in [
        c("enum { M = N };\nint queue[N];", ""),
        c("int queue[N];", "int nested(void) { return 0; }"),
        c("void unclosed(void) {", ""),
        cpp("", "int a[n] = {0}; b = 1;"),
        cpp("#pragma GCC optimize(2)", "int a[n] = {0};"),
        cpp("int undefined();", "int a[] = {pow(10, n), undefined()};"),
    ] {
        assert_verdict(check_with_clang(&snippet, &[]), "CE", &["error: "]);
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
