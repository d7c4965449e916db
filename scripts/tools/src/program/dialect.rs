//! What Luogu's GCC would make of a source, going by the words of the compiler that is here.

use Build::*;
use Condition::*;
use Ruling::*;

/// Of two messages, the later variant decides: a sure error is CE, whatever else is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruling {
    Takes,
    /// The same words stand for code that GCC takes and for code that it refuses.
    Unknown,
    Refuses,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Cpp,
    C,
    /// In C, Clang folds a `const` variable into a constant where GCC may not. But it has the same
    /// warning for `(int) 1e6`, which GCC takes. A build with no `const` tells them apart.
    CWithoutConst,
}

pub const FOLDED: &str = "[-Wgnu-folding-constant]";
pub const WITHOUT_CONST: &str = "-Dconst= -w -ferror-limit=0";

enum Condition {
    Always,
    /// The line of source has this, spaces aside.
    OnALineWith(&'static str),
    /// An earlier message has this.
    After(&'static str),
}

struct Phrase {
    builds: &'static [Build],
    words: &'static str,
    condition: Condition,
    ruling: Ruling,
}

const fn phrase(
    builds: &'static [Build],
    words: &'static str,
    condition: Condition,
    ruling: Ruling,
) -> Phrase {
    Phrase { builds, words, condition, ruling }
}

const ANY_C: &[Build] = &[C, CWithoutConst];
const SET_VARIABLE_ARRAY: &str = "variable-sized object may not be initialized";
const NESTED_FUNCTION: &str = "function definition is not allowed here";

/// The first that fits a message rules on it. Any other error is an error on Luogu too.
const PHRASES: &[Phrase] = &[
    // GCC before 14 only warns of these, with no flag to make them errors.
    phrase(&[C], "with no value, in function returning non-void", Always, Refuses),
    phrase(&[C], "with a value, in function returning void", Always, Refuses),
    phrase(&[C], "parameter names (without types)", Always, Refuses),
    phrase(&[C], "pointer/integer type mismatch", Always, Refuses),
    phrase(&[C], "pointer type mismatch", Always, Refuses),
    // The rest are Clang's. Inside braces, GCC narrows a variable but no constant. From `double`
    // to `int`, Clang does not say which it is.
    phrase(&[Cpp], "non-constant-expression cannot be narrowed", Always, Takes),
    phrase(&[Cpp], "cannot be narrowed to '", Always, Unknown),
    phrase(&[Cpp], "cannot be narrowed", Always, Refuses),
    // `int a[n] = {0}`. In C, GCC takes only empty braces.
    phrase(&[Cpp], SET_VARIABLE_ARRAY, Always, Unknown),
    phrase(ANY_C, SET_VARIABLE_ARRAY, OnALineWith("]={}"), Unknown),
    phrase(ANY_C, SET_VARIABLE_ARRAY, Always, Refuses),
    // GCC lets `main` alone go with no type.
    phrase(&[Cpp], "for all declarations", OnALineWith("main("), Unknown),
    // GCC takes a variable as a size in a function's own struct, and a `const` one after `case`,
    // but neither in a global struct, an `enum` or a bit-field.
    phrase(ANY_C, "fields must have a constant size", Always, Unknown),
    phrase(&[CWithoutConst], "is not an integer constant expression", Always, Unknown),
    phrase(&[CWithoutConst], "variable length array declaration", Always, Refuses),
    phrase(&[CWithoutConst], "variably modified type", Always, Refuses),
    // Clang skips a nested function, so after one only its errors of syntax can be trusted.
    phrase(&[C], NESTED_FUNCTION, Always, Unknown),
    phrase(&[C], "error: expected ", Always, Refuses),
    phrase(&[C], "error: ", After(NESTED_FUNCTION), Unknown),
];

/// An error or a warning, with the lines that follow it.
#[derive(Debug)]
pub struct Message {
    pub text: String,
    pub ruling: Ruling,
}

/// The whole of `log`, in which each warning that GCC might not take has become an error.
pub fn messages(build: Build, source: &str, log: &str) -> Vec<Message> {
    let mut messages = Vec::<Message>::new();
    for line in log.split_inclusive('\n') {
        let severity = severity(line);
        if let (Some(last), None) = (messages.last_mut(), severity) {
            last.text += line;
            continue;
        }
        let is_error = severity.is_some_and(|severity| severity != "warning");
        let ruling = match ruling_on(build, line, source, &messages) {
            Some(ruling) => ruling,
            // That build's other errors come from the change, as for `int copy = N;`.
            None if is_error && build != CWithoutConst => Refuses,
            None => Takes,
        };
        let text =
            if ruling == Takes { line.into() } else { line.replacen(" warning:", " error:", 1) };
        messages.push(Message { text, ruling });
    }
    messages
}

/// `None` unless the line opens a message. Quoted source may have the same words, but not after a
/// bare place such as `main.c:3:5`.
fn severity(line: &str) -> Option<&str> {
    let (place, rest) = line.split_once(": ")?;
    let (word, _) = rest.split_once(": ")?;
    let is_place = !place.contains([' ', '\t', '"', '*']) && !place.contains("//");
    (is_place && ["warning", "error", "fatal error"].contains(&word)).then_some(word)
}

/// `None` unless a phrase fits a message on the user's own file.
fn ruling_on(build: Build, message: &str, source: &str, earlier: &[Message]) -> Option<Ruling> {
    let place = message.strip_prefix(if build == Cpp { "main.cpp:" } else { "main.c:" })?;
    let number: usize = place.split(':').next()?.parse().ok()?;
    let line = || source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let holds = |condition: &Condition| match condition {
        Always => true,
        OnALineWith(code) => line().split_whitespace().collect::<String>().contains(code),
        After(words) => earlier.iter().any(|message| message.text.contains(words)),
    };
    let fits = |Phrase { builds, words, condition, .. }: &&Phrase| {
        builds.contains(&build) && message.contains(words) && holds(condition)
    };
    PHRASES.iter().find(fits).map(|phrase| phrase.ruling)
}

pub fn ruling(messages: &[Message]) -> Ruling {
    messages.iter().map(|message| message.ruling).max().unwrap_or(Takes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ruling on these messages, each about the one line of `source`.
    fn on(build: Build, source: &str, said: &[&str]) -> Ruling {
        let file = if build == Cpp { "main.cpp" } else { "main.c" };
        let place = |words| format!("{file}:1:9: {words}\n{source}\n  ^\n");
        ruling(&messages(build, source, &said.iter().map(place).collect::<String>()))
    }

    const TYPO: &str = "error: use of undeclared identifier 'b'";
    const SET_ARRAY: &str = "error: variable-sized object may not be initialized";

    #[test]
    fn narrowing_is_ruled_on_by_what_is_narrowed() {
        let said = [
            "warning: non-constant-expression cannot be narrowed from type 'long' to 'int'",
            "warning: type 'double' cannot be narrowed to 'int' in initializer list",
            "warning: constant expression evaluates to 300 which cannot be narrowed to type 'char'",
        ];
        assert_eq!([1, 2, 3].map(|count| on(Cpp, "", &said[..count])), [Takes, Unknown, Refuses]);
    }

    #[test]
    fn a_sure_error_outweighs_a_doubt_but_a_warning_or_a_quoted_line_does_not() {
        assert_eq!(on(Cpp, "", &[SET_ARRAY, TYPO]), Refuses);
        for quoted in [r#"puts("a: error: no");"#, "  3 | f(); // a: error: no", "//a: error: no"] {
            assert_eq!(on(Cpp, quoted, &["warning: unused"]), Takes);
            assert_eq!(on(Cpp, quoted, &[SET_ARRAY, "warning: unused"]), Unknown);
        }
        let log = format!("main.cpp:1:9: {SET_ARRAY}\nfatal error: too many errors emitted\n");
        assert_eq!(ruling(&messages(Cpp, "", &log)), Unknown);
    }

    #[test]
    fn the_line_of_source_can_rule_a_doubt_out() {
        let untyped = ["error: C++ requires a type specifier for all declarations"];
        assert_eq!(["main () {", "x = 5;"].map(|line| on(Cpp, line, &untyped)), [Unknown, Refuses]);
        assert_eq!(on(Cpp, "int main() {", &["warning: 'auto' type specifier is new"]), Takes);
        let arrays = ["int a[n] = { };", "int a[n] = {0};"];
        assert_eq!(arrays.map(|line| on(C, line, &[SET_ARRAY])), [Unknown, Refuses]);
    }

    #[test]
    fn after_a_nested_function_only_an_error_of_syntax_is_sure() {
        let nested = "error: function definition is not allowed here";
        assert_eq!(on(C, "", &[nested, TYPO]), Unknown);
        assert_eq!(on(C, "", &[TYPO, nested]), Refuses);
        assert_eq!(on(C, "", &[nested, "error: expected '}'"]), Refuses);
        assert_eq!(on(Cpp, "", &[nested]), Refuses);
    }

    #[test]
    fn a_build_without_const_counts_only_where_a_phrase_fits() {
        let no_constant = ["error: expression is not an integer constant expression"];
        assert_eq!([C, CWithoutConst].map(|build| on(build, "", &no_constant)), [Refuses, Unknown]);
        assert_eq!(on(CWithoutConst, "", &["error: initializer element is not constant"]), Takes);
    }

    #[test]
    fn what_gcc_15_refuses_in_c_is_shown_as_an_error_and_is_none_in_cpp() {
        let log = "main.c: In function 'f':\nmain.c:1:9: warning: pointer type mismatch\n  ^\n";
        let shown: String = messages(C, "", log).into_iter().map(|message| message.text).collect();
        assert_eq!(shown, log.replace("warning", "error"));
        assert_eq!(on(Cpp, "", &["warning: pointer type mismatch"]), Takes);
    }
}
