//! Adapts Luogu's C and C++ commands to a compiler that is not Luogu's.

use super::{dialect::NARROWED, toolchain::Words};

/// What Clang says where GCC may compile, and the flag that lets Clang go on.
const CLANG_NEEDS: [(&str, &str); 3] = [
    (
        "[-Werror,-Wincompatible-pointer-types-discards-qualifiers]",
        "-Wno-error=incompatible-pointer-types-discards-qualifiers",
    ),
    (NARROWED, "-Wno-error=c++11-narrowing"),
    (ENABLE_ZEROING, ENABLE_ZEROING),
];
const ENABLE_ZEROING: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
const OPTIONAL_FLAGS: [&str; 4] = ["-march=native", "-mno-avx", "-Werror=", "-fdiagnostics-color"];

/// The command to try next, if `log` shows that the flags were refused and not the source.
/// Apple's older Clang lacks `-march=native` on arm64, and GCC 4 lacks colour and some warnings.
pub fn second_try(compiler: &Words, log: &str) -> Option<Words> {
    let about_flags = |line: &&str| {
        line.contains("error:") && !line.contains("[-W") && !line.starts_with("main.")
    };
    let is_refused = |flag: &str| {
        let name = if flag == "-march=native" { "-march" } else { flag };
        let is_optional = OPTIONAL_FLAGS.iter().any(|start| flag.starts_with(start));
        is_optional && log.lines().filter(about_flags).any(|line| line.contains(name))
    };
    let mut next = compiler.clone();
    next.0.retain(|word| !is_refused(&word.to_string_lossy()));
    for (words, flag) in CLANG_NEEDS {
        if log.contains(words) && !next.0.contains(&flag.into()) {
            next = next.and(flag);
        }
    }
    (next != *compiler).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cc(flags: &str) -> Words {
        Words::of("cc").and(flags)
    }

    #[test]
    fn only_a_flag_that_the_compiler_lacks_is_dropped() {
        let first = cc("-O2 -march=native -Werror=int-conversion");
        for (log, next) in [
            (
                "clang: error: the clang compiler does not support '-march=native'",
                Some("-O2 -Werror=int-conversion"),
            ),
            ("cc1: error: unknown value 'native' for '-march'", Some("-O2 -Werror=int-conversion")),
            ("cc1.exe: error: -Werror=int-conversion: no option", Some("-O2 -march=native")),
            ("cc: error: unknown argument -O2", None),
            ("main.c:1:9: error: #error needs -march=haswell", None),
            ("a.h:1:9: error: makes pointer from integer [-Werror=int-conversion]", None),
        ] {
            assert_eq!(second_try(&first, log), next.map(cc), "{log}");
        }
    }

    #[test]
    fn a_gcc_with_no_colours_is_not_told_to_leave_them_out() {
        let log = "gcc: error: unrecognized command line option '-fdiagnostics-color=never'";
        assert_eq!(second_try(&cc("-O2 -fdiagnostics-color=never"), log), Some(cc("-O2")));
    }

    #[test]
    fn clang_is_given_each_flag_once() {
        for (words, flag) in CLANG_NEEDS {
            let log = format!("main.c:1:9: error: {words}");
            assert_eq!(second_try(&cc(""), &log), Some(cc(flag)));
            assert_eq!(second_try(&cc(flag), &log), None);
        }
    }
}
