//! Running the solver from several threads within one budget of memory.

use std::io::{self, IsTerminal};
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use marble_core::{Board, Budget, GaveUp, Info, Outcome, Query, Refusal, Size, Solver};

use crate::progress::Watcher;

/// Each thread searches with its share of the memory. A board that needs more is searched again,
/// alone and with all of it, so more threads never make a board give up.
pub(super) struct Searcher {
    solver: &'static dyn Solver,
    info: Info,
    query: Query,
    threads: AtomicUsize,
    /// Held for reading by a search with a share, and for writing by one with everything.
    memory: RwLock<()>,
    on_terminal: bool,
}

impl Searcher {
    pub(super) fn new(solver: &'static dyn Solver, query: Query) -> Self {
        let on_terminal = io::stderr().is_terminal();
        let (info, memory) = (solver.info(), RwLock::new(()));
        Self { solver, info, query, threads: 1.into(), memory, on_terminal }
    }

    pub(super) fn name(&self) -> &'static str {
        self.info.name
    }

    /// Call it before the threads start.
    pub(super) fn share_among(&self, threads: usize) {
        self.threads.store(threads, Relaxed);
    }

    /// Whether the search of `board` may be long enough to want its own answer and progress.
    pub(super) fn may_be_slow(&self, board: &Board) -> bool {
        !board.size().fits(Size::JUDGE) || self.info.needs_limit
    }

    /// Appends the counts of `boards`, as far as they come easily: up to the first that is refused
    /// or that gives up.
    pub(super) fn count(&self, boards: &[Board], counts: &mut Vec<Outcome<u32>>) {
        let _shared = self.memory.read();
        let _ = self.solver.count(boards, &self.share(), counts);
        if let Some(first) = counts.iter().position(|count| matches!(count, Outcome::GaveUp(_))) {
            counts.truncate(first);
        }
    }

    pub(super) fn solve(&self, board: &Board) -> Result<Outcome, Refusal> {
        let share = self.share();
        let outcome = {
            let _shared = self.memory.read();
            self.watch(board, &share)?
        };
        match outcome {
            Outcome::GaveUp(GaveUp { budget: Budget::Memory, .. }) if share != self.query => {
                let _alone = self.memory.write();
                self.watch(board, &self.query)
            }
            _ => Ok(outcome),
        }
    }

    fn share(&self) -> Query {
        self.query.with_memory(self.query.memory / self.threads.load(Relaxed))
    }

    fn watch(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        if self.on_terminal && self.may_be_slow(board) {
            self.solver.observe(board, query, &mut Watcher::new())
        } else {
            self.solver.solve(board, query)
        }
    }
}
