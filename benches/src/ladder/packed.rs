//! A judge-sized board on which a cell is a number below 64, and two ways to roll a marble on it.

use marble_core::{Bitboard, Board, Direction, State, Tilt};

/// What a step in each direction adds to a cell.
const STEPS: [i8; 4] = [-1, 1, -8, 8];

/// Says where a lone marble stops.
pub(crate) trait Roll {
    fn roll(&self, cell: u8, direction: Direction) -> u8;
}

/// Rolls a marble cell by cell.
pub(crate) struct Packed {
    /// For each direction, a bit for each cell from which a marble goes no further.
    ends: [u64; 4],
    pub(super) hole: u8,
    /// Red and blue.
    pub(super) start: [u8; 2],
}

/// Rolls a marble by looking it up.
pub(crate) struct Stops([[u8; 64]; 4]);

impl Packed {
    pub(crate) fn new(board: &Board) -> Self {
        let Bitboard { walls, hole, red, blue } = board.bitboard().expect("a judge-sized board");
        let (column, row) = (u64::from_le_bytes([1; 8]), 0xff);
        let before_walls = [
            walls << 1 | column,
            walls >> 1 | column << 7,
            walls << 8 | row,
            walls >> 8 | row << 56,
        ];
        Self { ends: before_walls.map(|ends| ends | 1 << hole), hole, start: [red, blue] }
    }

    /// As [`Board::roll`].
    #[inline]
    pub(super) fn tilt(&self, marble: &impl Roll, state: [u8; 2], direction: Direction) -> [u8; 2] {
        let [mut red, mut blue] = state.map(|cell| marble.roll(cell, direction));
        if red == blue && red != self.hole {
            let step = STEPS[direction as usize];
            let behind = if (state[0] < state[1]) == (step < 0) { &mut blue } else { &mut red };
            *behind = behind.wrapping_add_signed(-step);
        }
        [red, blue]
    }

    /// As [`Board::tilt`] from the start.
    #[inline]
    pub(crate) fn first_tilt(&self, marble: &impl Roll, direction: Direction) -> Tilt {
        match self.tilt(marble, self.start, direction) {
            [_, blue] if blue == self.hole => Tilt::Loses,
            [red, _] if red == self.hole => Tilt::Wins,
            [red, blue] => {
                Tilt::Rests(State { red: Bitboard::cell(red), blue: Bitboard::cell(blue) })
            }
        }
    }
}

impl Roll for Packed {
    #[inline]
    fn roll(&self, mut cell: u8, direction: Direction) -> u8 {
        while self.ends[direction as usize] >> cell & 1 == 0 {
            cell = cell.wrapping_add_signed(STEPS[direction as usize]);
        }
        cell
    }
}

impl Stops {
    /// A marble that can take a step stops where it would from the next cell, so each table is
    /// filled against its direction.
    pub(crate) fn new(board: &Packed) -> Self {
        let mut stops = [[0; 64]; 4];
        for near in 0..64 {
            for ((stops, ends), step) in stops.iter_mut().zip(board.ends).zip(STEPS) {
                let cell: u8 = if step < 0 { near } else { 63 - near };
                let further = stops[usize::from(cell.wrapping_add_signed(step) % 64)];
                // A branch here would be a guess at where the walls are.
                stops[usize::from(cell)] =
                    std::hint::select_unpredictable(ends >> cell & 1 == 1, cell, further);
            }
        }
        Self(stops)
    }
}

impl Roll for Stops {
    #[inline]
    fn roll(&self, cell: u8, direction: Direction) -> u8 {
        self.0[direction as usize][usize::from(cell)]
    }
}
