//! The choice of a strategy for each board.

use marble_core::{Board, Info, Observer, Outcome, Query, Refusal, Size, Solver};

const SMALL: &dyn Solver = &marble_simd::Simd;
const LARGE: &dyn Solver = &marble_astar::AStar;

/// The fastest strategy for the board: `simd` up to 10×10, and `astar` beyond.
#[derive(Clone, Copy, Debug)]
pub struct Auto;

fn is_small(board: &Board) -> bool {
    board.size().fits(Size::JUDGE)
}

fn choose(board: &Board) -> &'static dyn Solver {
    if is_small(board) { SMALL } else { LARGE }
}

impl Solver for Auto {
    fn info(&self) -> Info {
        Info::new("auto", "The fastest for the board: simd up to 10x10, astar beyond")
            .costs("that of its choice", "that of its choice")
    }

    fn solve(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        choose(board).solve(board, query)
    }

    fn observe(
        &self,
        board: &Board,
        query: &Query,
        observer: &mut dyn Observer,
    ) -> Result<Outcome, Refusal> {
        choose(board).observe(board, query, observer)
    }

    fn count(
        &self,
        boards: &[Board],
        query: &Query,
        counts: &mut Vec<Outcome<u32>>,
    ) -> Result<(), Refusal> {
        (boards.chunk_by(|a, b| is_small(a) == is_small(b)))
            .try_for_each(|alike| choose(&alike[0]).count(alike, query, counts))
    }
}
