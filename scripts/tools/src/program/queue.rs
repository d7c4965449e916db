//! Builds programs on all cores, while the first ones are already being judged.

use super::compile::CompileResult;
use super::language::Settings;
use super::{Checkout, Job};
use crate::Result;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{channel, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Queue {
    waiting: Vec<(Job, Receiver<Result<CompileResult>>)>,
    ready: Vec<(Job, CompileResult)>,
    sources_left: Arc<AtomicUsize>,
    workers: Vec<thread::JoinHandle<()>>,
}

impl Queue {
    /// Builds the jobs in order.
    pub fn start(checkout: &Checkout, jobs: &[Job], settings: Settings) -> Queue {
        let (mut orders, mut waiting) = (Vec::new(), Vec::<(Job, _)>::new());
        for job in jobs {
            if !waiting.iter().any(|(earlier, _)| earlier.shares_build_with(job)) {
                let (sender, receiver) = channel();
                orders.push((job.clone(), sender));
                waiting.push((job.clone(), receiver));
            }
        }
        let sources = orders.iter().filter(|(job, _)| job.program.language.is_some());
        let sources_left = Arc::new(AtomicUsize::new(sources.count()));
        let orders = Arc::new(Mutex::new(orders.into_iter()));
        let start_worker = |_| {
            let (orders, checkout, left) = (orders.clone(), checkout.clone(), sources_left.clone());
            thread::spawn(move || {
                let next_order = || orders.lock().expect("no panic").next();
                while let Some((job, sender)) = next_order() {
                    let result = job.build(&checkout, settings);
                    left.fetch_sub(job.program.language.is_some().into(), SeqCst);
                    if sender.send(result).is_err() {
                        break;
                    }
                }
            })
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = (0..cores).map(start_worker).collect();
        Queue { waiting, ready: Vec::new(), sources_left, workers }
    }

    /// Waits for one of the jobs that the queue was started with.
    pub fn get(&mut self, job: &Job) -> Result<CompileResult> {
        loop {
            if let Some((_, result)) = self.ready.iter().find(|(j, _)| j.shares_build_with(job)) {
                return Ok(result.clone());
            }
            self.wait_for_next()?;
        }
    }

    pub fn is_compiling(&self) -> bool {
        self.sources_left.load(SeqCst) > 0
    }

    /// Waits until no compiler runs.
    pub fn finish(&mut self) -> Result<()> {
        while !self.waiting.is_empty() {
            self.wait_for_next()?;
        }
        Ok(())
    }

    fn wait_for_next(&mut self) -> Result<()> {
        let (job, receiver) = self.waiting.remove(0);
        self.ready.push((job, receiver.recv()??));
        Ok(())
    }
}

impl Drop for Queue {
    /// A worker stops once its result is unwanted, and must have time to remove its folder.
    fn drop(&mut self) {
        self.waiting.clear();
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}
