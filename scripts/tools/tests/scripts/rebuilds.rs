//! What the builds with sanitizers and with zeroed locals add to the other notes.

use super::*;

/// The report on C that reads a depth, runs `body` and prints the depth, which is the answer.
fn check_depths(body: &str, compiler: &str) -> String {
    let folder = Folder::new();
    for depth in ["1", "4", "12", "28", "30"] {
        folder.write(&format!("cases/{depth}.in"), &format!("{depth:0>9}\n"));
        folder.write(&format!("cases/{depth}.out"), depth);
    }
    folder
        .write_shell_program("old-cc", r#"case "$*" in *-ftrivial*) exit 1; esac; exec gcc "$@""#);
    // Its `s` has no room for the NUL, and `soil` leaves the stack dirty for the next call.
    let text = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        char s[9];
        __attribute__((noinline)) void soil(void) {{ volatile char a[999]; for (int i = 0; i < 999; i++) a[i] = 1; }}
        __attribute__((noinline)) int never_set(void) {{ volatile int a[20]; return a[9]; }}
        int main(void) {{
            scanf("%s", s);
            int depth = 10 * (s[7] - '0') + s[8] - '0';
            {body}
            printf("%d", depth);
        }}"#
    );
    folder.write("a.c", &text);
    run(check_command(&folder, &["a.c"]).env("CC", compiler)).stdout
}

const CAP: &str = "it is right up to 28 moves, and fails beyond";
const NEVER_SET: &str = "a local variable that is read before it is set";

#[test]
fn a_harmless_finding_hides_neither_the_pattern_nor_a_later_finding() {
    if has("gcc") {
        let capped = check_depths("if (depth > 28) depth = -1;", "gcc");
        assert_mentions(&capped, &["line 7: scanf(", CAP]);
        // The crash is the reason for the pattern, so no cap is guessed.
        let crashes = check_depths("if (depth > 28) *(volatile int *) 64 = 1;", "gcc");
        assert_mentions(&crashes, &["line 7: scanf(", "line 9: if (depth > 28)"]);
        assert!(!crashes.contains(CAP) && !capped.contains(NEVER_SET), "{crashes}{capped}");
    }
}

fn assert_unset_local_is_named(compiler: &str) {
    let body = "soil(); if (depth > 28) depth += never_set();";
    let output = check_depths(body, compiler);
    assert!(output.contains(NEVER_SET) && !output.contains(CAP), "{output}");
}

#[test]
fn an_unset_local_is_named_only_if_a_build_that_sets_it_cures_the_failures() {
    let has_flag = |mut gcc: Command| {
        gcc.args(["-ftrivial-auto-var-init=zero", "-fsyntax-only", "-x", "c", "/dev/null"]);
        gcc.output().is_ok_and(|output| output.status.success())
    };
    if !has_flag(Command::new("gcc")) {
        return skip("there is no gcc that can start local variables at zero");
    }
    assert_unset_local_is_named("gcc");
    for (body, compiler) in [("", "./old-cc"), ("if (depth > 28) depth = -1;", "gcc")] {
        let output = check_depths(&format!("soil(); depth += never_set(); {body}"), compiler);
        assert!(output.contains("0/5 cases") && !output.contains(NEVER_SET), "{output}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn clang_names_an_unset_local_too() {
    if has("clang") {
        assert_unset_local_is_named("clang");
    }
}
