//! Testing a program that reads many boards in one run, and prints an answer for each.
//!
//! A run has the time limit of one board, and batches are sized to fit well inside it. One that goes
//! wrong is cut into smaller ones, until a single board is to blame or none is.

use std::fmt::Write;

use itertools::Itertools;

use crate::messages::report::ANSWERS_MISCOUNTED;
use crate::reason::Reason;
use crate::session::{Rules, Session, Trial};
use crate::tally::{Failure, Tally};
use crate::{Case, Ending, Error, Progress, Run, Verdict, answers};

pub(crate) const FIRST_SIZE: usize = 256;
pub(crate) const MAX_SIZE: usize = 50_000;
/// So many batches are made ready at once, to be run side by side.
const BATCHES_PER_ROUND: usize = 4;
/// A batch that goes wrong is cut into so many.
const PIECES: usize = 16;
/// More than any answer needs.
const BYTES_PER_ANSWER: u64 = 32;

pub(crate) fn run_all(
    mut session: Session,
    mut cases: impl Iterator<Item = Case>,
    first_size: usize,
    tally: &mut Tally,
) -> Result<(), Error> {
    session.rules.limits.output += BYTES_PER_ANSWER * MAX_SIZE as u64;
    let (mut size, mut batches) = (first_size, 1);
    while !tally.is_over() {
        let round = cases.by_ref().take(size * batches).collect_vec();
        if round.is_empty() {
            break;
        }
        let (spent_before, tried_before) = (tally.usage.total, tally.tried);
        run_batches(&session, &round, size, tally)?;
        (tried_before..tally.tried).for_each(|_| (session.progress)(Progress::Ran));
        let per_board = (tally.usage.total - spent_before).as_secs_f64() / round.len() as f64;
        let fitting = (session.rules.limits.time / 4).as_secs_f64() / per_board;
        (size, batches) = ((fitting as usize).clamp(1, MAX_SIZE), BATCHES_PER_ROUND);
    }
    // A run's time cannot be shared out among its boards.
    tally.usage.slowest = None;
    Ok(())
}

/// Runs `cases` in batches of `size`.
fn run_batches(
    session: &Session,
    cases: &[Case],
    size: usize,
    tally: &mut Tally,
) -> Result<(), Error> {
    let (runner, rules) = (session.runner, session.rules);
    let batches = cases.chunks(size).collect_vec();
    let inputs = batches.iter().copied().map(input).collect_vec();
    let mut done = 0;
    while done < batches.len() && !tally.is_over() {
        let broke = |_, run: &Run| run.ending != Ending::Finished;
        for run in runner.run_until(&inputs[done..], rules.limits, &broke)? {
            if !tally.is_over() {
                count(session, batches[done], &run, tally)?;
            }
            done += 1;
        }
    }
    Ok(())
}

/// Adds to the `tally` how the `run` on `batch` went.
fn count(session: &Session, batch: &[Case], run: &Run, tally: &mut Tally) -> Result<(), Error> {
    let rules = session.rules;
    if let [case] = batch {
        tally.add(rules.assess(case, run));
        return Ok(());
    }
    tally.add_cost(run.cost);
    let (tried, passed) = (tally.tried, tally.passed);

    let found = answers(rules.problem, &run.stdout).collect_vec();
    if run.ending == Ending::Finished && found.len() == batch.len() {
        let is_right = |(case, answer): &(&Case, &str)| case.check(rules.problem, answer).is_ok();
        let right = batch.iter().zip(found).filter(is_right).count();
        (tally.tried, tally.passed) = (tried + batch.len(), passed + right);
    } else {
        run_batches(session, batch, batch.len().div_ceil(PIECES), tally)?;
        // So many boards at once may simply be too slow or too large for one run.
        let is_blameless = matches!(run.ending, Ending::Busy | Ending::Stalled | Ending::Memory);
        if is_blameless || tally.passed - passed < tally.tried - tried {
            return Ok(());
        }
        tally.passed = passed;
    }
    if tally.failure.is_none()
        && tally.passed - passed < batch.len()
        && let Some((index, trial)) = first_failure(rules, batch, run)
    {
        let (before, trial) = narrow(session, &batch[..=index], trial)?;
        tally.failure = Some(Failure { number: tried + index + 1, trial, before });
    }
    Ok(())
}

/// The last of `cases` has failed in `trial`. Finds how few of those before it are needed for that.
fn narrow(session: &Session, cases: &[Case], trial: Trial) -> Result<(Vec<Case>, Trial), Error> {
    let lengths = std::iter::successors(Some(1), |length| Some(length * 2));
    for length in lengths.take_while(|&length| length < cases.len()) {
        let last = &cases[cases.len() - length..];
        let run = session.runner.run(&input(last), session.rules.limits)?;
        if let Some((index, trial)) = first_failure(session.rules, last, &run) {
            return Ok((last[..index].to_vec(), trial));
        }
    }
    Ok((cases[..cases.len() - 1].to_vec(), trial))
}

/// The index in `batch` at which the `run` went wrong, and how.
fn first_failure(rules: Rules, batch: &[Case], run: &Run) -> Option<(usize, Trial)> {
    let found = answers(rules.problem, &run.stdout).collect_vec();
    let assess = |index: usize| {
        let stdout = found.get(index).copied().unwrap_or_default().to_owned();
        let run = Run { stdout, stderr: run.stderr.clone(), ending: run.ending.clone(), ..*run };
        rules.assess(&batch[index], &run)
    };
    let last = batch.len() - 1;
    if run.ending != Ending::Finished {
        return Some((last, assess(last)));
    } else if found.len() != batch.len() {
        let (index, answers, boards) = (found.len().min(last), found.len(), batch.len());
        let reason = Some(Reason::new(ANSWERS_MISCOUNTED, &[&answers, &boards]));
        return Some((index, Trial { verdict: Verdict::WrongAnswer, reason, ..assess(index) }));
    }
    let is_wrong = |(case, answer): (&Case, &&str)| case.check(rules.problem, answer).is_err();
    batch.iter().zip(&found).position(is_wrong).map(|index| (index, assess(index)))
}

fn input(cases: &[Case]) -> String {
    cases.iter().fold(String::new(), |mut text, case| {
        let _ = write!(text, "{}", case.board());
        text
    })
}
