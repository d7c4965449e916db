//! `bundle.sh`: a solution and the shared reader as one file.

use super::arguments::{format_named, wants_help};
use super::terminal::print;
use super::{control, report};
use crate::explain::refusal;
use crate::program::attempt::{run_compiler, Attempt};
use crate::program::language::{Settings, RUST};
use crate::program::toolchain::named_by;
use crate::program::{bundler, Checkout, Program, Source};
use crate::Result;
use puzzle_io::formats::{Format, FORMATS};
use std::ffi::OsString;

pub fn main(checkout: &Checkout, arguments: &[OsString]) -> Result<bool> {
    let usage = format!(
        "usage: bundle.sh SOLUTION|FILE.rs [FORMAT] > submit.rs\nsolutions: {}\nformats: {} (default {})",
        Program::solution_names(checkout)?,
        Format::names(),
        FORMATS[0].name
    );
    let (word, format) = match arguments {
        [word, ..] if wants_help(word) => return print(&(usage + "\n")).map(|()| true),
        [word] => (word, None),
        [word, format] => (word, Some(format_named(format)?)),
        _ => return Err(usage.into()),
    };
    let program = Program::find(checkout, word)?;
    if !program.is_rust() {
        return Err(format!("'{}' is not a .rs file\n{usage}", program.name).into());
    }
    let source = bundler::read(&program.path)?;
    if source.is_empty() {
        let why = "The shell empties the file after `>` before the script starts";
        let remedy = "so save a bundle under a new name, such as submit.rs";
        return Err(format!("'{}' is empty. {why}, {remedy}", program.name).into());
    }
    if let Some(asked) = format {
        require_no_other_format(&program.name, &source, asked)?;
    }
    let text = bundler::bundle(checkout, &source, format.unwrap_or(&FORMATS[0]))?;
    require_it_compiles(&text)?;
    print(&text).map(|()| true)
}

/// A source with its own library is printed unchanged, so that must already read what is asked for.
fn require_no_other_format(name: &str, source: &str, asked: &Format) -> Result<()> {
    let why = match bundler::built_in_shape(source) {
        Some(shape) if shape != asked.shape => format!("is already a bundle that reads {shape}"),
        None if bundler::has_library(source) => {
            "has its own puzzle_io module, whose format cannot be told".into()
        }
        _ => return Ok(()),
    };
    let (asked, remedy) = (asked.name, "Bundle the solution again, from its own file");
    Err(format!("'{name}' {why}, so it cannot become a bundle for {asked}. {remedy}").into())
}

/// Only the compiler can tell that no part is missing. Our edition will do, and so will Luogu's.
fn require_it_compiles(text: &str) -> Result<()> {
    let source = Source::new(&RUST, text);
    let type_check = |source: &Source, edition| {
        let flags = format!("--edition {edition} --emit=metadata -A warnings main.rs");
        run_compiler(source, named_by("RUSTC", "rustc").and(&flags))
    };
    let Attempt { has_compiled, stopped, log, .. } = type_check(&source, "2021")?;
    if has_compiled || (stopped.is_none() && type_check(&source, "2024")?.has_compiled) {
        return Ok(());
    }
    // Bundling needs no linker, so the control is only type-checked too.
    let trivial = type_check(&Source::control(&RUST), "2021")?;
    if !trivial.has_compiled {
        let words = report::compiler_log(&trivial.stopped.unwrap_or(trivial.log));
        return Err(control::broken(&RUST, &words).into());
    }
    let causes = refusal::causes(&source, &log, Settings::default());
    let why = causes.iter().fold(log, |text, cause| format!("{text}note: {cause}\n"));
    let why = stopped.unwrap_or(why);
    Err(format!("the bundle does not compile as one file:\n{}", why.trim_end()).into())
}
