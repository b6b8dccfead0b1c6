//! Watching a search at work.

use crate::{Direction, Move, State};

/// One step of a search. Counters, progress bars and animations are all made from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A state joins the frontier: the queue, or the stack of a depth-first search.
    Push(State),
    /// A state leaves the frontier.
    Pop(State),
    /// The search starts to try the moves of a state, reached in this many tilts.
    Expand(State, u32),
    /// The search has worked out a move from a state. Going backward, the move is
    /// [`Move::To`] the state being expanded.
    Generate(State, Direction, Move),
    /// Iterative deepening starts again, allowing this many tilts.
    Pass(u32),
    /// The events that follow belong to this side of the search. Every search starts forward.
    Turn(Side),
    /// The two sides have both reached this state.
    Meet(State),
    /// There is no solution within this many tilts.
    Proved(u32),
}

/// An end from which to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the states one tilt short of a win.
    Backward,
}

/// Something that watches a search. A closure is one, and so is `()`, which compiles to nothing.
pub trait Observer {
    /// Called at each step.
    fn see(&mut self, event: Event);
}

impl Observer for () {
    #[inline]
    fn see(&mut self, _: Event) {}
}

impl<F: FnMut(Event)> Observer for F {
    #[inline]
    fn see(&mut self, event: Event) {
        self(event);
    }
}
