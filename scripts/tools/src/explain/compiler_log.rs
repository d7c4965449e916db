//! What matters in a compiler's messages.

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

/// The warning that a function in `file` may end with no return. Other warnings mostly point at
/// harmless code, as does this one for a `main()` with no type.
pub fn missing_return<'a>(log: &'a str, file: &str) -> Option<&'a str> {
    let mut own = log.lines().filter(|line| line.starts_with(file));
    own.find(|line| line.contains("[-Wreturn-type") && !line.contains("with no type"))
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
    fn only_the_users_missing_return_is_picked() {
        let log = "main.c:1:1: warning: 'a' is used uninitialized [-Wuninitialized]\n\
            main.c:2:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]\n\
            a.h:3:1: warning: control reaches end of non-void function [-Wreturn-type]\n\
            main.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]\n";
        assert_eq!(missing_return(log, "main.c"), log.lines().last());
    }
}
