//! A fixed share of a census.

use std::{fmt, ops::Range, str::FromStr};

use crate::Error;

/// One of several equal shares, counted from 1. It reads and prints as `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) number: u32,
    pub(crate) of: u32,
}

impl Shard {
    /// The one share that is everything.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Shard `number` out of `of`, if there is one.
    pub fn new(number: u32, of: u32) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }

    /// This shard's part of `0..total`.
    pub(crate) fn share(self, total: u64) -> Range<u64> {
        let cut = |shards| (u128::from(total) * u128::from(shards) / u128::from(self.of)) as u64;
        cut(self.number - 1)..cut(self.number)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once('/')
            .and_then(|(number, of)| Self::new(number.parse().ok()?, of.parse().ok()?))
            .ok_or(Error::NoSuchShard)
    }
}
