//! Differential testing: solvers against the oracle.

use std::fmt;

use marble_core::{Board, Goal, Limit, Outcome, Path, Problem, Query, Solver};
use rayon::prelude::*;

use crate::oracle::{self, Oracle};
use crate::shrink;

/// Boards that go to [`Solver::count`] together, and to one thread.
const BATCH: usize = 200;

/// Runs solvers against the oracle, and keeps a tally for each.
///
/// An answer is right if it has the oracle's number of tilts and the oracle replays its path to a
/// win. Both [`Solver::solve`] and [`Solver::count`] are checked.
pub struct Verifier<'a> {
    solvers: &'a [&'a dyn Solver],
    queries: Vec<Query>,
    tallies: Vec<Tally>,
}

/// How one solver has fared. Each board is counted once, under the worst that befell it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The solver's name.
    pub strategy: &'static str,
    /// Boards on which every query that it took was answered rightly.
    pub agreed: u64,
    /// Boards on which it refused every query.
    pub refused: u64,
    /// Boards on which it, or the oracle, ran out of a budget.
    pub gave_up: u64,
    /// Boards on which it was wrong.
    pub wrong: u64,
    /// The first of those, shrunk.
    pub example: Option<Disagreement>,
}

/// A board on which a solver is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disagreement {
    /// The board.
    pub board: Board,
    /// What the solver was asked.
    pub query: Query,
    /// What is wrong with its answer.
    pub fault: Fault,
}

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
enum Finding {
    Refused,
    Agreed,
    GaveUp,
    Wrong(Query, Fault),
}

impl<'a> Verifier<'a> {
    /// Asks what the four problems ask: any win and a shortest one in ten tilts, and no limit.
    pub fn new(solvers: &'a [&'a dyn Solver]) -> Self {
        let queries = [Problem::Count, Problem::Unlimited, Problem::Decide].map(Problem::query);
        let tally =
            |solver: &&dyn Solver| Tally { strategy: solver.info().name, ..Tally::default() };
        Self { solvers, queries: queries.into(), tallies: solvers.iter().map(tally).collect() }
    }

    /// Asks these instead.
    pub fn asking(self, queries: impl IntoIterator<Item = Query>) -> Self {
        Self { queries: queries.into_iter().collect(), ..self }
    }

    /// Checks every solver on `boards`, on all cores, and gives the tallies of all boards so far.
    pub fn check(&mut self, boards: &[Board]) -> &[Tally] {
        let batches: Vec<_> = boards.par_chunks(BATCH).map(|batch| self.examine(batch)).collect();
        for (batch, findings) in boards.chunks(BATCH).zip(batches) {
            for ((tally, solver), findings) in
                self.tallies.iter_mut().zip(self.solvers).zip(findings)
            {
                for (board, finding) in batch.iter().zip(findings) {
                    tally.add(*solver, board, finding);
                }
            }
        }
        &self.tallies
    }

    /// For each solver, a finding for each board.
    fn examine(&self, boards: &[Board]) -> Vec<Vec<Finding>> {
        let mut worst = vec![vec![Finding::Refused; boards.len()]; self.solvers.len()];
        for query in &self.queries {
            let truths: Vec<_> = boards.iter().map(|board| truth(board, query)).collect();
            for (solver, worst) in self.solvers.iter().zip(&mut worst) {
                for (worst, found) in worst.iter_mut().zip(examine(*solver, boards, &truths, query))
                {
                    if found.rank() > worst.rank() {
                        *worst = found;
                    }
                }
            }
        }
        worst
    }
}

impl Tally {
    fn add(&mut self, solver: &dyn Solver, board: &Board, finding: Finding) {
        match finding {
            Finding::Refused => self.refused += 1,
            Finding::Agreed => self.agreed += 1,
            Finding::GaveUp => self.gave_up += 1,
            Finding::Wrong(query, fault) => {
                self.wrong += 1;
                self.example.get_or_insert_with(|| smallest(solver, board, query, fault));
            }
        }
    }
}

impl Finding {
    fn rank(&self) -> u8 {
        match self {
            Self::Refused => 0,
            Self::Agreed => 1,
            Self::GaveUp => 2,
            Self::Wrong(..) => 3,
        }
    }
}

/// A fault that shows only in the company of other boards cannot be shrunk, and stays as it is.
fn smallest(solver: &dyn Solver, board: &Board, query: Query, mut fault: Fault) -> Disagreement {
    let board = shrink(board.clone(), |board| {
        match examine(solver, std::slice::from_ref(board), &[truth(board, &query)], &query).pop() {
            Some(Finding::Wrong(_, found)) => fault = found,
            _ => return false,
        }
        true
    });
    Disagreement { board, query, fault }
}

/// The fewest tilts within the limit, unless the oracle runs out of memory.
type Truth = Option<Option<u32>>;

fn truth(board: &Board, query: &Query) -> Truth {
    // A budget set low to test a solver is not meant for the oracle.
    let memory = query.memory.max(Query::default().memory);
    match Oracle.solve(board, &Query::new(query.limit).with_memory(memory)) {
        Ok(Outcome::Solved(path)) => Some(Some(path.tilts())),
        Ok(Outcome::NoSolution) => Some(None),
        Ok(Outcome::GaveUp(_)) | Err(_) => None,
    }
}

fn examine(solver: &dyn Solver, boards: &[Board], truths: &[Truth], query: &Query) -> Vec<Finding> {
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
