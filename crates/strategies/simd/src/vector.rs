//! The vector kernels: every path at once, a byte for each, and no visited set.
//!
//! The frontier is a vector of red marbles and a vector of blue ones. Each level doubles it, up to
//! 2,048 paths at ten tilts, nearly all of them repeats. But thirty instructions tilt 32 paths both
//! ways, and finding the repeats would cost more than that: at this size, forgetting is cheaper than
//! remembering. Beyond [`REACH`] it no longer is.

pub(crate) mod avx2;
pub(crate) mod avx512;
mod bytes;
mod tilt;

use marble_core::{Bitboard, Limit};

use crate::scalar;
use bytes::Bytes;
use tilt::{Paths, Tables};

/// The most tilts that the vector kernels try.
const REACH: u32 = 10;

/// Boards that take their first tilts together.
const GROUP: usize = 8;

/// Writes the fewest tilts for each board, or 0 if it cannot be won within `limit`.
#[inline(always)]
fn search<V: Bytes>(boards: &[Bitboard], limit: Limit, answers: &mut [u32]) {
    let near = match limit {
        Limit::Tilts(tilts) => tilts.min(REACH),
        Limit::None => REACH,
    };
    search_near::<V>(boards, near, answers);
    if limit.allows(REACH + 1) {
        search_far(boards, limit, answers);
    }
}

/// Hands the boards that are not yet won to the scalar kernel.
fn search_far(boards: &[Bitboard], limit: Limit, answers: &mut [u32]) {
    let open = boards.iter().zip(answers).filter(|(_, answer)| **answer == 0);
    let (boards, places): (Vec<Bitboard>, Vec<&mut u32>) = open.unzip();
    let mut answers = vec![0; boards.len()];
    scalar::search(&boards, limit, &mut answers);
    places.into_iter().zip(answers).for_each(|(place, answer)| *place = answer);
}

#[inline(always)]
fn search_near<V: Bytes>(boards: &[Bitboard], limit: u32, answers: &mut [u32]) {
    let mut games: Vec<Game<V>> = Vec::with_capacity(GROUP);
    let mut frontier = [Paths::<V>::start(&Bitboard { walls: 0, hole: 0, red: 0, blue: 0 }); 32];
    for (boards, answers) in boards.chunks(GROUP).zip(answers.chunks_mut(GROUP)) {
        games.clear();
        for board in boards {
            games.push(Game { tables: Tables::new(board), paths: Paths::start(board), won: 0 });
        }
        // While a board's paths fit in one vector, each of its tilts must wait for the last.
        // Taking the boards in turn gives the processor other work meanwhile.
        for depth in 0..V::DEPTH {
            for game in &mut games {
                game.fork(depth);
            }
        }
        for (game, answer) in games.iter().zip(answers) {
            let tilts = match game.won {
                0 => game.double(limit, &mut frontier),
                won => won.trailing_zeros() + 1,
            };
            *answer = if tilts <= limit { tilts } else { 0 };
        }
    }
}

/// One board's search.
struct Game<V> {
    tables: Tables<V>,
    paths: Paths<V>,
    /// Bit `n` is set if some path has won with tilt `n + 1`.
    won: u32,
}

impl<V: Bytes> Game<V> {
    /// One tilt within one vector: bit `depth` of a path's number says which way it goes.
    #[inline(always)]
    fn fork(&mut self, depth: u32) {
        let ([low, high], wins) = self.tables.tilt(self.paths);
        let goes_low = (V::numbers() & V::splat(1 << depth)).equals(V::splat(0));
        self.paths.red = goes_low.select(low.red, high.red);
        self.paths.blue = goes_low.select(low.blue, high.blue);
        self.paths.red_is_higher = low.red_is_higher;
        self.won |= u32::from(tilt::any(wins)) << depth;
        self.tables = self.tables.turned();
    }

    /// The remaining tilts, each of which makes two vectors of one. Gives the first that wins, or 0.
    #[inline(always)]
    fn double(&self, limit: u32, frontier: &mut [Paths<V>; 32]) -> u32 {
        let (mut tables, mut len) = (self.tables, 1);
        frontier[0] = self.paths;
        for tilts in V::DEPTH + 1..=limit {
            let mut wins = V::splat(0);
            if tilts == limit {
                // Half of all the paths end here, and nobody needs to know where.
                for &paths in &frontier[..len] {
                    wins = wins | tables.tilt(paths).1;
                }
            } else {
                let (old, new) = frontier.split_at_mut(len);
                for (old, new) in old.iter_mut().zip(new) {
                    let (children, won) = tables.tilt(*old);
                    [*old, *new] = children;
                    wins = wins | won;
                }
            }
            if tilt::any(wins) {
                return tilts;
            }
            (tables, len) = (tables.turned(), 2 * len);
        }
        0
    }
}
