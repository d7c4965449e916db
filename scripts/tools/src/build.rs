//! Makes programs ready to run, on all cores.

use crate::compile::{compile, Built, CompileError, Launch, Source};
use crate::program::{Language, Program};
use crate::workspace::Workspace;
use crate::{bundle, Result};
use puzzle_io::formats::Format;
use std::sync::{Mutex, OnceLock};
use std::{fs, thread};

/// A program, to be given the input of one format.
pub struct Job<'a> {
    pub program: &'a Program,
    pub format: &'static Format,
}

/// Builds each job, and formats that get the same text only once.
pub fn build_all(workspace: &Workspace, jobs: &[Job], optimise: bool) -> Result<Vec<Built>> {
    let sources: Vec<_> = jobs.iter().map(|job| source_of(workspace, job)).collect();
    let builds: Vec<OnceLock<Built>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let text = |at: usize| sources[at].as_ref().and_then(|source| source.as_ref().ok());
    let original = |at| (0..at).find(|&i| text(i).is_some() && text(i) == text(at)).unwrap_or(at);
    let queue = Mutex::new((0..jobs.len()).filter(|&at| original(at) == at));
    let next = || queue.lock().expect("no panic").next();
    on_all_cores(|| {
        while let Some(at) = next() {
            let _ = builds[at].set(match &sources[at] {
                None => {
                    Ok(Launch { command: vec![jobs[at].program.path.clone().into()], build: None })
                }
                Some(Ok(source)) => compile(source, optimise)?,
                Some(Err(error)) => {
                    Err(CompileError { log: error.to_string().into(), advice: None })
                }
            });
        }
        Ok(())
    })?;
    Ok((0..jobs.len()).map(|at| builds[original(at)].get().expect("built").clone()).collect())
}

pub fn on_all_cores(work: impl Fn() -> Result<()> + Sync) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no panic"))
    })
}

/// `None` for an executable.
fn source_of(workspace: &Workspace, Job { program, format }: &Job) -> Option<Result<Source>> {
    let language = program.language?;
    let text = match language {
        Language::Rust => bundle::bundle(workspace, &program.path, format),
        // Pasting into a judge drops a BOM, and a comment saved as GBK does no harm there.
        _ => fs::read(&program.path)
            .map(|bytes| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
            .map_err(Into::into),
    };
    Some(text.map(|text| Source { language, text }))
}
