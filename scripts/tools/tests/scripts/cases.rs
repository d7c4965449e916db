//! Which cases a program is given, and in what form.

use super::*;

#[test]
fn a_missing_answer_or_an_empty_folder_fails() {
    let folder = Folder::new();
    folder.write_shell_program("a.out", "true");
    folder.write("cases/notes.txt", "");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &["no cases"]);
    folder.write("cases/1.in", "283104765\n");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &["1.in", "missing"]);
}

#[test]
fn own_cases_go_as_they_are_in_numeric_order() {
    let folder = Folder::new();
    for number in [10, 2, 1] {
        folder.write(&format!("cases/p{number}.in"), &format!("{number} x\r\n"));
        folder.write(&format!("cases/p{number}.out"), "4\t\n");
    }
    folder.write("cases/p3.ans", "4");
    folder.write("cases/secret/p4.in", "");
    folder.write_shell_program("a.out", r#"cat >> "$HERE/given"; echo 4"#);
    let output = check(&folder, &["--format", "aoj", "a.out"]).success();
    assert_mentions(&output, &["note: p3.ans has no .in file", "3 passed, 0 failed"]);
    assert_mentions(&output, &["note: the sub-folder secret is not used"]);
    assert_eq!(folder.read("given"), "1 x\r\n2 x\r\n10 x\r\n");
}

#[test]
fn no_verdict_rests_on_two_answers_that_differ() {
    let folder = with_sample();
    folder.write("cases/sample.ans", "5\n");
    let note = "note: sample.out and sample.ans differ; delete the one that is not the answer\n";
    for body in ["echo 4", "echo 5"] {
        folder.write_shell_program("a.out", body);
        assert_verdict(check(&folder, &["a.out"]), "ERR", &[note, "0/1 cases, 1 ERR\n"]);
    }
}

#[test]
fn a_blank_answer_passes_a_silent_program_only_on_a_count_of_zero() {
    let folder = with_sample();
    folder.write("cases/sample.out", "\n");
    folder.write_shell_program("a.out", "true");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &["sample.in  its answer is missing"]);
    folder.write("cases/sample.in", "0\n");
    assert_verdict(check(&folder, &["--format", "cases", "a.out"]), "AC", &[]);
}

#[test]
fn a_byte_order_mark_does_not_reach_the_program_but_line_ends_do() {
    let folder = with_sample();
    folder.write("cases/sample.in", "\u{feff}283104765\r\n");
    folder.write_shell_program("a.out", r#"cat >> "$HERE/given"; echo 5"#);
    assert_eq!(notes(&assert_verdict(check(&folder, &["a.out"]), "WA", &[])), [""; 0]);
    assert!(folder.read("given").starts_with("283104765\r\n"));
}

#[test]
fn an_input_in_utf_16_gets_no_verdict() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "grep -q 283104765 && echo 4");
    for text in ["\u{feff}283104765\r\n", "283104765\r\n"] {
        for in_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(in_order).collect();
            std::fs::write(folder.path.join("cases/sample.in"), bytes).unwrap();
            let output = assert_verdict(check(&folder, &["a.out"]), "ERR", &["is UTF-16"]);
            assert_eq!(notes(&output), [""; 0]);
        }
    }
}

#[test]
fn a_blank_input_gets_no_verdict() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "if grep -q 283104765; then echo 4; fi");
    for input in ["", " \r\n\t\n", "\u{feff}\r\n\x1a", "\u{a0}\u{3000}"] {
        for answer in ["4\n", ""] {
            folder.write("cases/sample.in", input);
            folder.write("cases/sample.out", answer);
            let cause = "sample.in  its input is missing: the .in file is blank";
            assert_verdict(check(&folder, &["a.out"]), "ERR", &[cause]);
        }
    }
}

#[test]
fn an_answer_with_stray_white_space_takes_the_clean_output_and_its_own() {
    let folder = with_sample();
    for (answer, output, verdict) in [
        (" 4\n", "4", "AC"),
        ("\r\n4\r\n", "4", "AC"),
        ("\u{feff} \n\n\t4\n\u{3000}7\n", "4\n7", "AC"),
        ("4\u{a0}\n", "4", "AC"),
        ("4\u{3000}", "4", "AC"),
        ("4\n\n7\n", "4\n7", "AC"),
        ("4\u{a0}\r\n \r\n\r\n7\r\n\u{a0}", "4\n7", "AC"),
        (" 4\n", " 4", "AC"),
        ("\n4\n", "\n4", "AC"),
        ("4\n\n7\n", "4\n\n7", "AC"),
        ("\n 4\n\n 7\n", "4\n\n7", "AC"),
        ("4\t\n\n7\t\n", "4\n\n7", "AC"),
        (" 4\t\n", " 4", "AC"),
        (" 4\n", "  4", "WA"),
        ("4\n", " 4", "WA"),
        ("4\n", "\n4", "WA"),
        ("4\n", "4\u{a0}", "WA"),
        ("4\n7\n", "4\n\n7", "WA"),
        ("4\n\n7\n", "4 7", "WA"),
    ] {
        folder.write("cases/sample.out", answer);
        folder.write_shell_program("a.out", &format!("echo '{output}'"));
        assert_verdict(check(&folder, &["a.out"]), verdict, &[]);
    }
    folder.write("cases/sample.out", "\n 4\u{a0}\n");
    folder.write("cases/sample.ans", "4\n");
    folder.write_shell_program("a.out", "echo 5");
    assert_verdict(check(&folder, &["a.out"]), "WA", &["expected 4, got 5"]);
}

#[test]
fn a_wrong_output_is_shown_against_the_reading_of_the_answer_that_it_follows_furthest() {
    let folder = with_sample();
    for (answer, output, reason, excerpts) in [
        ("4\n\n0\n\n4\n", "4\n\n0\n\n6", "on line 5", "expected:|4||0||4|actual:|4||0||6|"),
        ("4\n\n0\n\n4\n", "4\n\n6\n\n4", "on line 3", "expected:|4||0||4|actual:|4||6||4|"),
        ("4\n\n0\n\n4\n", "4\n0\n6", "on line 3", "expected:|4|0|4|actual:|4|0|6|"),
        (" 4\n\n 0\n", "4\n\n6", "on line 3", "expected:|4||0|actual:|4||6|"),
        // An output that has ended follows no blank line.
        ("4\n\n0\n", "4", "on line 2", "expected:|4|0|actual:|4|"),
        ("\n\n4\n", "", "expected 4, got nothing", "expected:|4|actual:||"),
        (" 4\n", "5", "expected 4, got 5", "expected:|4|actual:|5|"),
    ] {
        folder.write("cases/sample.out", answer);
        folder.write_shell_program("a.out", &format!("echo '{output}'"));
        let shown = assert_verdict(check(&folder, &["a.out"]), "WA", &[reason]);
        let lines: Vec<_> = shown.lines().map(str::trim).collect();
        assert_mentions(&lines.join("|"), &[excerpts]);
    }
}

#[test]
fn an_input_that_notepad_named_is_not_skipped() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "echo 4");
    for stray in ["a.out", "in.txt", "notes.txt", "old.in.bak", "folder.in.txt/a"] {
        folder.write(&format!("cases/{stray}"), "123804765\n");
    }
    // A copy of a case leaves nothing unjudged.
    for copy in ["283104765\n", "283104765", "\u{feff}283104765\r\n\r\n"] {
        folder.write("cases/sample.in.txt", copy);
        assert_verdict(check(&folder, &["a.out"]), "AC", &[]);
    }

    for name in ["2.in.txt", "3.IN.TXT", "sample.in.txt"] {
        folder.write(&format!("cases/{name}"), "123804765\n");
    }
    let Outcome { code, stdout, .. } = check(&folder, &["a.out"]);
    assert_mentions(&stdout, &["2.in.txt  rename it", "3.IN.TXT  rename it", "1/4 cases, 3 ERR"]);
    // To drop its .txt would overwrite a case.
    assert_mentions(&stdout, &["sample.in.txt  it differs from the .in file of its name"]);
    assert_eq!(code, Some(1));
}

#[test]
fn an_input_that_notepad_named_and_that_cannot_be_read_is_not_skipped() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "echo 4");
    // Links to nothing, since root may read any file.
    for name in ["cases/2.in.txt", "cases/sample.in.txt"] {
        std::os::unix::fs::symlink("gone", folder.path.join(name)).unwrap();
    }
    let rows = ["2.in.txt  cannot read it", "sample.in.txt  cannot read it", "1/3 cases, 2 ERR"];
    assert_mentions(&check(&folder, &["a.out"]).stdout, &rows);
}

#[test]
fn an_exit_status_is_blamed_after_an_output_that_matches_the_answer_as_saved() {
    let folder = with_sample();
    folder.write("cases/sample.out", " 4\n");
    folder.write_shell_program("a.out", "echo ' 4'; exit 3");
    let note = "the output is right, but then it exits with status 3";
    assert_verdict(check(&folder, &["a.out"]), "RE", &[note]);
}

#[test]
fn a_control_character_in_a_name_is_spelt_out() {
    let folder = Folder::new();
    for name in ["1.in", "1.out", "2.in", "3.out", "4.in", "4.out", "4.ans", "5/1.in"] {
        folder.write(&format!("cases/\x1b\n{name}"), name);
    }
    folder.write_shell_program("\x1b\na", "echo 4");
    let output = check(&folder, &["\x1b\na", "\x1b\na"]).stdout;
    assert!(!output.contains('\x1b'), "{output}");
    for name in ["1.in", "2.in", "3.out", "4.ans", "5 ", "a "] {
        assert_mentions(&output, &[&format!(r"\u{{1b}}\n{name}")]);
    }
}

#[test]
fn emptying_the_answers_does_not_pass() {
    let folder = with_sample();
    folder.write("cases/then.in", "283104765\n");
    folder.write("cases/then.out", "4\n");
    folder.write_shell_program("a.out", r#"cd "$HERE/cases"; : > sample.out; : > then.out"#);
    assert!(check(&folder, &["a.out"]).stdout.ends_with("\n0 passed, 2 failed\n"));
}

#[test]
fn a_program_gets_its_formats_layout_and_p1379s_odd_line_ends() {
    let folder = Folder::new();
    folder.write_shell_program("a.out", r#"(cat; echo /) >> "$HERE/given""#);
    run(folder.script("check.sh").args(["--format=lanqiao", "a.out"]));
    assert_mentions(&folder.read("given"), &["1234567.8\n12345678.\n/"]);
    folder.write("given", "");
    run(folder.script("check.sh").arg("a.out"));
    assert_mentions(&folder.read("given"), &["812043765\r\n/", "283164705/", "283104765\n/"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_judge_holds_one_case_at_a_time() {
    let folder = Folder::new();
    for number in 0..20 {
        folder.write(&format!("cases/{number}.in"), &"0".repeat(4 << 20));
        folder.write(&format!("cases/{number}.out"), "4");
    }
    // The program's parent is the watcher, whose parent is the judge.
    let judge = "$(cut -d ' ' -f 4 /proc/$PPID/stat)";
    let body = format!(r#"grep VmHWM /proc/{judge}/status > "$HERE/peak"; echo 4"#);
    folder.write_shell_program("a.out", &body);
    check(&folder, &["a.out"]).success();
    let kilobytes: u32 = folder.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kilobytes < 40_000, "{kilobytes} KB for 80 MB of cases");
}

#[test]
#[should_panic(expected = "known.rs lists testdata/p1379/one-move.in")]
fn a_listed_case_that_was_renamed_stops_the_tests_with_the_list_to_mend() {
    let folder = Folder::new();
    let link = |name| folder.in_known_checkout("testdata/p1379").join(name);
    std::fs::rename(link("one-move.in"), link("renamed.in")).unwrap();
    known::make_checkout(&folder.in_known_checkout(""), &folder.path.join("second"));
}
