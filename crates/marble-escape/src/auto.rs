//! The choice of a strategy for each board.

use marble_astar::AStar;
use marble_core::{Board, Info, Observer, Outcome, Query, Refusal, Size, Solver};
use marble_dfs_memo::DfsMemo;
use marble_simd::Simd;

/// The fastest strategy for the board: `simd` up to 10×10, and `astar` beyond.
///
/// `astar` begins with tables of the whole board, which are wasted if the hole is near or the limit
/// is low. So a large board first gets a glance from `dfs-memo`, which needs none.
#[derive(Clone, Copy, Debug)]
pub struct Auto;

/// The glance may expand a state for this many cells: a few hundredths of the cost of the tables.
const CELLS_A_STATE: u64 = 32;

fn is_small(board: &Board) -> bool {
    board.size().fits(Size::JUDGE)
}

/// The answer, if a short search finds it.
fn glance(board: &Board, query: &Query) -> Option<Outcome> {
    let states = (board.size().area() as u64 / CELLS_A_STATE).min(query.states.unwrap_or(u64::MAX));
    let outcome = DfsMemo.solve(board, &query.with_states(states)).ok();
    outcome.filter(|outcome| !matches!(outcome, Outcome::GaveUp(_)))
}

impl Solver for Auto {
    fn info(&self) -> Info {
        Info::new("auto", "The fastest for the board: simd up to 10x10, astar beyond")
            .costs("that of its choice", "that of its choice")
    }

    fn solve(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        if is_small(board) {
            return Simd.solve(board, query);
        }
        glance(board, query).map_or_else(|| AStar.solve(board, query), Ok)
    }

    /// Shows only the search that answers.
    fn observe(
        &self,
        board: &Board,
        query: &Query,
        observer: &mut dyn Observer,
    ) -> Result<Outcome, Refusal> {
        let choice: &dyn Solver = match is_small(board) {
            true => &Simd,
            false if glance(board, query).is_some() => &DfsMemo,
            false => &AStar,
        };
        choice.observe(board, query, observer)
    }

    fn count(
        &self,
        boards: &[Board],
        query: &Query,
        counts: &mut Vec<Outcome<u32>>,
    ) -> Result<(), Refusal> {
        for alike in boards.chunk_by(|a, b| is_small(a) && is_small(b)) {
            match alike {
                [large] if !is_small(large) => counts.push(self.solve(large, query)?.counted()),
                small => Simd.count(small, query, counts)?,
            }
        }
        Ok(())
    }
}
