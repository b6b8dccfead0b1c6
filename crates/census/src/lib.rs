//! Counts every Marble Escape board of a size by its optimum.
//!
//! ```
//! use marble_census::{Shard, Survey};
//!
//! let census = Survey::new("5x5".parse()?, Shard::WHOLE)?.run(|| ());
//! assert_eq!((census.boards(), census.hardest()), (32_256, Some(7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A size too large for one machine is cut into shards. Each is saved with [`Census::to_json`],
//! read back with [`Census::read`], and added to a [`Merge`].

mod census;
mod lanes;
mod merge;
mod record;
mod shard;
mod survey;
mod sweep;

pub use census::Census;
pub use merge::Merge;
pub use shard::Shard;
pub use survey::Survey;

use marble_core::Size;

/// Why a census cannot be taken, read or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are fewer than three cells inside the border.
    #[error("a {0} board has no room for the hole and both marbles")]
    TooSmall(Size),
    /// The number of boards overflows a `u64`.
    #[error("{0} has too many boards to count: at most 50 cells may lie inside the border")]
    TooLarge(Size),
    /// Text that does not name a shard.
    #[error("expected I/N with I from 1 to N, such as 3/8")]
    NoSuchShard,
    /// A saved shard ends early, or is empty.
    #[error("the shard is cut short: run it again")]
    CutShort,
    /// Text that is not a saved shard.
    #[error("not a census shard: {0}")]
    Malformed(String),
    /// A saved shard has a version that this release does not know.
    #[error("the shard is of version {0}, and this release reads only version {known}", known = record::VERSION)]
    Version(u32),
    /// The parts of a saved shard contradict one another.
    #[error("the shard is inconsistent: {0}")]
    Inconsistent(&'static str),
    /// A shard has the first size, and those before it the second.
    #[error("the shard is of another size: {0}, where those before it are {1}")]
    OtherSize(Size, Size),
    /// A shard is not one of as many as those before it.
    #[error("shard {0} is of another split: those before it are out of {1}")]
    OtherSplit(Shard, u32),
    /// A shard was added twice.
    #[error("shard {0} is repeated")]
    Repeated(Shard),
    /// This shard was not added, nor were so many others.
    #[error("shard {0} is missing{others}", others = if *.1 == 0 { String::new() } else { format!(", and {} more", .1) })]
    Missing(Shard, u32),
    /// The shards together do not hold each board of the size once.
    #[error("the shards are inconsistent: they hold {0} boards, and the size has {1}")]
    WrongTotal(u128, u64),
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// The number of boards of a size that can have a census.
fn boards_of(size: Size) -> Result<u64, Error> {
    match marble_generate::count(size) {
        None => Err(Error::TooLarge(size)),
        Some(0) => Err(Error::TooSmall(size)),
        Some(boards) => Ok(boards),
    }
}
