//! Tilting a vector of paths by table lookups.
//!
//! A marble is one byte. As in the scalar tables, it has a line and a position in that line, and
//! the two change places at each tilt.
//!
//! ```text
//!   bit   6          5            4            3            2 1 0
//!         on board   position 4   position 1   position 2   line
//! ```
//!
//! A byte shuffle looks up sixteen entries, and the board has 64 cells. But two neighbouring cells
//! that are both open have the same stops, and if only one is open the marble is on that one. So
//! the position's lowest bit sits where the shuffle ignores it, and two shuffles do.
//!
//! A marble that has fallen is 0, give or take a collision, and every table sends it back to 0.

use marble_core::Bitboard;

use super::Bytes;
use crate::transpose::{transpose, transpose_cell};

const ON_BOARD: u8 = 64;
const FAR_HALF: u8 = 32;
const LINE: u8 = 7;

/// The byte for each cell of a [`Bitboard`] whose rows are the lines.
const MARBLES: [u8; 64] = {
    let mut marbles = [0; 64];
    let mut cell = 0;
    while cell < 64 {
        let position = cell % 8;
        marbles[cell as usize] =
            ON_BOARD | (position & 4) << 3 | (position & 1) << 4 | (position & 2) << 2 | (cell / 8);
        cell += 1;
    }
    marbles
};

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
        let (red_low, blue_low) = (self.low.stop(paths.red), self.low.stop(paths.blue));
        let (red_high, blue_high) = (self.high.stop(paths.red), self.high.stop(paths.blue));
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
}

/// The stops toward one end of the lines.
#[derive(Clone, Copy)]
struct Table<V> {
    /// For positions 0 to 3.
    near: V,
    /// For positions 4 to 7, xor `near`, which a lookup takes in as well.
    far: V,
}

/// How to find the obstacle that stops a marble going one way. An obstacle's *rank* counts from 1
/// at the end of the line toward which the marble rolls, so the highest ahead is the one it meets.
struct Way {
    /// For each pair of positions, the cells of the line that can be in a marble's way.
    ahead: [u8; 4],
    /// The highest rank among the obstacles in the low four cells, and in the high four.
    rank: [[u8; 16]; 2],
    /// For each rank, the obstacle's bit.
    bit: [u8; 16],
    /// A rank, xor this, is the position at which the marble stops.
    flip: u8,
}

const LOW: Way = Way {
    ahead: [0b1, 0b111, 0b1_1111, 0b111_1111],
    rank: [
        [0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4],
        [0, 5, 6, 6, 7, 7, 7, 7, 0, 0, 0, 0, 0, 0, 0, 0],
    ],
    bit: [0, 1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0],
    flip: 0,
};

const HIGH: Way = Way {
    ahead: [0b1111_1110, 0b1111_1000, 0b1110_0000, 0b1000_0000],
    rank: [
        [0, 0, 7, 0, 6, 0, 7, 0, 5, 0, 7, 0, 6, 0, 7, 0],
        [0, 4, 3, 4, 2, 4, 3, 4, 1, 4, 3, 4, 2, 4, 3, 4],
    ],
    bit: [0, 128, 64, 32, 16, 8, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0],
    flip: 7,
};

impl<V: Bytes> Table<V> {
    /// Byte `n` of `obstacles` and of `hole` is line `n % 8`, as it is in the table.
    #[inline(always)]
    fn new(obstacles: V, hole: V, way: &Way) -> Self {
        let mut halves = [obstacles; 2];
        for (half, stops) in halves.iter_mut().enumerate() {
            let ahead = obstacles & V::block(std::array::from_fn(|n| way.ahead[2 * half + n / 8]));
            let rank = (V::block(way.rank[0]).lookup(ahead & V::splat(15)))
                .max(V::block(way.rank[1]).lookup(ahead.high_nibbles()));
            let stays = (V::block(way.bit).lookup(rank) & hole).equals(V::splat(0));
            // The stop becomes the line, and the line becomes the position.
            let positions = V::block(std::array::from_fn(|n| MARBLES[n % 8] ^ way.flip));
            *stops = (rank ^ positions) & stays;
        }
        Self { near: halves[0], far: halves[0] ^ halves[1] }
    }

    #[inline(always)]
    fn turned(self) -> Self {
        Self { near: self.near.swap_blocks(), far: self.far.swap_blocks() }
    }

    /// Each subtraction leaves a negative index, which looks up 0, for the marbles below it.
    #[inline(always)]
    fn stop(self, marbles: V) -> V {
        self.near.lookup(marbles - V::splat(ON_BOARD))
            ^ self.far.lookup(marbles - V::splat(ON_BOARD | FAR_HALF))
    }
}
