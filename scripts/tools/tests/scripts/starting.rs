//! What cannot start gets no verdict, and no shell runs it.

use super::*;

const NO_FILE: &str = "No such file or directory";
const NO_INTERPRETER: &str = "the interpreter on its #! line is missing";

#[track_caller]
fn assert_cannot_start(folder: &Folder, name: &str, mentions: &[&str]) {
    let output = assert_verdict(check(folder, &[&format!("./{name}")]), "ERR", mentions);
    let row = format!("ERR  {name:13} p1379     cannot start, so there is no verdict: ");
    assert!(output.starts_with(&row) && notes(&output).len() == 1, "{output}");
    assert!(!output.contains("/./") && !output.contains(&format!("/{name}: ")), "{output}");
    assert!(!output.contains('\r') && !folder.path.join("ran").exists(), "{output:?}");
}

#[cfg(target_os = "linux")]
fn gcc(folder: &Folder, arguments: &str) {
    run(folder.command("gcc").args(arguments.split(' '))).success();
}

#[test]
fn a_script_whose_first_line_cannot_be_followed_gets_no_verdict() {
    let folder = with_sample();
    for (line, error, cause) in [
        ("#!/no/such/interpreter", NO_FILE, NO_INTERPRETER),
        ("#!/usr/bin/env python-absent", NO_FILE, NO_INTERPRETER),
        ("#! /usr/bin/env -S absent -u", NO_FILE, NO_INTERPRETER),
        ("#!/no/such/interpreter -u\r", NO_FILE, NO_INTERPRETER),
        ("#!/bin/sh\r", NO_FILE, "ends in CRLF"),
        ("#!/usr/bin/env sh\r", NO_FILE, "ends in CRLF"),
        ("#!/usr/bin/env python3\r", NO_FILE, "ends in CRLF"),
        ("#!/bin/sh -e\r", "option", "ends in CRLF"),
        ("#!/dev/null", "Permission denied", "or its interpreter"),
    ] {
        folder.write_executable("wrap", &format!("{line}\n: > \"$HERE/ran\"\n"));
        assert_cannot_start(&folder, "wrap", &[error, cause]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn env_is_said_to_need_a_flag_where_it_is_given_an_option() {
    let folder = with_sample();
    folder.write_executable("wrap", "#!/usr/bin/env python3 -u\n");
    assert_cannot_start(&folder, "wrap", &[NO_FILE, "env needs -S"]);
}

#[test]
fn a_cr_that_the_interpreter_forgives_is_not_blamed() {
    if has("perl") {
        let folder = with_sample();
        let perl = run(Command::new("perl").args(["-e", "print $^X"])).success();
        folder.write_executable("wrap", &format!("#!{perl} -w\r\ndie 'lost';\r\n"));
        assert!(!assert_verdict(check(&folder, &["wrap"]), "RE", &["lost"]).contains("CRLF"));
    }
}

#[test]
fn a_file_that_cannot_start_costs_one_row_and_the_others_are_judged() {
    let folder = with_cases(&[["283104765\n", "4\n"]; 2]);
    folder.write_right_program();
    folder.write_executable("m.exe", "MZ");
    for (stress, passed) in [(&[][..], 4), (&["--stress", "0.1"], 6)] {
        let Outcome { code, stdout, .. } =
            check(&folder, &[stress, &["right", "m.exe", "right"]].concat());
        let ending = format!("2 of 3 programs passed; not m.exe\n{passed} passed, 1 failed\n");
        assert!(code == Some(1) && stdout.ends_with(&ending), "{stdout}");
        let counts =
            ["ERR ", "Exec format error", "Usual cause"].map(|s| stdout.matches(s).count());
        assert_eq!(counts, [1; 3], "{stdout}");
    }
}

#[test]
fn a_failed_start_that_only_stress_meets_gets_its_row_too() {
    let folder = Folder::new();
    folder.write("cases/none.txt", "");
    folder.write_executable("m.exe", "MZ");
    let Outcome { code, stdout, .. } = check(&folder, &["--stress", "all", "m.exe"]);
    assert_eq!((code, stdout.matches("cannot start").count()), (Some(1), 1), "{stdout}");
}

#[test]
fn the_benchmark_stops_at_what_cannot_start() {
    let folder = Folder::with_checkout();
    folder.write_executable("m.exe", "MZ");
    let Outcome { code, stderr, .. } =
        run(folder.command("checkout/scripts/bench.sh").arg("./m.exe"));
    assert_mentions(&stderr, &["cannot start", "m.exe", "Exec format error", "Usual cause"]);
    assert!(code == Some(2) && !stderr.contains("/./"), "{stderr}");
}

#[test]
fn what_is_no_program_is_not_handed_to_a_shell() {
    let folder = with_sample();
    for (name, start) in
        [("a.pas", "program a;"), ("a.exe", "MZ"), ("bare", ""), ("marked", "\u{feff}#!/bin/sh")]
    {
        folder.write_executable(name, &format!("{start}\n: > \"$HERE/ran\"; echo 4\n"));
        assert_cannot_start(&folder, name, &["Exec format error", "for another system", "#!"]);
    }
}

#[test]
fn a_script_that_began_keeps_its_runtime_error() {
    let folder = with_sample();
    for body in [
        "exit 127",
        "exec env ./solver.bash",
        "read -r _; echo 'env: bash: gone' >&2; exit 127",
        "echo 4; echo 'env: bash: gone' >&2; exit 127",
        "echo 'wrap: bash: gone' >&2; exit 127",
    ] {
        if has("bash") {
            folder.write_executable("wrap", &format!("#!/usr/bin/env bash\n{body}\n"));
            assert_verdict(check(&folder, &["wrap"]), "RE", &["exit status 127"]);
        }
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_executable_that_lacks_its_library_or_loader_gets_no_verdict() {
    if has("gcc") {
        let folder = with_sample();
        let build_library = |version| {
            folder.write("version", &format!("{version} {{ global: four; }};"));
            gcc(&folder, "-shared -fPIC -Wl,--version-script=version four.c -o libfour.so");
        };
        folder.write("four.c", "int four(void) { return 4; }");
        folder
            .write("a.c", "#include <stdio.h>\nint four(); int main() { printf(\"%d\", four()); }");
        build_library("NEW");
        gcc(&folder, "a.c -L. -lfour -Wl,-rpath,$ORIGIN -o a.out");
        assert_verdict(check(&folder, &["a.out"]), "AC", &[]);

        let cause = "a library or a loader that this system lacks";
        build_library("OLD");
        assert_cannot_start(&folder, "a.out", &["`NEW' not found", cause]);
        std::fs::remove_file(folder.path.join("libfour.so")).unwrap();
        assert_cannot_start(&folder, "a.out", &["libfour.so", NO_FILE, cause]);
        gcc(&folder, "a.c four.c -Wl,--dynamic-linker=/absent -o a.out");
        assert_cannot_start(&folder, "a.out", &[NO_FILE, cause]);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_function_that_its_library_lacks_gives_no_verdict_however_late_it_is_missed() {
    if has("gcc") {
        let folder = with_sample();
        let begin = r#"getchar(); puts("4"); fflush(stdout); fputs("debug\n", stderr);"#;
        folder
            .write("a.c", &format!("#include <stdio.h>\nvoid f(); int main() {{ {begin} f(); }}"));
        folder.write("f.c", "void f(void) {}");
        gcc(&folder, "-shared -fPIC f.c -o libf.so");
        for when in ["now", "lazy"] {
            gcc(&folder, &format!("a.c -L. -lf -Wl,-rpath,$ORIGIN,-z,{when} -o {when}"));
        }
        gcc(&folder, "-shared -fPIC -Df=other f.c -o libf.so");
        for name in ["now", "lazy"] {
            assert_cannot_start(&folder, name, &["undefined symbol: f", "Build it here"]);
        }
    }
}

#[test]
fn a_source_that_speaks_like_the_loader_keeps_its_runtime_error() {
    let body = r#"eprintln!("error while loading shared libraries: "); std::process::exit(127)"#;
    assert_verdict(check_rust(body, &[]), "RE", &["exit status 127"]);
}

#[test]
fn a_source_that_was_built_and_cannot_start_stops_the_run() {
    let folder = with_sample();
    folder.write("a.c", "");
    folder.write_shell_program("cc", "echo '#!/no/such/loader' > main && chmod +x main");
    let message = run(check_command(&folder, &["a.c"]).env("CC", "./cc")).refusal(2);
    assert_mentions(&message, &["cannot start", NO_FILE]);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_program_that_is_too_large_to_load_is_a_runtime_error() {
    if has_gcc("gcc") {
        let folder = with_sample();
        folder.write("a.c", "char seen[1LL << 48];\nint main(int n, char **v) { return seen[n]; }");
        gcc(&folder, "-mcmodel=large a.c");
        assert_verdict(check(&folder, &["a.out"]), "RE", &[]);
    }
}

#[test]
fn a_compiler_that_builds_for_another_system_is_blamed() {
    let folder = with_sample();
    folder.write("a.c", "");
    folder.write_shell_program("cc", "echo cat > main && chmod +x main");
    let message = run(check_command(&folder, &["a.c"]).env("CC", "./cc")).refusal(2);
    assert_mentions(&message, &["the C toolchain", "Exec format error"]);
}
