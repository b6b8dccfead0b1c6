//! Every board of a size.

use marble_core::{Bitboard, Board, Size};

/// Each layout of inner walls with each placement of the hole and the marbles, or `None` if the
/// size is above 10×10.
pub fn every(size: Size) -> Option<impl Iterator<Item = Board>> {
    let interior = Bitboard::interior(size)?;
    let subsets = std::iter::successors(Some(interior), move |&open| {
        (open != 0).then(|| (open - 1) & interior)
    });
    Some(subsets.flat_map(move |open| {
        let cells = move || (0..64).filter(move |bit| open >> bit & 1 == 1);
        let pairs = move || cells().flat_map(move |red| cells().map(move |blue| (red, blue)));
        cells().flat_map(move |hole| {
            pairs().filter_map(move |(red, blue)| {
                Board::from_bitboard(size, Bitboard { walls: !open, hole, red, blue })
            })
        })
    }))
}
