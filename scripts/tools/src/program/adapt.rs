//! Adapts Luogu's C and C++ commands to a compiler that is not Luogu's.

use super::toolchain::Words;

/// Clang counts a dropped `const` among the incompatible pointers, and GCC does not.
const ALLOW_DROPPED_CONST: &str = "-Wno-error=incompatible-pointer-types-discards-qualifiers";
/// Inside braces, Clang refuses every narrowing, and GCC only that of a constant.
const ALLOW_NARROWING: &str = "-Wno-c++11-narrowing";
const OPTIONAL_FLAGS: [&str; 3] = ["-march=native", "-mno-avx", "-Werror="];
/// Errors since GCC 14. Before it they are warnings, with no flag of their own.
const ERRORS_WITH_NO_FLAG: [&str; 3] = [
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "parameter names (without types)",
];

/// The errors that Luogu would give for C that compiled here with this log.
pub fn refused_by_gcc_15(log: &str) -> Option<String> {
    let is_error = |line: &str| {
        line.starts_with("main.c:") && ERRORS_WITH_NO_FLAG.iter().any(|words| line.contains(words))
    };
    let reword = |line: &str| match is_error(line) {
        true => line.replacen("warning:", "error:", 1),
        false => line.into(),
    };
    log.lines().any(is_error).then(|| log.split_inclusive('\n').map(reword).collect())
}

/// The command to try next, if `log` shows that the flags were refused and not the source.
/// Apple's older Clang lacks `-march=native` on arm64, and GCC 4 lacks some of the warnings.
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
    let drops_const = log.contains("[-Werror,-Wincompatible-pointer-types-discards-qualifiers]");
    let narrows = log.contains("[-Wc++11-narrowing") && !log.contains("expression evaluates to");
    for (is_needed, flag) in [(drops_const, ALLOW_DROPPED_CONST), (narrows, ALLOW_NARROWING)] {
        if is_needed && !next.0.contains(&flag.into()) {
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
    fn clang_may_narrow_a_variable_but_not_a_constant() {
        let error = |words| format!("main.cpp:1:9: error: {words} narrowed [-Wc++11-narrowing]\n");
        let variable = error("non-constant-expression cannot be");
        let constant = error("constant expression evaluates to 300 which cannot be");
        assert_eq!(second_try(&cc(""), &variable), Some(cc(ALLOW_NARROWING)));
        assert_eq!(second_try(&cc(""), &(variable + &constant)), None);
    }

    #[test]
    fn clang_is_told_once_to_allow_a_dropped_const() {
        let log = "main.c:1:9: error: x [-Werror,-Wincompatible-pointer-types-discards-qualifiers]";
        assert_eq!(second_try(&cc(""), log), Some(cc(ALLOW_DROPPED_CONST)));
        assert_eq!(second_try(&cc(ALLOW_DROPPED_CONST), log), None);
    }
}
