//! Comparing 16 cells at a time, with the vectors that every x86 and ARM processor has.

use std::array;

use marble_core::{Bitboard, Board};
use wide::u8x16;

use super::Grid;

/// Where [`bitboard`] files each piece. Any other byte goes to 0.
const SLOTS: [u8; 256] = {
    let mut slots = [0; 256];
    (slots[b'O' as usize], slots[b'R' as usize], slots[b'B' as usize]) = (1, 2, 3);
    slots
};

/// As [`super::read`].
#[allow(clippy::redundant_closure, reason = "passed by name, the kernel is not inlined")]
pub(super) fn read(padded: &[u8], boards: &mut Vec<Board>, full: usize) -> (usize, u64) {
    super::read_with(|grid, interior| bitboard(grid, interior), padded, boards, full)
}

/// Two passes find walls and floors. Looking at the three cells left is cheaper than three more.
#[inline(always)]
fn bitboard(grid: Grid, interior: u64) -> Option<Bitboard> {
    let cells = grid.as_flattened();
    let find = |symbol| {
        (0..64).step_by(16).fold(0, |bits, first| {
            let sixteen = u8x16::new(array::from_fn(|i| cells[first + i]));
            bits | u64::from(sixteen.simd_eq(u8x16::splat(symbol)).to_bitmask()) << first
        })
    };
    let walls = find(b'#');
    let (mut others, mut bits) = (interior & !(walls | find(b'.')), [u8::MAX; 4]);
    for _ in 0..3 {
        let bit = others.trailing_zeros() as u8;
        let letter = cells[usize::from(bit % 64)];
        bits[usize::from(SLOTS[usize::from(letter)] % 4)] = bit;
        others &= others.wrapping_sub(1);
    }
    let [_, hole, red, blue] = bits;
    (others == 0).then_some(Bitboard { walls, hole, red, blue })
}
