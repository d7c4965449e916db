//! Every run of every program has an empty folder of its own.

use super::*;

#[test]
fn no_run_sees_the_users_files_or_those_of_the_run_before() {
    let folder = with_sample();
    folder.write("cases/then.in", "283104765\n");
    folder.write("cases/then.out", "4\n");
    let body = r#"fn main() {
        println!("{}", 4 + std::fs::read_dir(".").unwrap().count());
        std::fs::write("litter", "").unwrap();
    }"#;
    folder.compile("a", body);
    assert_mentions(&check(&folder, &["a.rs", "a"]).success(), &["4 passed"]);
    assert!(!folder.path.join("litter").exists());
}

#[test]
fn a_program_that_is_judged_from_the_case_folder_overwrites_no_answer() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "echo 5 > sample.out");
    folder.write_executable("a.py", "#!/usr/bin/env python3\nopen('sample.out', 'w').write('5')");
    for program in ["../a.out"].into_iter().chain(has("python3").then_some("../a.py")) {
        let mut command = folder.script("check.sh");
        command.args(["--time-limit", "60", "--cases", ".", program]);
        let outcome = run(command.current_dir(folder.path.join("cases")));
        assert_verdict(outcome, "WA", &["wrote the file sample.out"]);
        assert_eq!(folder.read("cases/sample.out"), "4\n");
    }
}

#[test]
fn a_script_finds_its_own_files_through_its_name() {
    let folder = with_sample();
    folder.write_shell_program("mine/a.out", "echo 4");
    folder.write_shell_program("mine/wrap", r#"exec "$(dirname "$0")/a.out""#);
    assert_verdict(check(&folder, &["mine/wrap"]), "AC", &[]);
}

#[test]
fn runs_on_several_cores_share_no_file() {
    let folder = with_sample();
    folder.write_right_program();
    // Wrong from 5 moves on, so that the stress ends by itself. A shared file would be seen before.
    let wrap = r#"[ -e in.txt ] && exit 1; cat > in.txt; "$HERE/right" < in.txt | sed 's/^5$/7/'"#;
    folder.write_shell_program("wrap", wrap);
    let output = check(&folder, &["--stress", "all", "wrap"]).stdout;
    assert_mentions(&output, &["expected 5, got 7", "every shallower board was tried, and passed"]);
}
