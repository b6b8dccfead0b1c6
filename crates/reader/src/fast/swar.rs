//! Comparing eight cells at a time in an ordinary word, on any processor.

use super::Grid;

const ONES: u64 = u64::from_le_bytes([1; 8]);
const HIGH: u64 = 0x80 * ONES;

/// A bit for each wall, and a bit for each floor. Neither, if any byte is not ASCII.
#[inline(always)]
pub(super) fn classify(grid: Grid) -> (u64, u64) {
    let is_ascii = grid.iter().fold(0, |any, row| any | row) & HIGH == 0;
    if is_ascii { (equal(grid, b'#'), equal(grid, b'.')) } else { (0, 0) }
}

#[inline(always)]
fn equal(grid: Grid, symbol: u8) -> u64 {
    // Taking a byte from 0x80 leaves the high bit set only if the byte is 0.
    let matches = |row: u64| (HIGH - (row ^ (u64::from(symbol) * ONES))) & HIGH;
    // Shifting each row's high bits into place gives a byte a column, not a byte a row.
    transpose(grid.into_iter().fold(0, |columns, row| columns >> 1 | matches(row)))
}

/// Swaps the corners of every 2×2 block of bits, then of every 4×4 block, then of the whole.
#[inline(always)]
fn transpose(bits: u64) -> u64 {
    let steps = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    steps.into_iter().fold(bits, |bits, (distance, corner): (u32, u64)| {
        let change = (bits ^ bits >> distance) & corner;
        bits ^ change ^ change << distance
    })
}
