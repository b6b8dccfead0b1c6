//! Every board of a size.

use marble_core::{Bitboard, Board, Size};

use crate::inner_cells;

/// Each layout of inner walls with each placement of the hole and the marbles, or `None` if the
/// size is above 10×10.
pub fn every(size: Size) -> Option<impl Iterator<Item = Board>> {
    Some(subsets(Bitboard::interior(size)?).flat_map(move |open| placements(size, open)))
}

/// How many boards have this size, or `None` if a `u64` cannot hold the number.
///
/// ```
/// assert_eq!(marble_generate::count("5x5".parse()?), Some(9 * 8 * 7 * 64));
/// assert_eq!(marble_generate::count("10x10".parse()?), None);
/// # Ok::<(), marble_core::ParseError>(())
/// ```
pub fn count(size: Size) -> Option<u64> {
    let Some(others) = inner_cells(size).checked_sub(3) else { return Some(0) };
    let cells = u64::from(inner_cells(size));
    2_u64.checked_pow(others)?.checked_mul(cells * (cells - 1) * (cells - 2))
}

/// Each subset of the set bits of `all`.
pub(crate) fn subsets(all: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(all), move |&subset| (subset != 0).then(|| (subset - 1) & all))
}

/// Each way to put the hole and the marbles on the `open` cells.
pub(crate) fn placements(size: Size, open: u64) -> impl Iterator<Item = Board> {
    triples(open).filter_map(move |[hole, red, blue]| {
        Board::from_bitboard(size, Bitboard { walls: !open, hole, red, blue })
    })
}

/// Each choice of three set bits, in order and with repeats.
pub(crate) fn triples(set: u64) -> impl Iterator<Item = [u8; 3]> {
    let bits = move || {
        let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8)
    };
    bits().flat_map(move |a| bits().flat_map(move |b| bits().map(move |c| [a, b, c])))
}
