//! Holding one solver's answers against the oracle's.

use std::fmt;

use marble_core::{Board, Goal, Limit, Outcome, Path, Query, Solver};

use crate::oracle::{self, Oracle};

/// Ample for any judge-sized board.
const LEAST_ORACLE_MEMORY: usize = 16_000_000;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has the wrong number of tilts. `None` is "no solution".
    Tilts {
        /// The oracle's.
        expected: Option<u32>,
        /// The solver's.
        actual: Option<u32>,
    },
    /// Its path does not win.
    Path(Path),
    /// It gave up, claiming that there is no solution within this many tilts, and there is one.
    Proof(u32),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let say = |tilts: &Option<u32>| tilts.map_or("no solution".into(), |n| n.to_string());
        match self {
            Self::Tilts { expected, actual } => {
                write!(f, "it answers {}, and the oracle {}", say(actual), say(expected))
            }
            Self::Path(path) => write!(f, "its path {path} does not win"),
            Self::Proof(tilts) => write!(f, "it rules out a win within {tilts} tilts, wrongly"),
        }
    }
}

/// What befell one solver on one board, from best to worst.
#[derive(Clone)]
pub(crate) enum Finding {
    Refused,
    Agreed,
    GaveUp,
    Wrong(Query, Fault),
}

impl Finding {
    pub(crate) fn rank(&self) -> u8 {
        match self {
            Self::Refused => 0,
            Self::Agreed => 1,
            Self::GaveUp => 2,
            Self::Wrong(..) => 3,
        }
    }
}

/// The fewest tilts within the limit, unless the oracle runs out of memory.
pub(crate) type Truth = Option<Option<u32>>;

pub(crate) fn truth(board: &Board, query: &Query) -> Truth {
    // A budget set low to test a solver is not meant for the oracle.
    let memory = query.memory.max(LEAST_ORACLE_MEMORY);
    match Oracle.solve(board, &Query::new(query.limit).with_memory(memory)) {
        Ok(Outcome::Solved(path)) => Some(Some(path.tilts())),
        Ok(Outcome::NoSolution) => Some(None),
        Ok(Outcome::GaveUp(_)) | Err(_) => None,
    }
}

pub(crate) fn examine(
    solver: &dyn Solver,
    boards: &[Board],
    truths: &[Truth],
    query: &Query,
) -> Vec<Finding> {
    let mut counts = count_each(solver, boards, query).into_iter();
    let finding = |(board, truth): (&Board, &Truth)| {
        let (Some(count), Ok(outcome)) = (counts.next().flatten(), solver.solve(board, query))
        else {
            return Finding::Refused;
        };
        let Some(expected) = *truth else { return Finding::GaveUp };
        let answers = [outcome.counted(), count];
        let bad_path = outcome.solved().filter(|path| !oracle::wins(board, path));
        let fault = (answers.iter().find_map(|&answer| fault(answer, expected, query)))
            .or_else(|| bad_path.cloned().map(Fault::Path));
        match fault {
            Some(fault) => Finding::Wrong(*query, fault),
            None if answers.iter().any(|a| matches!(a, Outcome::GaveUp(_))) => Finding::GaveUp,
            None => Finding::Agreed,
        }
    };
    boards.iter().zip(truths).map(finding).collect()
}

/// The solver's batch answers, with `None` for each board that it refuses.
fn count_each(solver: &dyn Solver, boards: &[Board], query: &Query) -> Vec<Option<Outcome<u32>>> {
    let mut all = Vec::new();
    while all.len() < boards.len() {
        let mut counts = Vec::new();
        let finished = solver.count(&boards[all.len()..], query, &mut counts).is_ok();
        all.extend(counts.into_iter().map(Some));
        if finished {
            let name = solver.info().name;
            assert_eq!(all.len(), boards.len(), "{name} must count each board of a batch once");
        } else {
            all.push(None);
        }
    }
    all
}

fn fault(answer: Outcome<u32>, expected: Option<u32>, query: &Query) -> Option<Fault> {
    let actual = match answer {
        Outcome::GaveUp(gave_up) => {
            let refuted = expected.is_some_and(|tilts| tilts <= gave_up.proved);
            return refuted.then_some(Fault::Proof(gave_up.proved));
        }
        _ => answer.solved().copied(),
    };
    let right = match (query.goal, expected, actual) {
        (Goal::Any, Some(least), Some(tilts)) => {
            least <= tilts && Limit::Tilts(tilts) <= query.limit
        }
        _ => actual == expected,
    };
    (!right).then_some(Fault::Tilts { expected, actual })
}
