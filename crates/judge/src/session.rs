//! One built program, tried on many boards at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use marble_core::Problem;

use crate::run::{Ending, Executable, Limits, Ran};
use crate::{Case, Error, Progress, Verdict};

/// Twice what the original judge allowed, since a runtime that collects garbage takes what it finds.
const MEMORY: u64 = 1 << 30;

/// One run, judged.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) verdict: Verdict,
    pub(crate) reason: Option<String>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Trial {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether the program did something worse than to answer wrongly.
    pub(crate) fn broke(&self) -> bool {
        self.failed() && self.verdict != Verdict::WrongAnswer
    }
}

pub(crate) struct Session<'a> {
    pub(crate) executable: Executable,
    pub(crate) problem: Problem,
    pub(crate) time_limit: Duration,
    pub(crate) jobs: usize,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

impl Session<'_> {
    /// Runs the program once, with no other run beside it.
    pub(crate) fn try_one(&self, case: &Case) -> Result<Trial, Error> {
        Ok(self.assess(case, self.run(case)?))
    }

    /// The trials of `cases` in order, up to and including the first that `ends` them.
    pub(crate) fn try_until(
        &self,
        cases: &[Case],
        ends: fn(&Trial) -> bool,
    ) -> Result<Vec<Trial>, Error> {
        let mut trials: Vec<Trial> = Vec::new();
        while trials.len() < cases.len() && !trials.last().is_some_and(ends) {
            for (trial, doubtful) in self.race(&cases[trials.len()..], ends)? {
                // A program that waited for a processor or a disk may have done so for our runs.
                trials.push(if doubtful { self.try_one(&trial.case)? } else { trial });
                if trials.last().is_some_and(ends) {
                    break;
                }
            }
        }
        Ok(trials)
    }

    /// Runs `cases` in parallel until one `ends` them. Those that had been started by then are
    /// finished, so the result is always a prefix.
    fn race(&self, cases: &[Case], ends: fn(&Trial) -> bool) -> Result<Vec<(Trial, bool)>, Error> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(case) = cases.get(index) else { return done };
                let result = self.run(case).map(|ran| {
                    let doubtful = ran.ending == Ending::Stalled;
                    (self.assess(case, ran), doubtful)
                });
                if result.as_ref().map_or(true, |(trial, _)| ends(trial)) {
                    next.store(cases.len(), Relaxed);
                }
                done.push((index, result));
            }
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.jobs.min(cases.len())).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("no run panics")).collect()
        });
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn run(&self, case: &Case) -> Result<Ran, Error> {
        let limits = Limits { time: self.time_limit, memory: MEMORY };
        let ran = self.executable.run(&case.board().to_string(), limits);
        (self.progress)(Progress::Ran);
        ran
    }

    fn assess(&self, case: &Case, ran: Ran) -> Trial {
        let (verdict, reason) = match ran.ending {
            Ending::Exited(status) if status.success() => {
                match case.check(self.problem, &ran.stdout) {
                    Ok(()) => (Verdict::Accepted, None),
                    Err(fault) => (Verdict::WrongAnswer, Some(fault.to_string())),
                }
            }
            Ending::Exited(_) | Ending::Memory => (Verdict::RuntimeError, Some(ran.reason())),
            Ending::Busy | Ending::Stalled => (Verdict::TimeLimit, Some(ran.reason())),
            Ending::Flood => (Verdict::OutputLimit, Some(ran.reason())),
        };
        Trial { case: case.clone(), verdict, reason, stdout: ran.stdout, stderr: ran.stderr }
    }
}
