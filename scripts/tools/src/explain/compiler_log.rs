//! What matters in a compiler's messages.

enum Line {
    Warning,
    /// Says where the next message is, such as "In file included from".
    Opening,
    /// A note or quoted source, which belongs to what is above it.
    Sequel,
    /// An error, or anything that is not known.
    Other,
}

fn kind_of(line: &str, next: &str) -> Line {
    let is_marks = |line: &str| line.chars().all(|c| "^~ \t".contains(c));
    // Older Clang and javac neither indent nor number the source that they quote.
    let is_quoted = line.starts_with(|c: char| c.is_whitespace() || c.is_ascii_digit())
        || (is_marks(next) && next.contains('^'));
    if is_quoted || is_marks(line) || line.starts_with("...") {
        return Line::Sequel;
    }
    let kind_of_part = |part: &str| match part.split([' ', '[']).next()? {
        "error" | "fatal" => Some(Line::Other),
        "warning" => Some(Line::Warning),
        "note" | "help" => Some(Line::Sequel),
        "In" | "At" => Some(Line::Opening),
        _ => None,
    };
    line.split(": ").find_map(kind_of_part).unwrap_or(Line::Other)
}

pub fn without_warnings(log: &str) -> String {
    let (mut kept, mut pending, mut is_warning) = (String::new(), String::new(), false);
    for (line, next) in log.lines().zip(log.lines().skip(1).chain([""])) {
        let is_in_opening = !pending.is_empty() && line.starts_with(' ');
        pending += &format!("{line}\n");
        match kind_of(line, next) {
            Line::Opening => continue,
            Line::Sequel if is_in_opening => continue,
            Line::Sequel => {}
            Line::Warning => is_warning = true,
            Line::Other => is_warning = false,
        }
        if !is_warning {
            kept += &pending;
        }
        pending.clear();
    }
    kept + &pending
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

    const WARNINGS: [&str; 5] = [
        "main.cpp: In function 'int main()':\n\
        main.cpp:2:9: warning: unused variable 'a' [-Wunused-variable]\n    \
        2 |     int a; puts(\"error: no\");\n      |         ^\n",
        "In file included from b.h:1,\n                 from main.cpp:1:\n\
        a.h:2:9: warning: 'f' is deprecated: error: no\nIn file included from main.cpp:2:\n\
        c.h:1:1: note: declared here\n",
        "main.cpp:1:9: warning: no return [-Wreturn-type]\n}\n^\n",
        "warning[E0133]: unsafe\n10 | let a = \"error: no\";\n...\nnote: here\nhelp: this\n\n",
        "/usr/bin/ld: warning: main has an executable stack\n",
    ];

    #[test]
    fn a_warning_goes_with_all_its_lines_and_everything_else_stays() {
        for other in [
            "main.cpp:3:5: error: #error warning: no\n    3 | #error warning: no\n",
            "main.cpp: In function 'f':\nmain.cpp:3:5: error: reference to 'next' is ambiguous\n\
            In file included from a.h:66,\n    from main.cpp:1:\nb.h:2:5: note: candidates are\n",
            "main.cpp:1:1: error: unknown type\nwarning: x;\n^~~~~~~\n",
            "error[E0425]: cannot find value `b`\n11 | b += 1; // warning: no\n",
            "main.cpp:(.text+0x5): failed to convert GOTPCREL relocation\ncollect2: error: ld\n",
            "words that no compiler has yet\n",
        ] {
            for warning in WARNINGS {
                assert_eq!(without_warnings(&format!("{warning}{warning}{other}{warning}")), other);
            }
        }
        let python = "  File \"main.py\", line 1\nSyntaxError: invalid syntax\n";
        assert_eq!(without_warnings(python), python);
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
