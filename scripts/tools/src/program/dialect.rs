//! Where the compiler that is here is known to differ from Luogu's GCC, going by its words.

use super::language::Family;

/// Its language and its library both differ from GCC's, in more ways than can be listed.
pub const CLANG: &str =
    "Clang is not Luogu's compiler. If the error is a plain mistake, mend it.\n\
    Otherwise name a GCC. On a Mac: brew install gcc, then export CC=gcc-N CXX=g++-N,\n\
    where N is the major version that `brew list --versions gcc` shows";

/// Clang warns of a linker's flag that then goes unused, and the user's `-Werror` would stop it.
pub const ONLY_PREPROCESS: &str = "-E -w";

/// How a message on the user's own file starts, in C and in C++.
const OWN_FILE: &str = "main.c";

/// In C, GCC before 14 only warns of these, with no flag to make them errors.
const ERRORS_IN_GCC_15: [&str; 5] = [
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "parameter names (without types)",
    "pointer/integer type mismatch",
    "pointer type mismatch",
];
/// Clang's name for narrowing inside braces, which GCC allows of a variable but not of a constant.
pub const NARROWED: &str = "[-Wc++11-narrowing";

/// In C, Clang folds a `const` variable into a constant where GCC may not. But it has the same
/// warning for `(int) 1e6`, which GCC takes. A build with no `const` tells them apart.
pub const FOLDED: &str = "[-Wgnu-folding-constant]";
pub const WITHOUT_CONST: &str = "-Dconst= -w -ferror-limit=0";
/// That build's other errors come from the change, as for `int copy = N;`.
const NEEDS_A_CONSTANT: [&str; 5] = [
    "variable length array declaration",
    "variably modified type",
    "variable-sized object may not be initialized",
    "fields must have a constant size",
    "is not an integer constant expression",
];

/// `log`, in which each warning that Luogu's GCC might not let pass has become an error.
/// `None` if it has no such warning.
pub fn with_warnings_raised(family: Family, log: &str) -> Option<String> {
    let is_refused = |line: &str| match family {
        Family::C => ERRORS_IN_GCC_15.iter().any(|words| line.contains(words)),
        Family::Cpp => line.contains(NARROWED) && !line.contains("non-constant-expression"),
        _ => false,
    };
    let must_be_raised =
        |line: &str| line.starts_with(OWN_FILE) && line.contains(" warning:") && is_refused(line);
    let raise = |line: &str| match must_be_raised(line) {
        true => line.replacen(" warning:", " error:", 1),
        false => line.into(),
    };
    log.lines().any(must_be_raised).then(|| log.split_inclusive('\n').map(raise).collect())
}

/// The errors that count in the `log` of a build with no `const`, each with its quoted source.
pub fn constants_needed(log: &str) -> String {
    let (mut kept, mut counts) = (String::new(), false);
    for line in log.split_inclusive('\n') {
        if line.starts_with(OWN_FILE) {
            counts = NEEDS_A_CONSTANT.iter().any(|words| line.contains(words));
        }
        if counts {
            kept += line;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_gcc_15_refuses_in_c_is_shown_as_an_error_and_is_none_in_cpp() {
        let log = "main.c: In function 'f':\nmain.c:1:9: warning: pointer type mismatch\n  ^\n";
        assert_eq!(with_warnings_raised(Family::C, log), Some(log.replace("warning", "error")));
        assert_eq!(with_warnings_raised(Family::Cpp, log), None);
        let quoted = "main.c:1:9: warning: unused\n  1 | // a: warning: pointer type mismatch\n";
        assert_eq!(with_warnings_raised(Family::C, quoted), None);
    }

    #[test]
    fn only_a_variable_may_be_narrowed() {
        for (words, is_raised) in [
            ("non-constant-expression cannot be narrowed from type 'long' to 'int'", false),
            ("type 'double' cannot be narrowed to 'int' in initializer list", true),
            ("constant expression evaluates to 300 which cannot be narrowed to type 'char'", true),
        ] {
            let log = format!("main.cpp:1:9: warning: {words} [-Wc++11-narrowing]\n");
            assert_eq!(with_warnings_raised(Family::Cpp, &log).is_some(), is_raised, "{words}");
        }
    }

    #[test]
    fn a_build_without_const_counts_only_where_a_constant_is_needed() {
        let needed = "main.c:2:9: error: expression is not an integer constant expression\n  ^\n";
        let other = "main.c:1:9: error: initializer element is not constant\n  ^\n";
        assert_eq!(constants_needed(&format!("{other}{needed}{other}")), needed);
    }
}
