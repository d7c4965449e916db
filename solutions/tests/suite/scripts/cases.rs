//! Which cases a program is given, and in what form.

use super::*;
use std::fs;

#[test]
fn cases_are_taken_as_judges_export_them() {
    let folder = Folder::new();
    for (input, answer) in
        [("1.in", "1.ans"), ("A.IN", "A.OUT"), ("样例 2.in", "样例 2.Ans"), ("-[*].in", "-[*].out")]
    {
        folder.write(&format!("cases/{input}"), "283104765\r\n");
        folder.write(&format!("cases/{answer}"), "\u{feff}4 \r\n\r\n\x1a");
    }
    folder.write("cases/A.ans", "the .out comes first");
    folder.write_shell_program("a.out", "echo 4");
    assert!(check(&folder, &["a.out"]).success().ends_with("\n4 passed, 0 failed\n"));
}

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
fn own_cases_go_byte_for_byte_in_numeric_order() {
    let folder = Folder::new();
    for number in [10, 2, 1] {
        folder.write(&format!("cases/p{number}.in"), &format!("{number} x\r\n"));
        folder.write(&format!("cases/p{number}.out"), "4\t\n");
    }
    folder.write("cases/p3.ans", "4");
    folder.write("cases/._p1.in", "what macOS adds to an archive");
    folder.write_shell_program("a.out", "cat >> given; echo 4");
    let output = check(&folder, &["--format", "aoj", "a.out"]).success();
    assert_mentions(&output, &["note: p3.ans has no .in file", "3 passed, 0 failed"]);
    assert_eq!(folder.read("given"), "1 x\r\n2 x\r\n10 x\r\n");
}

#[test]
fn emptying_the_answers_does_not_pass() {
    let folder = with_sample();
    folder.write("cases/then.in", "283104765\n");
    folder.write("cases/then.out", "4\n");
    folder.write_shell_program("a.out", ": > cases/sample.out; : > cases/then.out");
    assert!(check(&folder, &["a.out"]).stdout.ends_with("\n0 passed, 2 failed\n"));
}

#[test]
fn an_answer_saved_as_utf_16_is_named() {
    let folder = with_sample();
    fs::write(folder.path.join("cases/sample.out"), b"\xff\xfe4\0\r\0\n\0").unwrap();
    folder.write_shell_program("a.out", "echo 4");
    assert_verdict(check(&folder, &["a.out"]), "WA", &["the answer is not UTF-8"]);
}

#[test]
fn the_format_is_suspected_only_if_nothing_passes_and_none_was_given() {
    let suspects = |body, arguments| check_shell(body, arguments).stdout.contains("--format");
    assert!(suspects("echo 5", &[]));
    assert!(!suspects("echo 4", &[]) && !suspects("echo 5", &["--format", "p1379"]));
}

#[test]
fn each_format_gives_only_what_its_problem_allows() {
    // N stands for any tile, and for the blank where that is 0.
    let (rows, line) = ("N N N\n".repeat(3), "N N N N N N N N N\n");
    for (format, layout, blank, unreachable) in [
        ("standard", &*rows, '0', true),
        ("aoj", &rows, '0', false),
        ("acwing", line, 'x', true),
        ("pair", &line.repeat(2), '0', true),
        ("lanqiao", "NNNNNNNNN\nNNNNNNNNN\n", '.', true),
    ] {
        let folder = Folder::new();
        fs::copy(crate::process::binary("ida-star"), folder.path.join("right")).unwrap();
        let body = format!("tee -a given | ./right {format} | tee -a answers; echo / >> given");
        folder.write_shell_program("a.out", &body);
        run(
            folder.script("check.sh").args(["--time-limit", "60", "--format", format, "a.out"]),
            "",
        )
        .success();
        for input in folder.read("given").split_terminator("/\n") {
            let shape = input.replace(|c| c == blank || ('1'..='8').contains(&c), "N");
            assert_eq!(shape, layout, "{format}");
        }
        assert_eq!(folder.read("answers").contains("-1"), unreachable, "{format}");
    }
}

#[test]
fn p1379_keeps_its_odd_line_ends() {
    let folder = Folder::new();
    folder.write_shell_program("a.out", "cat >> given; echo / >> given");
    run(folder.script("check.sh").arg("a.out"), "");
    assert_mentions(&folder.read("given"), &["812043765\r\n/", "283164705/", "283104765\n/"]);
}
