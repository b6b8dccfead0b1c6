//! Tilting a vector of paths by table lookups.

use marble_core::Bitboard;

use super::Bytes;
use super::table::{HIGH, LINE, LOW, MARBLES, ON_BOARD, Table};
use crate::transpose::{transpose, transpose_cell};

/// Where a vector of paths has left the marbles.
#[derive(Clone, Copy)]
pub(super) struct Paths<V> {
    pub(super) red: V,
    pub(super) blue: V,
    /// A mask: whether red's position is higher than blue's.
    pub(super) red_is_higher: V,
}

impl<V: Bytes> Paths<V> {
    #[inline(always)]
    pub(super) fn start(board: &Bitboard) -> Self {
        let (red, blue) = (marble::<V>(board.red), marble::<V>(board.blue));
        Self { red, blue, red_is_higher: has_higher_line(red, blue).swap_blocks() }
    }
}

#[inline(always)]
fn marble<V: Bytes>(cell: u8) -> V {
    let everywhere = |cell: u8| u64::from_le_bytes([MARBLES[usize::from(cell % 64)]; 8]);
    V::words(everywhere(cell), everywhere(transpose_cell(cell)))
}

#[inline(always)]
fn has_higher_line<V: Bytes>(marble: V, other: V) -> V {
    (marble & V::splat(LINE)).exceeds(other & V::splat(LINE))
}

/// Whether any path won, given the `wins` of a tilt.
#[inline(always)]
pub(super) fn any<V: Bytes>(wins: V) -> bool {
    wins.meets(V::splat(ON_BOARD))
}

/// One board's stops toward each end of a line, for the axis that each block tilts along next.
#[derive(Clone, Copy)]
pub(super) struct Tables<V> {
    low: Table<V>,
    high: Table<V>,
}

impl<V: Bytes> Tables<V> {
    #[inline(always)]
    pub(super) fn new(board: &Bitboard) -> Self {
        let hole = V::words(1 << (board.hole % 64), 1 << (transpose_cell(board.hole) % 64));
        let obstacles = V::words(board.walls, transpose(board.walls)) | hole;
        Self { low: Table::new(obstacles, hole, &LOW), high: Table::new(obstacles, hole, &HIGH) }
    }

    /// The tables for the next tilt.
    #[inline(always)]
    pub(super) fn turned(&self) -> Self {
        Self { low: self.low.turned(), high: self.high.turned() }
    }

    /// The paths after a tilt toward the low end and toward the high end, and which of them won.
    #[inline(always)]
    pub(super) fn tilt(&self, paths: Paths<V>) -> ([Paths<V>; 2], V) {
        let (red_low, blue_low) = (self.low.look_up(paths.red), self.low.look_up(paths.blue));
        let (red_high, blue_high) = (self.high.look_up(paths.red), self.high.look_up(paths.blue));
        let wins = (!red_low & blue_low) | (!red_high & blue_high);

        // Marbles that collide one way collide the other way too. A mask is also the number -1.
        let collide = red_low.equals(blue_low);
        let red_above = collide & paths.red_is_higher;
        let blue_above = collide ^ red_above;
        let red_is_higher = has_higher_line(paths.red, paths.blue);
        let low = Paths { red: red_low - red_above, blue: blue_low - blue_above, red_is_higher };
        let high = Paths { red: red_high + blue_above, blue: blue_high + red_above, red_is_higher };
        ([low, high], wins)
    }

    /// Whether any of the paths can win with one tilt. It needs half the lookups of making the tilt.
    #[inline(always)]
    pub(super) fn can_win(&self, frontier: &[Paths<V>]) -> bool {
        let (stays, mut wins) = (Table::stays(self.low, self.high), V::splat(0));
        for paths in frontier {
            wins = wins | (!stays.look_up(paths.red) & stays.look_up(paths.blue));
        }
        wins.meets(wins)
    }
}
