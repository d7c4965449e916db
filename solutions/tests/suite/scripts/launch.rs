//! The scripts find and build their tools, however they are called.

use super::*;
use crate::process::in_workspace;

#[test]
fn scripts_run_under_sh_and_through_a_symlink() {
    let folder = Folder::new();
    for name in ["check.sh", "bundle.sh", "bench.sh"] {
        let (script, link) = (in_workspace("scripts").join(name), folder.path.join(name));
        std::os::unix::fs::symlink(&script, &link).unwrap();
        assert_mentions(&run(folder.command("sh").arg(script).arg("-h"), "").success(), &[name]);
        assert_mentions(&run(folder.command(link).arg("--help"), "").success(), &[name]);
    }
}

#[test]
fn changed_tools_are_rebuilt_outside_the_checkout_with_no_outside_settings() {
    let folder = Folder::with_checkout();
    let path = "checkout/scripts/tools/src/bench.rs";
    folder.write(path, &folder.read(path).replace("Usage: ", "Usagi: ").replace('\n', "\r\n"));
    run(folder.command("touch").args(["-t", "200001010000", path]), "").success();
    folder.write("rust-toolchain", "absent");
    folder.write(".cargo/config.toml", "broken");
    let list = || run(folder.command("find").arg("checkout"), "").success();
    let before = list();

    let mut script = folder.command("checkout/scripts/bench.sh");
    script.arg("--help").env("RUSTC", "false").env("RUSTFLAGS", "--broken");
    assert_mentions(&run(&mut script, "").success(), &["Usagi:"]);
    assert_eq!(list(), before);
}

#[test]
fn a_script_survives_another_one_replacing_the_tools() {
    let folder = with_sample();
    // As when two scripts start at once, and the second build ends later.
    let body = r#"for tools in "$XDG_CACHE_HOME"/eight-puzzle/tools-*; do
        cp "$tools" new && mv -f new "$tools" || exit
    done; echo 4"#;
    folder.write_shell_program("a.out", body);
    assert_mentions(&check(&folder, &["a.out", "a.out"]).success(), &["2 passed, 0 failed"]);
}

#[test]
fn with_no_program_every_solution_is_judged_in_every_format() {
    let folder = Folder::with_checkout();
    let source = std::fs::read_to_string(in_workspace("solutions/src/bin/ida-star.rs")).unwrap();
    folder.write("checkout/solutions/src/bin/one.rs", &source);
    folder.write("checkout/solutions/src/bin/two.rs", &source);
    let output = run(&mut folder.command("checkout/scripts/check.sh"), "").stdout;
    let rows: Vec<Vec<_>> = output.lines().map(|row| row.split_whitespace().collect()).collect();
    for solution in ["one", "two"] {
        for format in ["p1379", "standard", "aoj", "acwing", "pair", "lanqiao", "cases"] {
            assert!(rows.iter().any(|row| row.starts_with(&["AC", solution, format])), "{output}");
        }
    }
}

#[test]
fn a_closed_pipe_leaves_no_file() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "read -r _; until [ -e closed ]; do sleep 0.1; done");
    let mut script = crate::process::start(&mut check_command(&folder, &["a.out"]));
    drop(script.stdout.take());
    folder.write("closed", "");
    assert_eq!(crate::process::finish(script, "").refusal(141), "");
    folder.assert_no_temporary_file();
}
