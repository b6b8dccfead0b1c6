//! Exchanging rows and columns, so that a vertical tilt is a horizontal one.

/// The same cell with its row and column exchanged.
pub(crate) const fn transpose_cell(cell: u8) -> u8 {
    cell % 8 * 8 + cell / 8
}

/// Exchanges rows and columns, by exchanging the off-diagonal blocks of side 1, 2 and 4.
#[inline]
pub(crate) fn transpose(mut bits: u64) -> u64 {
    for (shift, blocks) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)]
    {
        let differing = (bits ^ bits >> shift) & blocks;
        bits ^= differing | differing << shift;
    }
    bits
}
