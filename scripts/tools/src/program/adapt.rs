//! Adapts Luogu's C and C++ commands to a compiler that is not Luogu's.

use super::toolchain::Words;

/// What Clang says where GCC would compile, and the flag that lets Clang go on.
const CLANG_NEEDS: [(&str, &str); 3] = [
    (
        "[-Werror,-Wincompatible-pointer-types-discards-qualifiers]",
        "-Wno-error=incompatible-pointer-types-discards-qualifiers",
    ),
    (NARROWED_VARIABLE, "-Wno-error=c++11-narrowing"),
    (ENABLE_ZEROING, ENABLE_ZEROING),
];
const ENABLE_ZEROING: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
/// GCC takes this inside braces, but no narrowed constant. From `double` to `int`, Clang has other
/// words, which are the same for both, so both are refused.
const NARROWED_VARIABLE: &str = "non-constant-expression cannot be narrowed";
const OPTIONAL_FLAGS: [&str; 3] = ["-march=native", "-mno-avx", "-Werror="];
/// Errors in C since GCC 14. Before it they are warnings, with no flag of their own.
const ERRORS_WITH_NO_FLAG: [&str; 5] = [
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "parameter names (without types)",
    "pointer/integer type mismatch",
    "pointer type mismatch",
];
/// In C, Clang takes a `const` variable for the size of any array, and GCC does not. But Clang has
/// this warning for `(int) 1e6` too, which GCC takes. Only a build without `const` tells them apart.
pub const FOLDED_SIZE: &str = "folded to constant array";
pub const WITHOUT_CONST: &str = "-Dconst= -w -ferror-limit=0";

/// That build's errors about a size, each with its quoted line. GCC would not give the others.
pub fn variable_sizes(log: &str) -> Option<String> {
    let words =
        ["error: variable", "error: variably modified", "error: fields must have a constant"];
    let lines: Vec<_> = log.split_inclusive('\n').collect();
    let errors = lines.windows(3).filter(|error| words.iter().any(|w| error[0].contains(w)));
    Some(errors.flatten().copied().collect::<String>()).filter(|errors| !errors.is_empty())
}

/// The errors that Luogu would give for a source that compiled here with this log.
pub fn refused_by_luogu(log: &str) -> Option<String> {
    let is_error = |line: &str| {
        let narrows = line.contains("[-Wc++11-narrowing") && !line.contains(NARROWED_VARIABLE);
        let has_no_flag = ERRORS_WITH_NO_FLAG.iter().any(|words| line.contains(words));
        (line.starts_with("main.cpp:") && narrows) || (line.starts_with("main.c:") && has_no_flag)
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
    fn clang_may_narrow_only_what_it_calls_a_variable() {
        let warning = |words| format!("main.cpp:1:9: warning: {words} [-Wc++11-narrowing]\n");
        let variable = warning("non-constant-expression cannot be narrowed from type 'long'");
        assert_eq!(refused_by_luogu(&variable), None);
        for words in [
            "constant expression evaluates to 300 which cannot be narrowed to type 'char'",
            "type 'double' cannot be narrowed to 'int' in initializer list",
        ] {
            let log = refused_by_luogu(&(variable.clone() + &warning(words))).unwrap();
            assert!(log.starts_with(&variable) && log.contains(&format!("error: {words}")));
        }
    }

    #[test]
    fn clang_is_given_each_flag_once() {
        for (words, flag) in CLANG_NEEDS {
            let log = format!("main.c:1:9: error: {words}");
            assert_eq!(second_try(&cc(""), &log), Some(cc(flag)));
            assert_eq!(second_try(&cc(flag), &log), None);
        }
    }

    #[test]
    fn what_gcc_15_refuses_in_c_is_no_error_in_cpp() {
        let log = |file| format!("{file}:1:9: warning: pointer type mismatch");
        assert!(refused_by_luogu(&log("main.c")).is_some());
        assert_eq!(refused_by_luogu(&log("main.cpp")), None);
    }
}
