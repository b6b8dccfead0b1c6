//! What a strategy is built from.
//!
//! A strategy implements [`Search`]. It tells its [`Run`] what it is doing, and the run passes
//! that on to the observer and keeps the budgets. A breadth-first search remembers its paths in a
//! [`Trail`]; a depth-first search reads its path off its [`Stack`].

mod grid;
mod room;
mod run;
mod stack;
mod trail;

pub use grid::Grid;
pub use room::Room;
pub use run::Run;
pub use stack::Stack;
pub use trail::{Mark, Trail};

use crate::{Board, Budget, Info, Observer, Path};

/// A winning path, `None` if there is proved to be none, or the budget that ran out.
pub type Found = Result<Option<Path>, Budget>;

/// A search strategy. Every one is also a [`Solver`](crate::Solver).
pub trait Search: Sync {
    /// Its name, its costs and what it can do. It is never given a board that this refuses.
    const INFO: Info;

    /// Looks for a win within the run's limit.
    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found;
}
