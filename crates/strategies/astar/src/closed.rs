//! The states already expanded, at a bit each.
//!
//! A bit for every pair of lanes would take 14 GB at 1024×1024. But a search keeps to a few
//! regions of that square, so it is cut into tiles, each made when first touched. That comes to a
//! byte or two for each state, and no great table has to be doubled.

use marble_core::search::Run;
use marble_core::{Budget, Observer};
use rustc_hash::FxHashMap;

use crate::lanes::Pair;

/// A word for each of 64 red lanes, with a bit for each of 64 blue ones.
type Tile = [u64; 64];

/// A set of [keys](Pair::key).
#[derive(Default)]
pub(crate) struct Closed(FxHashMap<(u16, u16), Box<Tile>>);

impl Closed {
    #[inline]
    pub(crate) fn contains(&self, pair: Pair) -> bool {
        let (tile, word, bit) = place(pair);
        self.0.get(&tile).is_some_and(|tile| tile[word] & bit != 0)
    }

    #[inline]
    pub(crate) fn insert(
        &mut self,
        run: &mut Run<impl Observer>,
        pair: Pair,
    ) -> Result<(), Budget> {
        let (tile, word, bit) = place(pair);
        if let Some(tile) = self.0.get_mut(&tile) {
            tile[word] |= bit;
        } else {
            run.claim(size_of::<Tile>())?;
            run.room_in(&mut self.0)?.entry(tile).or_insert(Box::new([0; 64]))[word] = bit;
        }
        Ok(())
    }
}

/// The largest board has fewer than 2²⁰ lanes, so a tile's place fits.
fn place(pair: Pair) -> ((u16, u16), usize, u64) {
    let (red, blue) = pair.key();
    (((red / 64) as u16, (blue / 64) as u16), red as usize % 64, 1 << (blue % 64))
}
