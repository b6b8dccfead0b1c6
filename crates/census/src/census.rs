//! The result.

use std::collections::BTreeMap;

use marble_core::{Board, Size};

use crate::Shard;

/// The boards of a size, or of one shard of it, counted by their optimum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub(crate) size: Size,
    pub(crate) shard: Shard,
    pub(crate) boards: u64,
    pub(crate) histogram: BTreeMap<u32, u64>,
    pub(crate) example: Option<Board>,
}

impl Census {
    pub(crate) const fn empty(size: Size, shard: Shard) -> Self {
        Self { size, shard, boards: 0, histogram: BTreeMap::new(), example: None }
    }

    /// The size of the boards.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The share of them that was counted.
    pub const fn shard(&self) -> Shard {
        self.shard
    }

    /// How many there are. A board and its mirror image count as two.
    pub const fn boards(&self) -> u64 {
        self.boards
    }

    /// How many cannot be won.
    pub fn unsolvable(&self) -> u64 {
        self.boards - self.histogram.values().sum::<u64>()
    }

    /// For each number of tilts, how many need just that many.
    pub const fn histogram(&self) -> &BTreeMap<u32, u64> {
        &self.histogram
    }

    /// The most tilts that any needs, unless none can be won.
    pub fn hardest(&self) -> Option<u32> {
        self.histogram.keys().next_back().copied()
    }

    /// A board that needs that many. It is the same however the work was shared out.
    pub const fn example(&self) -> Option<&Board> {
        self.example.as_ref()
    }

    /// Adds boards that come later in the survey. On a tie the earlier example stays.
    pub(crate) fn followed_by(mut self, later: Self) -> Self {
        if later.hardest() > self.hardest() {
            self.example = later.example;
        }
        self.boards += later.boards;
        for (tilts, boards) in later.histogram {
            *self.histogram.entry(tilts).or_default() += boards;
        }
        self
    }
}
