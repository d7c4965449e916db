//! What C or C++ says once its comments, and the lines that `#if` leaves out, are gone.

use super::Subject;
use crate::program::compile::compile_with;

/// The user's own lines. `None` for any other language.
pub fn live_code(subject: &Subject) -> Option<String> {
    let source = &subject.compiled_c()?.source;
    let preprocessor = (source.language.compile)(subject.settings).ok()?.and("-E");
    let compiled = compile_with(source, preprocessor).ok()?.ok()?.compiled?;
    let output = std::fs::read(compiled.scratch.path.join("main")).ok()?;
    Some(own_lines(&String::from_utf8_lossy(&output), source.language.file))
}

fn own_lines(preprocessed: &str, file: &str) -> String {
    let (mut own, mut is_own) = (String::new(), true);
    for line in preprocessed.split_inclusive('\n') {
        // Such as `# 12 "main.cpp"`, which says where the next lines are from.
        if line.starts_with("# ") {
            is_own = line.contains(&format!("\"{file}\""));
        } else if is_own {
            own += line;
        }
    }
    own
}

/// A request for optimisation that Luogu refuses to compile.
pub fn refused_optimisation(code: &str) -> Option<&'static str> {
    code.lines().find_map(|line| {
        let outside_strings = line.split('"').step_by(2).flat_map(str::split_whitespace);
        let line = outside_strings.collect::<String>().replace("__", "");
        let attribute = line.split("attribute((").nth(1).and_then(|rest| rest.split("))").next());
        if line.starts_with("#pragmaGCCoptimize") {
            Some("#pragma GCC optimize")
        } else if attribute.unwrap_or("").contains("optimize(") || line.contains("gnu::optimize(") {
            Some("the optimize attribute")
        } else {
            None
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused_in(text: &str, file: &str) -> Option<&'static str> {
        refused_optimisation(&own_lines(text, file))
    }

    #[test]
    fn only_the_users_own_pragma_or_attribute_is_refused() {
        for (text, what) in [
            ("#pragma GCC optimize(2)", "pragma"),
            ("# 1 \"a.h\"\n# 2 \"main.c\" 2\n#pragma  GCC optimize \"O3\"", "pragma"),
            ("__attribute__ ((hot, __optimize__(\"O3\"))) int f();", "attribute"),
            ("[[gnu::optimize(3)]] int f();", "attribute"),
        ] {
            assert!(refused_in(text, "main.c").unwrap().contains(what), "{text}");
        }
        for text in [
            "# 1 \"a.h\"\n#pragma GCC optimize(2)\n[[gnu::optimize(3)]] int f();",
            "#pragma GCC target(\"avx\")",
            "__attribute__((hot)) void optimize(int);",
            "puts(\"__attribute__((optimize(3)))\");",
        ] {
            assert_eq!(refused_in(text, "main.c"), None, "{text}");
        }
    }
}
