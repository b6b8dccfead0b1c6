//! The vector kernels: every path at once, a byte for each, and no visited set.
//!
//! The frontier is a vector of red marbles and a vector of blue ones. Each level doubles it, up to
//! 2,048 paths at ten tilts, nearly all of them repeats. But thirty instructions tilt 32 paths both
//! ways, and finding the repeats would cost more than that: at this size, forgetting is cheaper than
//! remembering. Beyond [`REACH`] it no longer is.

pub(crate) mod avx2;
pub(crate) mod avx512;
mod bytes;
mod group;
mod table;
mod tilt;

use marble_core::{Bitboard, Limit};

use crate::scalar;
use bytes::Bytes;
use group::Group;

/// The most tilts that the vector kernels try.
const REACH: u32 = 10;

/// Writes the fewest tilts for each board, or 0 if it cannot be won within `limit`.
#[inline(always)]
fn search<V: Bytes>(boards: &[Bitboard], limit: Limit, answers: &mut [u32]) {
    let near = match limit {
        Limit::Tilts(tilts) => tilts.min(REACH),
        Limit::None => REACH,
    };
    let mut group = Group::<V>::new();
    for (boards, answers) in boards.chunks(group::SIZE).zip(answers.chunks_mut(group::SIZE)) {
        answers.copy_from_slice(group.search(boards, near));
    }
    if limit > Limit::Tilts(REACH) {
        search_far(boards, limit, answers);
    }
}

/// Hands the boards that are not yet won to the scalar kernel.
fn search_far(boards: &[Bitboard], limit: Limit, answers: &mut [u32]) {
    let open = boards.iter().zip(answers).filter(|(_, answer)| **answer == 0);
    let (boards, places): (Vec<Bitboard>, Vec<&mut u32>) = open.unzip();
    let mut answers = vec![0; boards.len()];
    scalar::search(&boards, limit, &mut answers);
    places.into_iter().zip(answers).for_each(|(place, answer)| *place = answer);
}
