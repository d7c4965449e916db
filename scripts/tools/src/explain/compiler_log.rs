//! What matters in a compiler's messages, and why it refused a source.

use crate::program::compile::{compile_with, Source};
use crate::program::language::{Family, Settings};

const LINES_PER_ERROR: usize = 12;

/// What starts an error, or says which of the user's lines led to it. The last are the linker's.
const ERROR_MARKS: [&str; 9] = [
    "error:",
    "error[",
    "required from here",
    "/ld: ",
    "ld.exe: ",
    "undefined reference",
    "Undefined symbols",
    "multiple definition",
    "relocation truncated",
];

/// Warnings that nearly always mean a bug, by the start of their names in GCC and Clang.
const BUG_WARNINGS: [&str; 12] = [
    "[-Wreturn-type",
    "[-Wreturn-local-addr",
    "[-Wreturn-stack-address",
    "[-Wuninitialized",
    "[-Warray-bounds",
    "[-Waggressive-loop-optimizations",
    "[-Wstringop-overflow",
    "[-Wsequence-point",
    "[-Wunsequenced",
    "[-Winfinite-recursion",
    "[-Wsizeof-pointer-memaccess",
    "[-Wmemset-transposed-args",
];

/// The log without its warnings, or all of it if no error can be told apart.
pub fn errors_only(log: &str) -> String {
    let (mut errors, mut lines_left) = (String::new(), 0);
    for line in log.lines() {
        // A quoted line of source is indented or numbered, and may say anything.
        let is_message = line.starts_with(|c: char| !c.is_whitespace() && !c.is_ascii_digit());
        let is_context = line.contains(": In ") || line.starts_with("In file included");
        if is_message && (line.contains("warning:") || is_context) {
            lines_left = 0;
        } else if is_message && ERROR_MARKS.iter().any(|mark| line.contains(mark)) {
            lines_left = LINES_PER_ERROR;
        }
        if lines_left > 0 {
            errors += &format!("{line}\n");
            lines_left -= 1;
        }
    }
    if errors.is_empty() {
        log.into()
    } else {
        errors
    }
}

/// Those about `file` itself.
pub fn bug_warnings<'a>(log: &'a str, file: &'a str) -> impl Iterator<Item = &'a str> {
    let means_a_bug = |line: &&str| {
        // `main()` with no type is harmless. A wrong format is a bug when it is about a pointer.
        let is_untyped = line.contains("with no type");
        let is_bad_scanf = line.contains("[-Wformat") && line.contains('*');
        is_bad_scanf || (!is_untyped && BUG_WARNINGS.iter().any(|name| line.contains(name)))
    };
    log.lines().filter(move |line| line.starts_with(file)).filter(means_a_bug)
}

/// The cause of a compile error, where the compiler's own words would not lead to it.
pub fn refusal(source: &Source, log: &str, settings: Settings) -> Option<&'static str> {
    let is_unresolved = |line: &str| line.starts_with("error[E043") && line.contains("`puzzle_io`");
    let compiles_as_cpp20 = || {
        let compiler = (source.language.compile)(settings).map(|words| words.and("-std=c++20"));
        matches!(compiler.and_then(|words| compile_with(source, words)), Ok(Ok(_)))
    };
    match source.language.family {
        Family::Rust if log.lines().any(is_unresolved) => Some(
            "in one file, an inner module cannot name puzzle_io. Keep `use puzzle_io::Board;` at\n\
            the top of the file, and write `use super::Board;` in the module",
        ),
        Family::Cpp if compiles_as_cpp20() => {
            Some("it compiles as C++20. Choose that on the judge, and here set CXXFLAGS=-std=c++20")
        }
        Family::Java if log.contains("should be declared in a file named") => {
            Some("the file is saved as Main.java, as on Luogu, so its public class must be Main")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_do_not_push_the_errors_out() {
        let gcc_warning = "main.cpp: In function 'int main()':\n\
            main.cpp:2:9: warning: unused variable 'a' [-Wunused-variable]\n    \
            2 |     int a; puts(\"error: no\");\n";
        let gcc_error = "main.cpp:3:5: error: 'b' was not declared\n    3 |     b++;\n";
        let rust_warning = "warning: unused variable: `a`\n10 | let a = \"error: no\";\n\n";
        let rust_error = "error[E0425]: cannot find value `b`\n11 | b += 1; // warning: no\n";
        let linker_error = "main.cpp:(.text+0x5): undefined reference to `f()'\n";
        for (warning, error) in [
            (gcc_warning, gcc_error),
            (gcc_warning, "/usr/bin/ld: cannot find -lx\ncollect2: error: ld\n"),
            (rust_warning, rust_error),
            (gcc_warning, linker_error),
        ] {
            assert_eq!(errors_only(&format!("{}{error}{warning}", warning.repeat(10))), error);
        }
    }

    #[test]
    fn an_errors_notes_are_cut_short_and_a_log_of_another_kind_is_kept_whole() {
        let error = format!("main.cpp:3:5: error: no match\n{}", "note: candidate\n".repeat(99));
        assert_eq!(errors_only(&error.repeat(2)).lines().count(), 2 * LINES_PER_ERROR);
        let python = "  File \"main.py\", line 1\nSyntaxError: invalid syntax\n";
        assert_eq!(errors_only(python), python);
    }

    #[test]
    fn only_warnings_that_mean_a_bug_are_picked() {
        let log = "main.c:1:1: warning: unused variable 'a' [-Wunused-variable]\n\
            main.c:2:1: warning: control reaches end of non-void function [-Wreturn-type]\n\
            main.c:3:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]\n\
            main.c:4:1: warning: format '%d' expects 'int', but argument 2 is 'size_t' [-Wformat=]\n\
            main.c:5:1: warning: format '%d' expects 'int *', but argument 2 is 'int' [-Wformat=]\n\
            main.c:6:1: warning: 'a' may be used uninitialized [-Wmaybe-uninitialized]\n\
            stl_tree.h:7:1: warning: array subscript 0 is outside array bounds [-Warray-bounds]\n";
        let places: Vec<_> = bug_warnings(log, "main.c").map(|line| &line[..8]).collect();
        assert_eq!(places, ["main.c:2", "main.c:5"]);
    }
}
