//! Finds the requests for optimisation that Luogu refuses to compile.

use crate::program::compile::{compile_with, Source};
use crate::program::language::Settings;
use crate::Result;
use std::fs;

/// Goes by the preprocessor's output, which has no comments and no lines that `#if` left out.
pub fn note(source: &Source, settings: Settings) -> Result<Option<String>> {
    if !source.text.contains("optimize") {
        return Ok(None);
    }
    let preprocessor = (source.language.compile)(settings)?.and("-E");
    let Some(build) = compile_with(source, preprocessor)?.ok().and_then(|launch| launch.build)
    else {
        return Ok(None);
    };
    let text = String::from_utf8_lossy(&fs::read(build.scratch.path.join("main"))?).into_owned();
    let refused = refused_in(&text, source.language.file);
    Ok(refused.map(|what| format!("Luogu gives CE for {what}; remove it, and turn on O2 there")))
}

fn refused_in(preprocessed: &str, file: &str) -> Option<&'static str> {
    let mut is_own = true;
    preprocessed.lines().find_map(|line| {
        // Such as `# 12 "main.cpp"`, which says where the next lines are from.
        if line.starts_with("# ") {
            is_own = line.contains(&format!("\"{file}\""));
        }
        let outside_strings = line.split('"').step_by(2).flat_map(str::split_whitespace);
        let code = outside_strings.collect::<String>().replace("__", "");
        let in_attribute = code.split_once("attribute((").is_some_and(|(_, rest)| {
            rest.split("))").next().is_some_and(|inside| inside.contains("optimize("))
        });
        if is_own && code.starts_with("#pragmaGCCoptimize") {
            Some("#pragma GCC optimize")
        } else if is_own && (in_attribute || code.contains("gnu::optimize(")) {
            Some("the optimize attribute")
        } else {
            None
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
