//! Where the compiler that is here is known to differ from Luogu's GCC, going by its words.

use super::language::Family;
use super::lexer;

/// Its language and its library both differ from GCC's, in more ways than can be listed.
pub const CLANG: &str =
    "Clang is not Luogu's compiler. If the error is a plain mistake, mend it.\n\
    Otherwise name a GCC. On a Mac: brew install gcc, then export CC=gcc-N CXX=g++-N,\n\
    where N is the major version that `brew list --versions gcc` shows";
const OLD_GCC: &str = "unlike Luogu's, this GCC lacks `int a[n] = {}`. Name GCC 13 or later in CC";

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

/// There is one if every error in GCC's `log` may be for C's `int a[n] = {}`, which it takes since
/// version 13. Before that it has the same words for `= {0}`, which no version takes.
pub fn doubt_about_gcc(source: &str, log: &str) -> Option<&'static str> {
    let may_be_for_them = |error: &str| {
        let place = error.strip_suffix(": error: variable-sized object may not be initialized")?;
        let number: usize = place.strip_prefix("main.c:")?.split(':').next()?.parse().ok()?;
        let rest: Vec<_> = source.split_inclusive('\n').skip(number.saturating_sub(1)).collect();
        // The error is on the line of the `=`, but its braces may be on later ones.
        let (on_the_line, rest) = (lexer::tokens(rest.first()?).len(), rest.concat());
        let tokens = lexer::tokens(&rest);
        Some(tokens.windows(3).take(on_the_line).any(|three| three == ["=", "{", "}"]))
    };
    let is_error = |line: &&str| !line.starts_with(' ') && line.contains("error: ");
    let errors: Vec<_> = log.lines().filter(is_error).collect();
    let all_may_be = errors.iter().all(|error| may_be_for_them(error) == Some(true));
    (all_may_be && !errors.is_empty()).then_some(OLD_GCC)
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

    #[test]
    fn an_old_gcc_is_doubted_only_for_empty_braces_and_beside_no_other_error() {
        let old = "main.c:2:1: error: variable-sized object may not be initialized\n";
        let on = |code: &str, log: &str| doubt_about_gcc(&format!("{{\n{code}"), log).is_some();
        for code in ["int a[n]={};", "n = 1; int a[n] = { /* 0 */ };", "int a[n] =\r\n{\r\n};"] {
            assert!(on(code, &format!("{old}    2 | puts(\"error: no\");\n")), "{code}");
            assert!(!on(code, &format!("{old}main.c:3:1: error: 'b' undeclared\n")), "{code}");
            assert!(!on(code, ""), "{code}");
        }
        assert!(on("int a[n] = { // none;\n};", old));
        for line_end in ["\r\n", " // visited\n", " /* visited */\n", " \n", " if (n) {\n"] {
            let code = format!("int a[n] = {{0}};{line_end}int b[3] = {{}};");
            assert!(!on(&code, old), "{code}");
        }
    }
}
