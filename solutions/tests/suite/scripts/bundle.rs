//! The bundles' text. `scripts/check.sh` and `.ci/compilers.sh` run them on the cases.

use super::*;
use crate::process::{files, in_workspace, solutions};
use std::fs;

#[test]
fn a_bundle_is_ascii_and_opens_with_its_solution() {
    let folder = Folder::new();
    for solution in solutions() {
        let bundle = run(folder.script("bundle.sh").args([&solution, "standard"]), "").success();
        let source = fs::read_to_string(in_workspace(&format!("solutions/src/bin/{solution}.rs")));
        assert!(bundle.starts_with(&source.unwrap().replace('\r', "")), "{solution}");
        // A clipboard or judge in a legacy code page would mangle anything else.
        assert!(bundle.is_ascii(), "{solution}");
    }
}

#[test]
fn the_pasted_part_is_small_and_indented() {
    let folder = Folder::new();
    for (format, most_bytes) in [("p1379", 4000), ("pair", 4000), ("cases", 6000)] {
        let bundle = run(folder.script("bundle.sh").args(["set-int", format]), "").success();
        let pasted = &bundle[bundle.find("\npub mod puzzle_io {").unwrap()..];
        assert!(pasted.len() <= most_bytes && pasted.is_ascii(), "{format}: {}", pasted.len());
        assert_eq!(pasted.lines().filter(|line| line.starts_with(|c| c != ' ')).count(), 2);
    }
}

#[test]
fn a_bundle_speaks_the_format_that_was_asked_for() {
    let folder = Folder::new();
    for (format, input, answers) in [
        (&[][..], "283104765", "4\n"),
        (&["standard"], "23415x768", "19\n"),
        (&["pair"], "12345678. 123.46758", "3\n"),
        (&["cases"], "2 283104765 123804765 213804765 123804765", "4\n-1\n"),
    ] {
        let bundle = run(folder.script("bundle.sh").arg("ida-star").args(format), "").success();
        folder.compile("main", &bundle);
        let submission = |input: &str| run(&mut Command::new(folder.path.join("main")), input);
        assert_eq!(submission(input).success(), answers);
        let side_by_side = "5 8 6   1 2 3\n0 4 7   8 0 4\n1 3 2   7 6 5\n";
        let too_long = input.to_string() + &" ".repeat(50_000_001 - input.len());
        for bad in [
            "",
            &input[1..],
            &format!("{input} 1"),
            side_by_side,
            &format!("1\n{side_by_side}"),
            &too_long,
        ] {
            assert_eq!(submission(bad).refusal(1).lines().count(), 1);
        }
    }
}

#[test]
fn crlf_sources_give_the_same_bundle() {
    let folder = Folder::with_checkout();
    for source in ["io/src", "io/src/submit", "solutions/src/bin"] {
        for path in files(source, "rs") {
            let crlf: String =
                fs::read_to_string(&path).unwrap().lines().flat_map(|l| [l, "\r\n"]).collect();
            let name = path.file_name().unwrap().to_str().unwrap();
            folder.write(&format!("checkout/{source}/{name}"), &crlf);
        }
    }
    let mut copy = folder.command("checkout/scripts/bundle.sh");
    assert_eq!(
        run(copy.args(["set-int", "pair"]), "").success(),
        run(folder.script("bundle.sh").args(["set-int", "pair"]), "").success()
    );
}

#[test]
fn an_unknown_name_lists_the_valid_ones() {
    let folder = Folder::new();
    let refusal = |words: &[&str]| run(folder.script("bundle.sh").args(words), "").refusal(2);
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
    let manual = fs::read_to_string(in_workspace("solutions/README.md")).unwrap().replace('\r', "");
    let folder = Folder::new();
    folder.write("mine.rs", manual.split("```rust\n").nth(1).unwrap().split("```").next().unwrap());
    let arguments = ["--time-limit", "60", "--format", "lanqiao", "mine.rs"];
    run(folder.script("check.sh").args(arguments), "").success();
}

#[test]
fn only_a_file_that_lacks_the_module_that_it_uses_gets_it() {
    let folder = with_sample();
    let bundled = |text: &str| {
        folder.write("mine.rs", text);
        run(folder.script("bundle.sh").arg("mine.rs"), "").success()
    };
    let own = "/* mod puzzle_io /* { */ */ fn main() { ('\"', r#\"\"\"#); puzzle_io::run(|_, _| Some(4)) } // end";
    let bundle = bundled(own);
    assert!(bundle.starts_with(own) && bundle.len() > own.len() + 1000);
    assert_eq!(bundled(&bundle), bundle);
    assert_verdict(check(&folder, &["mine.rs"]), "AC", &[]);
    let standalone = "// No puzzle_io here.\r\nfn main() { println!(\"puzzle_io\") }";
    assert_eq!(bundled(standalone), standalone);
}

#[test]
fn a_file_that_cannot_stand_alone_is_refused_with_the_reason() {
    let folder = with_sample();
    let refusal = |text: &str| {
        folder.write("mine.rs", text);
        run(folder.script("bundle.sh").arg("mine.rs"), "").refusal(2)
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
fn changes_to_the_library_are_pasted_unaltered_or_refused() {
    let folder = Folder::with_checkout();
    let edit = |file: &str, from: &str, to: &str| {
        let path = format!("checkout/io/src/{file}");
        assert!(folder.read(&path).contains(from), "{from}");
        folder.write(&path, &folder.read(&path).replacen(from, to, 1));
    };
    let text = "first\n// second\nuse crate::nothing::here;\n\n    last";
    edit("lib.rs", "mod board;", "mod board; // why");
    edit("reader.rs", "use crate::board::Board;", "use crate::board::Board; // why");
    edit(
        "board.rs",
        "impl Board {",
        &format!("impl Board {{ pub const TEXT: &'static str = \"{text}\";"),
    );
    edit("pair.rs", "pub fn pair", "pub mod inner;\npub fn pair");
    folder.write("checkout/io/src/pair/inner.rs", "");
    folder.write("mine.rs", r#"fn main() { print!("{}", puzzle_io::Board::TEXT) }"#);
    let bundle =
        |format| run(folder.command("checkout/scripts/bundle.sh").args(["mine.rs", format]), "");

    assert_mentions(&bundle("pair").refusal(2), &["inner"]);
    folder.compile("main", &bundle("p1379").success());
    assert_eq!(run(&mut Command::new(folder.path.join("main")), "").success(), text);
}
