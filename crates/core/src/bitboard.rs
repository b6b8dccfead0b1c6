//! A judge-sized board in one machine word and three bytes.

use crate::{Cell, Size};

/// The interior of a board of at most 10×10, which is at most 8×8: a byte a row, a bit a cell.
///
/// ```text
/// ##########
/// #........#   bits 0 to 7
/// #........#   bits 8 to 15, and so on
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard {
    /// A set bit for each wall. On a smaller board, the bits beyond its interior are set too.
    pub walls: u64,
    /// The number of the hole's bit.
    pub hole: u8,
    /// The number of the red marble's bit.
    pub red: u8,
    /// The number of the blue marble's bit.
    pub blue: u8,
}

impl Bitboard {
    /// The number of the bit for a cell inside the border.
    #[inline]
    pub const fn bit(cell: Cell) -> u8 {
        ((cell.row - 1) * 8 + (cell.col - 1)) as u8
    }

    /// The cell for a bit's number, which is below 64.
    #[inline]
    pub const fn cell(bit: u8) -> Cell {
        // The reader does this three times a board, and one load is quicker than the arithmetic.
        const CELLS: [Cell; 64] = {
            let (mut cells, mut bit) = ([Cell::new(0, 0); 64], 0);
            while bit < 64 {
                cells[bit as usize] = Cell::new(bit / 8 + 1, bit % 8 + 1);
                bit += 1;
            }
            cells
        };
        CELLS[bit as usize % 64]
    }

    /// The bits inside the border of a board of `size`, if that is at most 10×10.
    #[inline]
    pub fn interior(size: Size) -> Option<u64> {
        size.fits(Size::JUDGE).then(|| {
            let row = u8::MAX >> (10 - size.cols());
            u64::from_le_bytes([row; 8]) >> (8 * (10 - size.rows()))
        })
    }
}
