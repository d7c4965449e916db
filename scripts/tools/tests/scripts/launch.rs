//! The scripts find and build their tools, however they are called.

use super::*;
use puzzle_io::formats::{Format, FORMATS};

#[test]
fn scripts_run_under_sh_and_through_a_symlink() {
    let folder = Folder::new();
    for name in ["check.sh", "bundle.sh", "bench.sh"] {
        let (script, link) = (in_checkout("scripts").join(name), folder.path.join(name));
        std::os::unix::fs::symlink(&script, &link).unwrap();
        assert_mentions(&run(folder.command("sh").arg(script).arg("-h")).success(), &[name]);
        assert_mentions(&run(folder.command(link).arg("--help")).success(), &[name]);
    }
}

#[test]
fn a_script_survives_another_one_replacing_the_tools() {
    let folder = with_sample();
    // As when two scripts start at once, and the second build ends later.
    let body = r#"for tools in "$XDG_CACHE_HOME"/eight-puzzle/tools-*; do
        cp "$tools" "$HERE/new" && mv -f "$HERE/new" "$tools" || exit
    done; echo 4"#;
    folder.write_shell_program("a.out", body);
    assert_mentions(&check(&folder, &["a.out", "a.out"]).success(), &["2 passed, 0 failed"]);
}

#[test]
fn a_closed_pipe_leaves_no_file() {
    let folder = with_sample();
    let body = r#"read -r _; until [ -e "$HERE/closed" ]; do sleep 0.1; done"#;
    folder.write_shell_program("a.out", body);
    let mut script = start(&mut check_command(&folder, &["a.out"]));
    drop(script.stdout.take());
    folder.write("closed", "");
    assert_eq!(finish(script).refusal(141), "");
    folder.assert_no_temporary_file();
}

/// Stands in for rustc, and makes tools that print their arguments. It logs its folder and its own.
const STAND_IN_RUSTC: &str = r#"echo "$PWD $*" >> "$LOG"
while [ "$1" != --out-dir ]; do shift; done
printf '#!/bin/sh\necho "$@"' > "$2/tools" && chmod +x "$2/tools""#;

#[test]
fn changed_tools_are_rebuilt_outside_the_checkout_with_no_outside_settings() {
    let folder = Folder::with_checkout();
    folder.write_shell_program("bin/rustc", STAND_IN_RUSTC);
    let builds_so_far = || {
        let mut script = folder.command("checkout/scripts/bench.sh");
        script.env("PATH", folder.search_path()).env("LOG", folder.path.join("log"));
        script.env("XDG_CACHE_HOME", folder.path.join("cache")).env("RUSTC", "false");
        assert!(run(script.arg("a b")).success().ends_with("/checkout bench a b\n"));
        folder.read("log").matches("/checkout --edition 2021").count() / 3
    };
    let list = || run(folder.command("find").arg("checkout")).success();
    let before = list();
    assert_eq!([builds_so_far(), builds_so_far()], [1, 1]);

    let path = "checkout/scripts/tools/src/commands/bench/mod.rs";
    folder.write(path, &folder.read(path).replace("Usage: ", "Usagi: "));
    run(folder.command("touch").args(["-t", "200001010000", path])).success();
    assert_eq!((builds_so_far(), list()), (2, before));
}

#[test]
fn with_no_program_each_solution_gets_its_row_as_soon_as_it_is_built() {
    let folder = Folder::with_checkout();
    folder.write_right_program();
    folder.write("checkout/solutions/src/bin/one.rs", "puzzle_io");
    folder.write("checkout/solutions/src/bin/two.rs", "puzzle_io faulty");
    // The second solution's compiler waits for the first one's row. It is wrong in one format.
    let compiler = r#"[ "$3" = --print ] && exit
        mistake=none
        if grep -q faulty main.rs; then
            until grep -q AC "$HERE/rows"; do sleep 0.05; done
            mistake=count-read-late
        fi
        goal=$(sed -n 's/.*(goal \([0-8]*\)).*/\1/p' main.rs)
        printf '#!/bin/sh\nMISTAKE=%s GOAL=%s "$HERE/mistakes"' $mistake "$goal" > main && chmod +x main"#;
    folder.write_shell_program("compiler", compiler);
    let mut script = folder.command("sh");
    script.args(["-c", "checkout/scripts/check.sh --time-limit 5 > rows"]);
    assert_eq!(run(script.env("RUSTC", "./compiler")).code, Some(1));

    let output = folder.read("rows");
    let rows: Vec<Vec<_>> = output.lines().map(|row| row.split_whitespace().collect()).collect();
    assert!(rows[0].starts_with(&["AC", "one", &FORMATS.len().to_string(), "formats"]), "{output}");
    for Format { name, .. } in FORMATS {
        let verdict = if *name == "cases" { "FAIL" } else { "AC" };
        assert!(rows.iter().any(|row| row.starts_with(&[verdict, "two", name])), "{output}");
    }
    assert_mentions(&output, &["\n1 of 2 programs passed; not two\n"]);
}

#[test]
fn in_git_bash_the_tools_are_an_exe_and_are_given_windows_paths() {
    let folder = Folder::with_checkout();
    folder.write_shell_program("bin/uname", "echo MINGW64_NT-10.0-22631 x86_64");
    folder.write_shell_program("bin/cygpath", r#"[ "$1 $2" = "-m --" ] && echo "C:$3""#);
    folder
        .write_shell_program("bin/mkdir", r#"case "$1 $2" in *-m*) exit 1; esac; /bin/mkdir "$@""#);
    let rustc = STAND_IN_RUSTC.replace("$2/tools", "${2#C:}/tools.exe");
    folder.write_shell_program("bin/rustc", &rustc);
    let mut script = folder.command("checkout/scripts/check.sh");
    script.env("PATH", folder.search_path()).env("LOG", folder.path.join("log"));
    let output =
        run(script.env("XDG_CACHE_HOME", folder.path.join("cache")).arg("a.cpp")).success();

    assert!(output.starts_with("C:/") && output.ends_with("/checkout check a.cpp\n"), "{output}");
    assert_mentions(&folder.read("log"), &["-L C:/", "--out-dir C:/"]);
    assert!(run(folder.command("ls").arg("cache/eight-puzzle")).success().ends_with(".exe\n"));
}

#[test]
fn a_readlink_without_f_does_no_harm() {
    let folder = Folder::new();
    folder.write_shell_program("bin/readlink", "echo 'readlink: illegal option -- f' >&2; exit 1");
    for name in ["check.sh", "bundle.sh", "bench.sh"] {
        let output = run(folder.script(name).arg("-h").env("PATH", folder.search_path())).success();
        assert_mentions(&output, &[name]);
    }
}
