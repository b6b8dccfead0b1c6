//! Adding shards up.

use std::collections::BTreeMap;

use crate::{Census, Error, Shard, boards_of};

/// The shards of one census, gathered in any order.
#[derive(Debug, Default)]
pub struct Merge {
    by_number: BTreeMap<u32, Census>,
}

impl Merge {
    /// Takes a shard, unless it is a repeat or does not belong with those before it.
    pub fn add(&mut self, census: Census) -> Result<(), Error> {
        let Census { size, shard, .. } = census;
        match self.by_number.values().next() {
            Some(first) if first.size != size => Err(Error::OtherSize(size, first.size)),
            Some(first) if first.shard.of != shard.of => {
                Err(Error::OtherSplit(shard, first.shard.of))
            }
            _ if self.by_number.contains_key(&shard.number) => Err(Error::Repeated(shard)),
            _ => {
                self.by_number.insert(shard.number, census);
                Ok(())
            }
        }
    }

    /// The census of the whole size, just as a single run would give it.
    pub fn finish(self) -> Result<Census, Error> {
        let shards = &self.by_number;
        let first = shards.values().next().ok_or(Error::Missing(Shard::WHOLE, 0))?;
        let (size, of) = (first.size, first.shard.of);
        if let Some(number) = (1..=of).find(|number| !shards.contains_key(number)) {
            return Err(Error::Missing(Shard { number, of }, of - shards.len() as u32 - 1));
        }
        let found: u128 = shards.values().map(|census| u128::from(census.boards)).sum();
        let expected = boards_of(size)?;
        if found != expected.into() {
            return Err(Error::WrongTotal(found, expected));
        }
        let whole = Census::empty(size, Shard::WHOLE);
        Ok(self.by_number.into_values().fold(whole, Census::followed_by))
    }
}
