//! Luogu's GCC is patched to refuse a source that asks for its own optimisation.

use super::language::{Family, Settings};
use super::{lexer, preprocess, Source};
use crate::Result;

/// The first such request, in words.
pub fn refused_in(source: &Source, settings: Settings) -> Result<Option<&'static str>> {
    if !source.language.is_c_or_cpp() || !source.text().contains("optimize") {
        return Ok(None);
    }
    Ok(request_in(&preprocess::own_code(source, settings)?))
}

fn request_in(code: &str) -> Option<&'static str> {
    let tokens = lexer::tokens(Family::Cpp, code);
    // An attribute's name may have two underscores on each side.
    let has = |group: &[&str], name| group.iter().any(|token| token.trim_matches('_') == name);
    let is_attribute = |rest: &[&str]| match rest {
        ["__attribute__" | "__attribute", rest @ ..] => has(bracketed(rest), "optimize"),
        ["[", "[", ..] => has(bracketed(rest), "gnu") && has(bracketed(rest), "optimize"),
        _ => false,
    };
    (0..tokens.len()).find_map(|at| match &tokens[at..] {
        ["#", "pragma", "GCC", "optimize", ..] => Some("#pragma GCC optimize"),
        rest if is_attribute(rest) => Some("the optimize attribute"),
        _ => None,
    })
}

/// From the bracket that opens `tokens` to the one that closes it.
fn bracketed<'a>(tokens: &'a [&'a str]) -> &'a [&'a str] {
    let mut depth = 0;
    let end = tokens.iter().position(|&token| {
        depth += i32::from(matches!(token, "(" | "[")) - i32::from(matches!(token, ")" | "]"));
        depth == 0
    });
    &tokens[..end.unwrap_or(tokens.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pragma_or_an_attribute_is_found_however_it_is_laid_out() {
        for (code, what) in [
            ("#pragma GCC optimize(2)", "pragma"),
            ("#pragma  GCC optimize \"O3\"", "pragma"),
            ("__attribute__ ((hot, __optimize__(\"O3\"))) int f();", "attribute"),
            ("__attribute__((hot)) __attribute((aligned(sizeof(int)),\noptimize(3)))", "attribute"),
            ("char quote = '\"'; [[gnu::optimize(3)]] int f();", "attribute"),
            ("[[using __gnu__: hot, optimize(3)]] int f();", "attribute"),
        ] {
            assert!(request_in(code).unwrap().contains(what), "{code}");
        }
    }

    #[test]
    fn what_only_looks_like_one_is_not() {
        for code in [
            "#pragma GCC target(\"avx\")",
            "#pragma G++ optimize(2)",
            "#pragma GCC optimized",
            "__attribute__((hot)) void optimize(int);",
            "[[gnu::hot]] void optimize(int); [[optimize(3)]] int f();",
            "int my_attribute((optimize(3))), a = gnu::optimize(3);",
            r#"puts("\"__attribute__((optimize(3)))");"#,
            "puts(R\"(\"\n#pragma GCC optimize(2)\n)\");",
        ] {
            assert_eq!(request_in(code), None, "{code}");
        }
    }
}
