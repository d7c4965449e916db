//! Notes on any C or C++ that compiled, whether it passes or not.

use super::{Evidence, Subject};

pub fn cautions(subject: &Subject, evidence: &Evidence) -> Vec<String> {
    let Some(compiled) = subject.compiled_c() else { return Vec::new() };
    let mut notes = Vec::new();
    for report in &evidence.reports_in_a_pass {
        let report = report.with_its_line(&compiled.source);
        notes.push(format!("on a case that it passes, your sanitizer finds: {report}"));
    }
    if compiled.source.text.contains("optimize") {
        let code = preprocessed(subject).unwrap_or_default();
        let advice = |what| format!("Luogu gives CE for {what}; remove it, and turn on O2 there");
        notes.extend(own_lines(&code).find_map(refused_optimisation).map(advice));
    }
    notes
}

/// Without its comments, and the lines that `#if` leaves out.
fn preprocessed(subject: &Subject) -> Option<String> {
    let compiled = subject.rebuilt_with("-E").ok().flatten()?.compiled?;
    let output = std::fs::read(compiled.scratch.path.join("main")).ok()?;
    Some(String::from_utf8_lossy(&output).into())
}

/// Each part opens with a line such as `# 12 "main.cpp"`, which says where it is from.
fn own_lines(preprocessed: &str) -> impl Iterator<Item = &str> {
    let is_own = |part: &&str| part.lines().next().is_some_and(|line| line.contains("\"main.c"));
    preprocessed.split("\n# ").filter(is_own).flat_map(str::lines)
}

/// A request for optimisation that Luogu refuses to compile.
fn refused_optimisation(line: &str) -> Option<&'static str> {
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused_in(text: &str, file: &str) -> Option<&'static str> {
        own_lines(&format!("# 1 \"{file}\"\n{text}")).find_map(refused_optimisation)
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
