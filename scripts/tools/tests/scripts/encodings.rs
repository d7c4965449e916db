//! Sources that are not saved as UTF-8.

use super::*;

/// 广度 as GBK, which is no UTF-8.
const GBK: &[u8] = b"\xb9\xe3\xb6\xc8";
/// 成功 as Big5. Its last byte is a backslash.
const BIG5: &[u8] = b"\xa6\xa8\xa5\\";

/// Each `@` of `text` is saved as `word`.
fn with_source(name: &str, text: &str, word: &[u8]) -> Folder {
    let folder = with_sample();
    let parts: Vec<_> = text.split('@').map(str::as_bytes).collect();
    std::fs::write(folder.path.join(name), parts.join(word)).unwrap();
    folder
}

fn check_with_gbk(name: &str, text: &str) -> Outcome {
    let folder = with_source(name, text, GBK);
    // Java needs a UTF-8 locale to find this folder.
    run(check_command(&folder, &[name]).env("LC_ALL", "C.UTF-8"))
}

#[test]
fn python_that_names_its_encoding_is_run_as_it_was_saved() {
    if has("python3") {
        let rest = "# @\nprint(4 if '@' == '\\u5e7f\\u5ea6' else 5)\n";
        for start in ["# coding: gbk\n", "#!/usr/bin/python3\r\n# -*- coding=cp936 -*-\r\n"] {
            assert_verdict(check_with_gbk("a.py", &format!("{start}{rest}")), "AC", &[]);
        }
        let misnamed = check_with_gbk("a.py", &format!("# coding: ascii\n{rest}"));
        assert_verdict(misnamed, "CE", &["byte 0xb9"]);
    }
}

#[test]
fn a_comment_in_gbk_does_no_harm_in_any_other_source() {
    let c = "// coding: gbk @\n#include <stdio.h>\nint main(void) { puts(\"4\"); }";
    let java = "// coding: gbk @
        class Main { public static void main(String[] a) { System.out.println(4); } }";
    for (tool, name, text) in [
        ("gcc", "a.c", c),
        ("g++", "a.cpp", c),
        ("javac", "a.java", java),
        ("python3", "a.py", "# @\nprint(4)"),
        ("python3", "a.py", "import sys\n# coding: gbk @\nprint(4)"),
    ] {
        if has(tool) {
            assert_verdict(check_with_gbk(name, text), "AC", &[]);
        }
    }
}

#[test]
fn only_a_real_backslash_joins_the_next_line_to_a_comment() {
    let text = "#include <stdio.h>
        int main(void) {
            int moves = 0; // @
            moves = 4;
            printf(\"%d\", moves);
        }";
    for (tool, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if has(tool) {
            assert_verdict(check(&with_source(name, text, BIG5), &[name]), "AC", &[]);
        }
    }
    if has("gcc") {
        assert_verdict(check_with_gbk("a.c", &text.replace('@', r"@\")), "WA", &["got 0"]);
    }
}

#[test]
fn the_users_charset_flags_change_no_verdict() {
    let text = "// @\n#include <stdio.h>\nint main(void) { puts(*\"@\" ? \"4\" : \"5\"); }";
    for (compiler, variable, name) in
        [("gcc", "CC", "a.c"), ("g++", "CXX", "a.cpp"), ("clang++", "CXX", "a.cpp")]
    {
        if has(compiler) {
            let folder = with_source(name, text, GBK);
            let mut command = check_command(&folder, &[name]);
            let flags = "-finput-charset=gbk -fexec-charset=gbk";
            command.env(variable, compiler).env("CFLAGS", flags).env("CXXFLAGS", flags);
            assert_verdict(run(&mut command), "AC", &[]);
        }
    }
}

#[test]
fn a_compile_error_that_quotes_replaced_text_says_so_beside_its_other_causes() {
    if has("javac") {
        let folder = with_source("a.java", "public class Puzzle {\nint n = \"@\";\n}", GBK);
        // Left alone, javac would write `?` in this locale. Nor can Java then find our own TMPDIR.
        let outcome =
            run(check_command(&folder, &["a.java"]).env("LC_ALL", "C").env_remove("TMPDIR"));
        let causes = ["\u{fffd}\";", "note: the source is not UTF-8", "class must be Main"];
        assert_verdict(outcome, "CE", &causes);
    }
}

#[test]
fn a_source_in_utf_8_is_not_told_that_it_is_not() {
    if has("python3") {
        for (word, is_told) in [(GBK, true), ("\u{fffd}".as_bytes(), false)] {
            let outcome = check(&with_source("a.py", "@ = 4", word), &["a.py"]);
            let output = assert_verdict(outcome, "CE", &["\u{fffd}"]);
            assert_eq!(output.contains("is not UTF-8"), is_told, "{output}");
        }
    }
}
