//! Which program a word on the command line stands for.

use super::*;

const RIVALS: &str = "'a-star' is both a solution and a file here";

/// The checkout's only solution is right, and the program of the same name is wrong.
fn with_two_a_stars() -> Folder {
    let folder = Folder::with_checkout();
    folder.write("cases/1.in", "283104765\n");
    folder.write("cases/1.out", "4\n");
    folder.write("checkout/solutions/src/bin/a-star.rs", r#"fn main() { println!("4") }"#);
    folder.write_shell_program("a-star", "echo 5");
    folder
}

#[test]
fn a_word_that_is_a_solution_and_a_program_is_refused_with_a_way_to_name_each() {
    let folder = with_sample();
    folder.write_shell_program("a-star", "echo 5");
    let message = check(&folder, &["set-int", "a-star"]).refusal(2);
    assert_mentions(&message, &[RIVALS, "./a-star for yours"]);
    assert_mentions(&run(folder.script("bench.sh").arg("a-star")).refusal(2), &[RIVALS]);
    assert_verdict(check(&folder, &["./a-star"]), "WA", &["FAIL ./a-star "]);
}

#[test]
fn the_way_to_name_ours_can_be_pasted_into_a_shell() {
    let folder = with_two_a_stars();
    std::fs::rename(folder.path.join("checkout"), folder.path.join("it's")).unwrap();
    let check = |program: &str| {
        let line = format!(r#""it's/scripts/check.sh" "$@" {program}"#);
        run(folder.command("sh").args(["-c", &line, "sh"]).args(SAMPLE_OPTIONS))
    };
    let message = check("a-star").refusal(2);
    let (_, ours) = message.trim_end().split_once("for ours, ").expect(&message);
    assert_verdict(check(ours), "AC", &[]);
}

#[test]
fn what_a_script_could_not_use_is_no_rival() {
    let folder = with_sample();
    folder.write("a-star/main.cpp", "");
    folder.write("ida-star", "my notes");
    assert_mentions(&check(&folder, &["a-star", "ida-star"]).success(), &["2 passed"]);
    folder.write_shell_program("set-int", "echo 5");
    assert_mentions(&run(folder.script("bundle.sh").arg("set-int")).success(), &["fn main"]);
}

#[test]
fn with_no_program_named_a_file_changes_nothing() {
    let folder = with_two_a_stars();
    let outcome = run(folder.command("checkout/scripts/check.sh").args(SAMPLE_OPTIONS));
    assert_verdict(outcome, "AC", &["AC   a-star "]);
}

#[test]
fn a_folder_is_called_a_folder() {
    let folder = with_sample();
    folder.write("class/a.cpp", "");
    for script in ["check.sh", "bundle.sh", "bench.sh"] {
        for word in ["class", "cases"] {
            let message = run(folder.script(script).arg(word)).refusal(2);
            assert_mentions(&message, &[&format!("{word:?} is a folder")]);
            assert!(!message.contains("set-int"), "{message}");
        }
    }
    assert_mentions(&check(&folder, &["cases"]).refusal(2), &["--format cases"]);
}
