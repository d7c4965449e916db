//! The text of the bundles. `scripts/check.sh` and `.ci/compilers.sh` compile and run them.

use super::folder::Folder;
use crate::process::{assert_mentions, files, in_workspace, run, solutions};
use std::fs;
use std::process::Command;

#[test]
fn a_bundle_is_small_ascii_and_opens_with_its_solution() {
    let folder = Folder::new();
    for solution in solutions() {
        let bundle = run(folder.script("bundle.sh").args([&solution, "standard"]), "").success();
        let source = fs::read_to_string(in_workspace(&format!("solutions/src/bin/{solution}.rs")));
        assert!(bundle.starts_with(&source.unwrap().replace('\r', "")), "{solution}");
        assert!(bundle.len() <= 16_000, "{solution} is {} bytes", bundle.len());
        // A clipboard or judge in a legacy code page would mangle anything else.
        assert!(bundle.is_ascii(), "{solution}");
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
        folder.write("main.rs", &bundle);
        run(folder.command("rustc").arg("main.rs"), "").success();
        assert_eq!(run(&mut Command::new(folder.path.join("main")), input).success(), answers);
    }
}

#[test]
fn crlf_sources_give_the_same_bundle() {
    let folder = Folder::with_checkout();
    for source in ["io/src", "solutions/src/bin"] {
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
