//! `bundle.sh`. `check.sh` and `.ci/compilers.sh` run every solution's bundles on the cases.

use super::*;
use std::fs::{self, File};

#[test]
fn a_bundle_speaks_the_format_that_was_asked_for() {
    let folder = Folder::new();
    for (format, input, answers) in [
        (&[][..], "283104765", "4\n"),
        (&["standard"], "23415x768", "19\n"),
        (&["pair"], "12345678. 123.46758", "3\n"),
        (&["cases"], "2 283104765 123804765 213804765 123804765", "4\n-1\n"),
    ] {
        let bundle = run(folder.script("bundle.sh").arg("ida-manhattan").args(format)).success();
        folder.compile("main", &bundle);
        let submission = |input: &str| {
            folder.write("input", input);
            run(folder.command("./main").stdin(File::open(folder.path.join("input")).unwrap()))
        };
        assert_eq!(submission(input).success(), answers);
        let side_by_side = "5 8 6   1 2 3\n0 4 7   8 0 4\n1 3 2   7 6 5\n";
        let too_long = input.to_string() + &" ".repeat(50_000_001 - input.len());
        let (extra, counted) = (format!("{input} 1"), format!("1\n{side_by_side}"));
        for bad in ["", &input[1..], &extra, side_by_side, &counted, &too_long] {
            assert_eq!(submission(bad).refusal(1).lines().count(), 1);
        }
    }
}

#[test]
fn a_bundle_passes_through_unless_another_goal_or_shape_is_asked_for() {
    let folder = Folder::new();
    let bundle = |words: &[&str]| run(folder.script("bundle.sh").args(words));
    let text = bundle(&["ida-manhattan", "aoj"]).success();
    folder.write("submit.rs", &text);
    assert_eq!(bundle(&["submit.rs"]).success(), text);
    assert_eq!(bundle(&["submit.rs", "aoj"]).success(), text);
    for format in ["p1379", "pair"] {
        let refusal = bundle(&["submit.rs", format]).refusal(2);
        assert_mentions(&refusal, &["already a bundle", "goal 123456780", format]);
    }
}

#[test]
fn a_library_whose_format_cannot_be_told_is_refused_only_if_a_format_is_asked_for() {
    let folder = with_sample();
    let bundle = |words: &[&str]| run(folder.script("bundle.sh").args(words));
    let text = r#"fn main() { puzzle_io::run() } mod puzzle_io { pub fn run() { print!("4") } }"#;
    folder.write("own.rs", text);
    let refusal = bundle(&["own.rs", "p1379"]).refusal(2);
    assert_mentions(&refusal, &["format cannot be told", "Bundle the solution"]);
    assert_eq!(bundle(&["own.rs"]).success(), text);
    assert_verdict(check(&folder, &["--format", "p1379", "own.rs"]), "AC", &[]);

    folder.write("alone.rs", "fn main() {}");
    assert_eq!(bundle(&["alone.rs", "pair"]).success(), "fn main() {}");
}

#[test]
fn a_file_that_the_shell_has_emptied_is_named() {
    let folder = Folder::new();
    folder.write("mine.rs", "fn main() {}");
    let mut shell = folder.command("sh");
    shell.args(["-c", r#""$0" mine.rs > mine.rs"#]).arg(folder.script_path("bundle.sh"));
    assert_mentions(&run(&mut shell).refusal(2), &["'mine.rs' is empty", "the file after `>`"]);
}

#[test]
fn an_unknown_name_lists_the_valid_ones() {
    let folder = Folder::new();
    let refusal = |words: &[&str]| run(folder.script("bundle.sh").args(words)).refusal(2);
    for words in [&[][..], &["bfs"], &["*"], &["../bin/set-int"], &["hash-chain\nset-int"]] {
        assert_mentions(&refusal(words), &["hash-chain", "set-int", "string-state"]);
    }
    assert_mentions(
        &refusal(&["set-int", "luogu"]),
        &["p1379, standard, aoj, acwing, pair, lanqiao, cases"],
    );
}

#[test]
fn the_manuals_example_is_a_right_solution() {
    let manual = fs::read_to_string(in_checkout("solutions/README.md")).unwrap().replace('\r', "");
    let folder = Folder::new();
    folder.write("mine.rs", manual.split("```rust\n").nth(1).unwrap().split("```").next().unwrap());
    let arguments = ["--time-limit", "60", "--format", "lanqiao", "mine.rs"];
    run(folder.script("check.sh").args(arguments)).success();
}

#[test]
fn a_file_that_cannot_stand_alone_is_refused_with_the_reason() {
    let folder = with_sample();
    let refusal = |text: &str| {
        folder.write("mine.rs", text);
        run(folder.script("bundle.sh").arg("mine.rs")).refusal(2)
    };
    folder.write("helper.rs", "");
    assert_mentions(&refusal("mod helper; fn main() { puzzle_io::run(|_, _| None) }"), &["helper"]);

    let inner = "mod inner { use puzzle_io::Board; pub fn solve(_: Board, _: Board) -> Option<u8> { Some(4) } }
        fn main() { puzzle_io::run(inner::solve) }";
    assert_mentions(&refusal(inner), &["use super::Board;"]);
    assert_verdict(check(&folder, &["mine.rs"]), "CE", &["use super::Board;"]);
    folder.write(
        "mine.rs",
        &format!("use puzzle_io::Board; {}", inner.replace("puzzle_io::B", "super::B")),
    );
    assert_verdict(check(&folder, &["mine.rs"]), "AC", &[]);
}

#[test]
fn each_way_to_misname_the_library_gets_its_own_note() {
    let no_crate = "in one file, puzzle_io is a module and not a crate. At the top, write\n\
        `use puzzle_io::Board;`, with no `::` before puzzle_io and no `extern crate`";
    let inner = "in one file, an inner module cannot name puzzle_io. Keep `use puzzle_io::Board;` \
        at\nthe top of the file, and write `use super::Board;` in the module";
    for (start, expected) in [
        ("use ::puzzle_io::Board;", &[no_crate][..]),
        ("extern crate puzzle_io;", &[no_crate]),
        ("fn f(_: Vec<::puzzle_io::Board>) {}", &[no_crate]),
        ("mod a { use puzzle_io::Board; }", &[inner]),
        ("use ::puzzle_io::Board;\nmod a { use puzzle_io::Board; }", &[inner, no_crate]),
        ("fn f(_: puzzle_io::absent::Board) {}", &[]),
    ] {
        let outcome = check_source("a.rs", &format!("{start}\nfn main() {{}}"), &[]);
        assert_eq!(notes(&assert_verdict(outcome, "CE", &[])), expected, "{start}");
    }
}

#[test]
fn the_limit_that_stopped_the_compiler_is_named() {
    let folder = Folder::new();
    folder.write("a.rs", "// marked");
    folder.write_compiler("rustc", "echo File size limit exceeded; exit 1");
    let refusal = run(folder.script("bundle.sh").arg("a.rs").env("RUSTC", "./rustc")).refusal(2);
    assert_mentions(&refusal, &["does not compile", "the compiler's limit of 256 MB for a file"]);
}
