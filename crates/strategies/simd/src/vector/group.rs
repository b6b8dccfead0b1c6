//! Taking a group of boards through the levels together.
//!
//! One board's tilts must wait for one another, and nobody can guess when it will be won. With many
//! boards at each level there is always other work to do, and no branch depends on a win.

use marble_core::Bitboard;

use super::Bytes;
use super::tilt::{self, Paths, Tables};

/// The most boards in a group.
pub(super) const SIZE: usize = 32;

pub(super) struct Group<V> {
    /// For each board, its tables for the even tilts and for the odd ones.
    tables: [[Tables<V>; 2]; SIZE],
    answers: [u32; SIZE],
    /// The first `open` of these are the boards not yet won.
    games: [Game; SIZE],
    open: usize,
    /// The frontier: a slot of so many vectors for each board that took the last tilt.
    paths: Vec<Paths<V>>,
    next: Vec<Paths<V>>,
}

#[derive(Clone, Copy, Default)]
struct Game {
    board: u8,
    slot: u8,
}

impl<V: Bytes> Group<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let blank = Bitboard { walls: 0, hole: 0, red: 0, blue: 0 };
        Self {
            tables: [[Tables::new(&blank); 2]; SIZE],
            answers: [0; SIZE],
            games: [Game::default(); SIZE],
            open: 0,
            paths: vec![Paths::start(&blank); SIZE],
            next: vec![Paths::start(&blank); SIZE],
        }
    }

    /// The fewest tilts for each board, or 0 if it cannot be won within `limit`.
    #[inline(always)]
    pub(super) fn search(&mut self, boards: &[Bitboard], limit: u32) -> &[u32] {
        for ((board, tables), paths) in boards.iter().zip(&mut self.tables).zip(&mut self.paths) {
            let odd = Tables::new(board);
            (*tables, *paths) = ([odd.turned(), odd], Paths::start(board));
        }
        self.games = std::array::from_fn(|n| Game { board: n as u8, slot: n as u8 });
        self.open = boards.len();
        for tilts in 1..=limit {
            if tilts <= V::DEPTH {
                self.fork(tilts);
            } else if tilts < limit {
                self.double(tilts);
            } else {
                self.finish(tilts);
            }
            std::mem::swap(&mut self.paths, &mut self.next);
        }
        &self.answers[..boards.len()]
    }

    /// A tilt while a board's paths fit in one vector: a bit of each path's number picks its way.
    #[inline(always)]
    fn fork(&mut self, tilts: u32) {
        let goes_low = (V::numbers() & V::splat(1 << (tilts - 1))).equals(V::splat(0));
        for turn in 0..std::mem::take(&mut self.open) {
            let (tables, slot) = self.game(turn, tilts);
            let ([low, high], wins) = tables.tilt(self.paths[slot]);
            let red = goes_low.select(low.red, high.red);
            let blue = goes_low.select(low.blue, high.blue);
            self.next[turn] = Paths { red, blue, ..low };
            self.settle(turn, tilts, tilt::any(wins));
        }
    }

    /// A tilt that makes two vectors of each.
    #[inline(always)]
    fn double(&mut self, tilts: u32) {
        let width = Self::width(tilts);
        self.next.resize(self.next.len().max(2 * width * self.open), self.paths[0]);
        for turn in 0..std::mem::take(&mut self.open) {
            let (tables, slot) = self.game(turn, tilts);
            let children = &mut self.next.as_chunks_mut().0[turn * width..];
            let mut all = V::splat(0);
            for (&paths, children) in self.paths[slot * width..][..width].iter().zip(children) {
                let wins;
                (*children, wins) = tables.tilt(paths);
                all = all | wins;
            }
            self.settle(turn, tilts, tilt::any(all));
        }
    }

    /// The last tilt. Half of all the paths end here, and nobody needs to know where.
    #[inline(always)]
    fn finish(&mut self, tilts: u32) {
        let width = Self::width(tilts);
        for turn in 0..std::mem::take(&mut self.open) {
            let (tables, slot) = self.game(turn, tilts);
            let won = tables.can_win(&self.paths[slot * width..][..width]);
            self.settle(turn, tilts, won);
        }
    }

    /// The vectors in a slot, before a tilt that does not fit in one.
    #[inline(always)]
    fn width(tilts: u32) -> usize {
        1 << (tilts - 1 - V::DEPTH)
    }

    /// The tables and the slot of the game whose turn it is.
    #[inline(always)]
    fn game(&self, turn: usize, tilts: u32) -> (Tables<V>, usize) {
        let Game { board, slot } = self.games[turn % SIZE];
        (self.tables[usize::from(board) % SIZE][tilts as usize % 2], slot.into())
    }

    /// Keeps the game open, in the slot that it has just filled, unless it is won.
    #[inline(always)]
    fn settle(&mut self, turn: usize, tilts: u32, won: bool) {
        let board = self.games[turn % SIZE].board;
        self.answers[usize::from(board) % SIZE] = tilts * u32::from(won);
        self.games[self.open % SIZE] = Game { board, slot: turn as u8 };
        self.open += usize::from(!won);
    }
}
