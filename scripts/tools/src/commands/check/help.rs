//! `check.sh --help`.

use crate::process::{MB, OUTPUT_BYTES};
use crate::program::language::{Language, LANGUAGES};
use crate::program::{Checkout, Program};
use crate::Result;
use puzzle_io::formats::Format;

pub fn text(checkout: &Checkout) -> Result<String> {
    let (solutions, formats) = (Program::solution_names(checkout)?, Format::names());
    let variables: Vec<_> = LANGUAGES.iter().flat_map(|l| l.variables.iter().copied()).collect();
    let (extensions, variables) = (Language::extensions(), variables.join(", "));
    let output_mb = OUTPUT_BYTES / MB;
    Ok(format!(
        "Usage: check.sh [OPTION...] [PROGRAM...]

Runs each PROGRAM on cases, as an online judge would. A PROGRAM is
  a source        {extensions}, built as on Luogu;
                  it honours {variables}
  an executable   run with no arguments in an empty folder
  a solution      {solutions}
With no PROGRAM, it judges every solution.

  --format F            {formats}
                        The default is p1379, or all of them for a solution
  --cases DIR           use DIR in place of testdata. Each NAME.in needs
                        its answer in NAME.out or NAME.ans
  --time-limit SECONDS  CPU time for each case (default 1)
  --memory-limit MB     peak resident memory (default 125, or 64 for acwing)
  --stress SECONDS      after the cases, look for the simplest board that fails
  --stress all          the same, over every board that the problem allows
  --no-o2               compile without optimisation
An option's value may follow an equals sign, as in --format=acwing.

Verdicts:
  AC   accepted, ignoring spaces, CRs and NULs at a line's end, and final newlines
  WA   wrong answer            TLE  over the time limit
  RE   crash or non-zero exit  MLE  over the memory limit
  CE   compile error           OLE  {output_mb} MB of stdout, stderr or a file
  ERR  no verdict: unusable or untidy case files, a compiler unlike Luogu's,
       a source or output that is not UTF-8 where that may matter,
       or an executable that cannot start

Exits 0 if at least one case ran and all passed, 1 if not (ERR too), and 2 if an
error stops it, such as a bad argument or a missing or broken compiler.
Colour is used only on a terminal, and not if NO_COLOR is set.
"
    ))
}
