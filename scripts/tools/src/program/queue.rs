//! Builds programs on all cores, while the first ones are already being judged.

use super::{compile::CompileResult, language::Settings, Checkout, Job};
use crate::Result;
use std::sync::{Mutex, OnceLock};
use std::{iter, thread};

pub struct Queue<'a> {
    checkout: &'a Checkout,
    settings: Settings,
    builds: Vec<Build<'a>>,
}

struct Build<'a> {
    job: &'a Job,
    /// The first thread to want it does the work, and any other waits.
    result: OnceLock<std::result::Result<CompileResult, String>>,
}

impl<'a> Queue<'a> {
    pub fn new(checkout: &'a Checkout, jobs: &'a [Job], settings: Settings) -> Queue<'a> {
        let mut builds = Vec::<Build>::new();
        for job in jobs {
            if !builds.iter().any(|earlier| earlier.job.shares_build_with(job)) {
                builds.push(Build { job, result: OnceLock::new() });
            }
        }
        Queue { checkout, settings, builds }
    }

    /// Builds the jobs in order for as long as `work` lasts.
    pub fn build_beside<T>(&self, work: impl FnOnce() -> T) -> T {
        let waiting = Mutex::new(self.builds.iter());
        let next = || waiting.lock().expect("no panic").next();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| iter::from_fn(next).for_each(|build| _ = self.get(build.job)));
            }
            let outcome = work();
            // Empties the list, so that a build that has not begun never does.
            *waiting.lock().expect("no panic") = [].iter();
            outcome
        })
    }

    /// Waits for one of the jobs that the queue was made with.
    pub fn get(&self, job: &Job) -> Result<CompileResult> {
        let Build { job, result } =
            self.builds.iter().find(|build| build.job.shares_build_with(job)).expect("queued");
        let build = || job.build(self.checkout, self.settings).map_err(|error| error.to_string());
        Ok(result.get_or_init(build).clone()?)
    }

    pub fn is_compiling(&self) -> bool {
        self.builds.iter().any(|b| b.job.program.language.is_some() && b.result.get().is_none())
    }

    /// Waits until no compiler runs.
    pub fn finish(&self) -> Result<()> {
        self.builds.iter().try_for_each(|build| self.get(build.job).map(drop))
    }
}
