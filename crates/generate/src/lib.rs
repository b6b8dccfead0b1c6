//! Boards made to order. The same seed always gives the same boards.

mod every;
mod random;

pub use every::every;
pub use random::{assorted, random};

use marble_core::Size;

/// Why a request cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are fewer than three cells inside the border.
    #[error("a {0} board has no room for the hole and both marbles")]
    TooSmall(Size),
}
