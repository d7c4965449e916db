//! Sources that are not saved as UTF-8.

use super::*;

/// 广度 as GBK, which is no UTF-8.
const GBK: &[u8] = b"\xb9\xe3\xb6\xc8";
/// 成功 as Big5. Its last byte is a backslash.
const BIG5: &[u8] = b"\xa6\xa8\xa5\\";

/// A full-width semicolon as GBK.
const SEMICOLON: &[u8] = b"\xa3\xbb";
/// ” as GBK.
const CLOSING_QUOTE: &[u8] = b"\xa1\xb1";
const REMEDIES: [&str; 2] = ["中文标点", "and save the source as UTF-8"];

/// Each `@` of `text` is saved as `word`.
fn with_source(name: &str, text: &str, word: &[u8]) -> Folder {
    let folder = with_sample();
    let parts: Vec<_> = text.split('@').map(str::as_bytes).collect();
    std::fs::write(folder.path.join(name), parts.join(word)).unwrap();
    folder
}

fn check_with_gbk(name: &str, text: &str) -> Outcome {
    check_with(name, text, GBK)
}

fn check_with(name: &str, text: &str, word: &[u8]) -> Outcome {
    check(&with_source(name, text, word), &[name])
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
fn c_and_cpp_reach_the_compiler_as_saved() {
    // 上, 下, 左 and 右, which would all be replaced alike.
    let (up_and_down, left_and_right) = (b"\xc9\xcf\", \"\xcf\xc2", b"\xd7\xf3 = 4; \xd3\xd2");
    for (tool, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if has_gcc(tool) {
            for (body, word, verdict) in [
                (r#"if (strcmp("@")) puts("4");"#, &up_and_down[..], "AC"),
                (r#"printf("%d", (int) strlen("@"));"#, GBK, "AC"),
                (r#"int @ = 4; puts("4");"#, left_and_right, "CE"),
                ("/*\n * @\n */ puts(\"4\");", BIG5, "AC"),
            ] {
                let headers = "#include <stdio.h>\n#include <string.h>";
                let text = format!("{headers}\nint main(void) {{ {body} }}");
                assert_verdict(check_with(name, &text, word), verdict, &[]);
            }
        }
    }
}

#[test]
fn a_prompt_in_gbk_is_wa_with_its_note() {
    if has("gcc") {
        let text = "#include <stdio.h>\nint main(void) { puts(\"@: 4\"); }";
        let output = assert_verdict(check_with_gbk("a.c", text), "WA", &[]);
        assert_mentions(&notes(&output).concat(), &["other text"]);
    }
}

#[test]
fn a_comment_that_may_end_in_a_backslash_gets_no_verdict_and_no_run() {
    let text = r#"#include <stdlib.h>
        int main(void) { // @

            return system("touch \"$HERE/ran\"");
        }"#;
    for (tool, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if has(tool) {
            let folder = with_source(name, text, BIG5);
            assert_verdict(
                check(&folder, &[name]),
                "ERR",
                &["line 2 ", "save the source as UTF-8"],
            );
            assert!(!folder.path.join("ran").exists());
            let folder = with_source(name, text, "成功".as_bytes());
            assert_verdict(check(&folder, &[name]), "WA", &[]);
            assert!(folder.path.join("ran").exists());
        }
    }
}

#[test]
fn the_users_charset_flags_hold() {
    let text = "#include <stdio.h>\nint main(void) { printf(\"%d\", L\"@\"[0] - 0x5e7f + 4); }";
    for (compiler, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if has_gcc(compiler) {
            let folder = with_source(name, text, GBK);
            assert_verdict(check(&folder, &[name]), "CE", &REMEDIES);
            let (mut command, flags) = (check_command(&folder, &[name]), "-finput-charset=gbk");
            assert_verdict(run(command.env("CFLAGS", flags).env("CXXFLAGS", flags)), "AC", &[]);
        }
    }
}

#[test]
fn java_and_python_get_no_verdict_on_code_that_would_be_changed() {
    let java = r#"class Main { // @
        public static void main(String[] a) { System.out.println("@".length() + 2); } }"#;
    for (tool, name, text) in
        [("javac", "a.java", java), ("python3", "a.py", "# @\nprint(len('@') + 2)")]
    {
        if has(tool) {
            assert_verdict(check_with(name, text, "广度".as_bytes()), "AC", &[]);
            let output = assert_verdict(check_with_gbk(name, text), "ERR", &REMEDIES);
            assert_mentions(&output, &["no verdict: the source is not UTF-8, and line 2 "]);
        }
    }
}

#[test]
fn an_unclosed_quote_stays_ce_and_gets_the_note_if_its_log_has_unreadable_text() {
    for (tool, name, text, is_told) in [
        ("gcc", "a.c", "int main(void) { puts(\"4@); }", true),
        ("gcc", "a.c", "char *a = \"4;\n// @", false),
        ("g++", "a.cpp", "char a = '4@;", true),
        ("javac", "a.java", "class Main { String s = \"4@; }", true),
        ("javac", "a.java", "class Main { char c = '4@; }", true),
        ("javac", "a.java", "class Main { String s = \"\"\"\n4@; }", true),
        ("javac", "a.java", "class Main { String s = \"4;\n// @\nString t = \"@\"; }", false),
        ("python3", "a.py", "print(\"4@)", true),
        ("python3", "a.py", "print(\"4)\n# @\nprint(\"5\")", false),
    ] {
        let is_here = if tool.starts_with('g') { has_gcc(tool) } else { has(tool) };
        if is_here {
            let output = assert_verdict(check_with(name, text, CLOSING_QUOTE), "CE", &[]);
            assert_eq!(notes(&output).len(), usize::from(is_told), "{output}");
            assert_eq!(REMEDIES.map(|words| output.contains(words)), [is_told; 2], "{output}");
        }
    }
}

#[test]
fn a_quote_that_only_seems_unclosed_gets_no_verdict() {
    if has("python3") {
        assert_verdict(check_with("a.py", "\nprint(\"@\")", BIG5), "ERR", &["line 2 "]);
        // The lexer does not look into the strings inside an f-string's braces.
        let compiles = "brace = f\"{'{'}\"\nprint(len('@') + 2)";
        assert_verdict(check_with_gbk("a.py", compiles), "ERR", &["line 2 "]);
    }
}

#[test]
fn only_an_error_on_a_character_gets_the_note_on_encodings() {
    for (compiler, verdict) in [("g++", "CE"), ("clang++", "ERR")] {
        let is_here = if verdict == "CE" { has_gcc(compiler) } else { has(compiler) };
        for (code, word, is_told) in [
            ("int a = 4@", SEMICOLON, true),
            ("const wchar_t *a = L\"@\";", GBK, true),
            // 梅 in GBK is also the UTF-8 of ÷.
            ("int @", b"\xc3\xb7; // \xc3\xb7\xb9\xe3", true),
            ("const char *a = \"4@;", CLOSING_QUOTE, true),
            ("const char *a = \"4;\n// @", GBK, false),
            ("int a = 4@", "；".as_bytes(), false),
            ("int a = 4; \\ // @", GBK, false),
            ("const char *a = \"@\", b = typo;", GBK, false),
            ("typedef double db; vector<db> a; // @", GBK, false),
        ] {
            if is_here {
                let folder = with_source("a.cpp", code, word);
                let outcome = run(check_command(&folder, &["a.cpp"]).env("CXX", compiler));
                let output = assert_verdict(outcome, verdict, &[]);
                assert_eq!(REMEDIES.map(|words| output.contains(words)), [is_told; 2], "{output}");
            }
        }
    }
}

#[test]
fn gcc_is_told_of_a_quote_that_half_a_character_may_have_escaped() {
    if has_gcc("gcc") {
        assert_verdict(check_with("a.c", "char *a = \"@\";", BIG5), "CE", &REMEDIES);
    }
}

#[test]
fn python_is_told_of_its_encoding_only_if_it_cannot_decode_the_source() {
    if has("python3") {
        let misnamed = check_with("a.py", "# coding: utf-8\nprint(4)@", SEMICOLON);
        assert_verdict(misnamed, "CE", &REMEDIES);
        let outcome = check_with_gbk("a.py", "# coding: gbk\nprint '@'");
        assert_eq!(notes(&assert_verdict(outcome, "CE", &["SyntaxError"])), [""; 0]);
    }
}

#[test]
fn a_comment_beside_an_error_in_java_is_not_blamed() {
    if has("javac") {
        let outcome = check_with_gbk("a.java", "public class Puzzle { // @\n}");
        let output = assert_verdict(outcome, "CE", &["// \u{fffd}", "class must be Main"]);
        assert_eq!(notes(&output).len(), 1, "{output}");
    }
}
