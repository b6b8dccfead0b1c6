//! Breadth-first search tuned for boards up to 10×10.
//!
//! **Idea.** A judge-sized search expands a few dozen states, so its time goes on setting up and on
//! branches that the processor guesses wrong. Four things remove them.
//!
//! 1. *Stop tables.* Where a lone marble stops depends only on the walls, so look it up.
//! 2. *Alternating axes.* Left and then right ends just as right alone does. So a shortest path
//!    alternates horizontal and vertical tilts, and a state has two children, not four.
//! 3. *Batches.* A kernel takes 32 boards through each level together, with no branch to guess.
//! 4. *Vectors.* The AVX2 and AVX-512 kernels tilt 32 or 64 paths at once, and keep no visited set.
//!    A board that they have not won in ten tilts goes on to the scalar kernel.
//!
//! The kernels only count tilts. A path comes from a search of one board with the same tables.
//!
//! **Time.** Tens of nanoseconds a board. **Memory.** Tens of kilobytes, whatever the board.
//!
//! **Wins** on every board that it takes, and most of all on many at once.
//!
//! **Loses** by refusing larger boards: their cells do not fit a 64-bit word.
//!
//! **What lost.** Vector tables with an entry for every cell took twice the shuffles, and left AVX2
//! no faster than the scalar kernel. Dropping repeated paths within a level leaves too many to stay
//! in one vector. Finishing one board before the next leaves the processor waiting.

mod kernel;
mod scalar;
mod single;
mod stops;
mod transpose;
#[cfg(target_arch = "x86_64")]
mod vector;

pub use kernel::Kernel;

use marble_core::{Board, Info, Observer, Outcome, Query, Refusal, Solver};
use single::Single;

/// The `simd` strategy: the [chosen](Kernel::chosen) kernel.
#[derive(Clone, Copy, Debug)]
pub struct Simd;

impl Solver for Simd {
    fn info(&self) -> Info {
        Single.info()
    }

    fn solve(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        Single.solve(board, query)
    }

    fn observe(
        &self,
        board: &Board,
        query: &Query,
        observer: &mut dyn Observer,
    ) -> Result<Outcome, Refusal> {
        Single.observe(board, query, observer)
    }

    fn count(
        &self,
        boards: &[Board],
        query: &Query,
        counts: &mut Vec<Outcome<u32>>,
    ) -> Result<(), Refusal> {
        Kernel::chosen()?.count(boards, query, counts)
    }
}
