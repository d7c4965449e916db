//! The report on several programs.

use super::*;

#[test]
fn each_program_gets_its_first_failure_its_notes_and_its_closing_row_in_line() {
    let folder = with_sample();
    for name in ["then.in", "unanswered-1.in", "unanswered-2.in"] {
        folder.write(&format!("cases/{name}"), "283104765\n");
    }
    folder.write("cases/then.out", "4\n");
    let names = ["a-name-of-20-columns", "张三"];
    names.iter().for_each(|name| folder.write_shell_program(name, "echo moves: 4"));
    let Outcome { code, stdout, .. } = check(&folder, &names);
    let rows: Vec<_> = stdout.lines().filter(|line| line.contains(" p1379 ")).collect();
    let starts =
        ["a-name-of-20-columns p1379     ", "张三                 p1379     "].map(|label| {
            [("WA  ", "sample.in"), ("ERR ", "unanswered-1.in"), ("FAIL", "0/4 cases, 2 WA, 2 ERR")]
                .map(|(word, rest)| format!("{word} {label}{rest}"))
        });
    let are_alike = rows.iter().zip(starts.concat()).all(|(row, start)| row.starts_with(&start));
    assert!(rows.len() == 6 && are_alike, "{stdout}");
    assert_eq!(["input:", "among other text"].map(|words| stdout.matches(words).count()), [2, 2]);
    assert!(code == Some(1) && stdout.ends_with("\n0 passed, 8 failed\n"), "{stdout}");

    let alone = check(&folder, &["张三"]).stdout;
    assert_mentions(&alone, &["WA   张三            p1379     then.in", "unanswered-2.in"]);
}

#[test]
fn an_earlier_err_does_not_hide_a_programs_first_failure() {
    let folder = with_sample();
    folder.write("cases/no-answer.in", "283104765\n");
    folder.write_shell_program("a.out", "echo 5");
    let output = check(&folder, &["a.out", "a.out"]).stdout;
    assert!(output.starts_with("ERR ") && output.matches("actual:").count() == 2, "{output}");
}

#[test]
fn builds_that_have_not_begun_are_dropped_when_judging_stops() {
    let folder = with_sample();
    folder.write("a.py", "");
    folder.write("compiles", "");
    folder.write_shell_program("cc", r#"echo >> "$HERE/compiles"; sleep 1"#);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let sources: Vec<_> = (0..30 * cores).map(|number| format!("{number}.c")).collect();
    sources.iter().for_each(|name| folder.write(name, ""));
    let mut command = check_command(&folder, &["a.py"]);
    command.args(&sources).env("PYTHON", "absent").env("CC", "./cc");
    assert_mentions(&run(&mut command).refusal(2), &["absent"]);
    assert!(folder.read("compiles").len() < sources.len());
}
