//! What the builds with sanitizers and with zeroed locals add to the other notes.

use super::*;

/// Cases whose input is a depth, which is also the answer.
fn with_depths() -> Folder {
    let folder = Folder::new();
    for depth in ["1", "4", "12", "28", "30"] {
        folder.write(&format!("cases/{depth}.in"), &format!("{depth:0>9}\n"));
        folder.write(&format!("cases/{depth}.out"), depth);
    }
    folder
}

/// The report on C that reads a depth, runs `body` and prints the depth.
fn check_depths(body: &str, compiler: &str) -> String {
    let folder = with_depths();
    let stand_in = |name, flag, action| {
        let body = format!(r#"case "$*" in *{flag}*) {action}; esac; exec gcc "$@""#);
        folder.write_shell_program(name, &body);
    };
    stand_in("old-cc", "-ftrivial", "exit 1");
    stand_in("full-disk-cc", "-fsanitize", "echo No space left on device; exit 1");
    stand_in("stopped-cc", "-fsanitize", "echo File size limit exceeded; exit 1");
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

const CAP: &str = "its deepest right answer is at 28 moves, and its shallowest failure at 30";
pub const NEVER_SET: &str = "a local variable that is read before it is set";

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

#[test]
fn a_crash_in_an_inline_function_of_c_gets_its_line() {
    if has("gcc") {
        for kind in ["inline", "extern inline", "static inline"] {
            let text = format!(
                "int a[9];
                {kind} int at(int i) {{ return a[i]; }}
                int main(int n, char **v) {{ a[n] = 1; return at(n << 28); }}"
            );
            assert_verdict(check_source("a.c", &text, &[]), "RE", &[&format!("line 2: {kind} ")]);
        }
    }
}

#[test]
fn a_rebuild_that_the_machine_fails_stops_the_guess_but_one_over_its_limits_does_not() {
    if has("gcc") {
        let told = |compiler| notes(&check_depths("if (depth > 28) depth = -1;", compiler));
        assert_eq!(told("./full-disk-cc"), [""; 0]);
        assert!(matches!(&told("./stopped-cc")[..], [only] if only.starts_with(CAP)));
    }
}

/// The notes on C that reads, runs `body` and prints 4. Its clock counts CPU time alone.
fn notes_on_timed(body: &str, arguments: &[&str]) -> Vec<String> {
    let text = format!(
        r#"#include <stdio.h>
        #include <time.h>
        volatile char table[32 << 20];
        volatile int few[9], hash = 99999;
        void spin(double seconds) {{ while (clock() < seconds * CLOCKS_PER_SEC); }}
        int main(void) {{
            int n = getchar() - '0';
            {body}
            puts("4");
        }}"#
    );
    notes(&check_source("a.c", &text, arguments).stdout)
}

const BAD_INDEX: &str = "on sample.in, a build with sanitizers finds: index 9 out of bounds";

#[test]
fn after_an_mle_the_sanitizers_get_more_time_than_the_limit() {
    if has("gcc") {
        let body = "for (int i = 0; i < 20 << 20; i += 4096) table[i] = 1; spin(0.6); few[n + 7];";
        let told = notes_on_timed(body, &["--time-limit", "0.5", "--memory-limit", "16"]);
        assert!(matches!(&told[..], [only] if only.starts_with(BAD_INDEX)), "{told:?}");
    }
}

#[test]
fn a_faster_search_is_not_advised_beside_a_bad_index() {
    if has("gcc") {
        let advice = ".\nIt needs a faster search, or --time-limit if its judge allows more";
        let overflow = "on sample.in, a build with sanitizers finds: signed integer overflow";
        for (start, findings, advice) in [
            ("", &[][..], advice),
            ("hash *= hash;", &[overflow], advice),
            ("few[n + 7];", &[BAD_INDEX], ""),
        ] {
            let mut told = notes_on_timed(&format!("{start} spin(0.4);"), &["--time-limit", "0.3"]);
            let last = told.pop().unwrap().replace(|c: char| c.is_ascii_digit(), "0");
            let right = "with five times the limit, sample.in is right after 0.00 s of CPU time";
            assert_eq!((last, told.len()), (format!("{right}{advice}"), findings.len()));
            assert!(told.iter().zip(findings).all(|(note, start)| note.starts_with(start)));
        }
    }
}

fn lines_named(output: &str) -> Vec<&str> {
    let named = output.lines().filter_map(|line| line.trim_start().strip_prefix("line "));
    named.filter_map(|line| line.split(':').next()).collect()
}

#[test]
fn a_line_is_named_once_but_an_overflow_hides_nothing_on_it() {
    if has("gcc") {
        // Both a wrong answer and a crash pass through line 7.
        let twice = check_depths("if (depth > 28) abort(); depth++;", "gcc");
        assert_eq!(lines_named(&twice), ["7", "9"], "{twice}");
        let hashes = check_depths("volatile int h = depth * 99999999; if (h < 0) abort();", "gcc");
        assert_eq!(lines_named(&hashes), ["7", "9", "9"], "{hashes}");
    }
}

#[test]
fn an_overflow_alone_does_not_account_for_a_crash() {
    if has("gcc") {
        let text = r#"#include <signal.h>
            #include <stdio.h>
            int main(void) {
                int depth;
                scanf("%d", &depth);
                volatile int hash = depth * 99999999;
                if (depth > 28) raise(SIGKILL);
                printf("%d", depth);
            }"#;
        let folder = with_depths();
        folder.write("a.c", text);
        assert_mentions(&check(&folder, &["a.c"]).stdout, &["line 6: volatile", CAP]);
    }
}

#[test]
fn an_endless_recursion_is_placed_whatever_the_sanitizers_defaults() {
    if has("g++") {
        // That is the default since GCC 13. So that no clock is needed, the check ends it at once.
        let text = r#"#include <cstdio>
            extern "C" const char *__asan_default_options() { return "detect_stack_use_after_return=1"; }
            int dfs(int n) { volatile char a[999] = {}; return a[n % 9] ? 0 : dfs(n + 1) + a[0]; }
            extern "C" int __asan_option_detect_stack_use_after_return;
            int main() {
            #ifdef __SANITIZE_ADDRESS__
                if (__asan_option_detect_stack_use_after_return) return 0;
            #endif
                return dfs(getchar());
            }"#;
        let outcome = check_source("a.cpp", text, &[]);
        let line = text.lines().nth(2).unwrap().trim();
        let note =
            format!("on sample.in, a build with sanitizers finds: stack-overflow\nline 3: {line}");
        assert_eq!(notes(&outcome.stdout), [note]);
    }
}

/// Under a limit of 0.4 s, C that needs 0.5 s. Zeroed, it needs `first` once and `later` after that.
fn check_zeroed_times(first: &str, later: &str) -> Outcome {
    let folder = with_sample();
    let text = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(void) {{
            char path[9999];
            sprintf(path, "%s/ran", getenv("HERE"));
            double seconds = !ZEROED ? 0.5 : fopen(path, "r") ? {later} : {first};
            if (ZEROED) fopen(path, "w");
            getchar();
            while (clock() < seconds * CLOCKS_PER_SEC);
            puts("4");
        }}"#
    );
    folder.write("a.c", &text);
    let cc = r#"case "$*" in *-ftrivial*) zeroed=1 ;; *) zeroed=0; esac
        exec gcc -DZEROED=$zeroed "$@""#;
    folder.write_shell_program("cc", cc);
    run(check_command(&folder, &["--time-limit", "0.4", "a.c"]).env("CC", "./cc"))
}

#[test]
fn after_a_tle_the_zeroed_build_must_pass_in_half_the_time() {
    if gcc_can_zero() {
        for (seconds, is_named) in [("0", true), ("0.3", false)] {
            let output = assert_verdict(check_zeroed_times(seconds, seconds), "TLE", &[]);
            let told = [NEVER_SET, "a faster search"].map(|words| output.contains(words));
            assert_eq!(told, [is_named, !is_named]);
        }
    }
}

#[test]
fn after_a_tle_each_repeat_of_the_zeroed_build_has_half_the_time_too() {
    if gcc_can_zero() {
        let output = assert_verdict(check_zeroed_times("0", "0.3"), "TLE", &["varies from run"]);
        assert!(!output.contains(NEVER_SET), "{output}");
    }
}

fn assert_unset_local_is_named(compiler: &str) {
    let body = "soil(); if (depth > 28) depth += never_set();";
    let output = check_depths(body, compiler);
    assert!(output.contains(NEVER_SET) && !output.contains(CAP), "{output}");
}

#[test]
fn an_unset_local_is_named_only_if_a_build_that_sets_it_cures_the_failures() {
    if !gcc_can_zero() {
        return;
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
