//! The notes on input that was not read, and on files.

use super::*;

const UNREAD: &str = "it ended without reading its input";
const NO_FILES: &str = "This judge uses only stdin and stdout";
const NO_FREOPEN: &str = ",\nso remove the freopen, or put it under #ifndef ONLINE_JUDGE";

/// On a C program that does `start` and then prints 7.
fn notes_after(folder: &Folder, start: &str) -> Vec<String> {
    let main = format!("int main(void) {{\nint n;\n{start}\nputs(\"7\");\n}}");
    folder.write("a.c", &format!("#include <stdio.h>\n{main}"));
    notes(&check(folder, &["a.c"]).stdout)
}

#[test]
fn a_file_is_mentioned_only_if_the_source_can_open_one_and_the_advice_comes_once() {
    if has("gcc") {
        let folder = with_sample();
        let reopen = r#"freopen("in", "r", stdin);"#;
        let may_read =
            |name| format!("{UNREAD}.\nIt may be reading a file, as its source has `{name}`");
        let wrote = "On sample.in, it printed nothing, but wrote the file out";
        for (start, note) in [
            (format!("// {reopen}\n#ifndef ONLINE_JUDGE\n{reopen}\n#endif"), UNREAD.into()),
            (reopen.into(), format!("{}.\n{NO_FILES}{NO_FREOPEN}", may_read("freopen"))),
            (r#"fopen("in", "r");"#.into(), format!("{}.\n{NO_FILES}", may_read("fopen"))),
            (
                format!(r#"{reopen} freopen("out", "w", stdout);"#),
                format!("{UNREAD}.\n{wrote}.\n{NO_FILES}{NO_FREOPEN}"),
            ),
        ] {
            assert_eq!(notes_after(&folder, &start), [note]);
        }
    }
}

#[test]
fn a_scanf_that_matches_nothing_is_not_said_to_read_nothing() {
    if has("gcc") {
        let folder = with_sample();
        folder.write("cases/sample.in", "x23184765\n");
        assert_eq!(notes_after(&folder, r#"scanf("%d", &n);"#), [""; 0]);
    }
}

#[test]
fn a_crash_before_reading_is_told_beside_the_sanitizers_line() {
    if has("gcc") {
        let text = r#"#include <stdio.h>
            const char *moves[] = {"u", "d", "l", "r"};
            int a[9];
            int main(int n, char **v) {
                a[n << 28] = 1;
                return getchar() + a[0];
            }"#;
        let output = assert_verdict(check_source("a.c", text, &[]), "RE", &["line 5: a[n << 28]"]);
        assert_eq!(notes(&output)[0], "it failed before it read any input");
    }
}

#[test]
fn an_answer_in_a_file_is_named() {
    let body = r#"std::io::stdin().lines().next(); std::fs::write("out.txt", "4").unwrap()"#;
    let wrote = "on sample.in, it printed nothing, but wrote the file out.txt";
    let output = assert_verdict(check_rust(body, &[]), "WA", &[]);
    assert_eq!(notes(&output), [format!("{wrote}.\n{NO_FILES}")]);
}

#[test]
fn a_wrapper_that_misses_a_file_learns_where_it_ran() {
    let empty_folder = "it ran in an empty folder, as on a judge, with none of your files.\n\
        It can name one that lies beside it as \"$(dirname \"$0\")/NAME\"";
    for (body, told) in [
        ("exec ./solver", &["it failed before it read any input", empty_folder][..]),
        ("cat > in.txt; ./solver < in.txt", &[empty_folder]),
        ("cat > in.txt; LC_ALL=C cat table.txt", &[empty_folder]),
        ("cat > in.txt; echo 'path not found' >&2; exit 1", &[]),
    ] {
        assert_eq!(notes(&assert_verdict(check_shell(body, &[]), "RE", &[])), told, "{body}");
    }
}
