//! The work of a search, counted from its events, so that it means the same for every strategy.

use marble_core::{Event, Observer, State};
use rustc_hash::FxHashSet;

/// An observer that counts.
#[derive(Clone, Debug, Default)]
pub struct Counters {
    /// The times that the search began to try the moves of a state.
    pub expanded: u64,
    /// The moves worked out: tilts that moved a marble and did not drop blue.
    pub generated: u64,
    /// The expansions of a state that had been expanded before.
    pub repeated: u64,
    /// The most states that were on the queue, or the stack, at once.
    pub peak_frontier: u64,
    frontier: u64,
    seen: FxHashSet<State>,
}

impl Observer for Counters {
    fn see(&mut self, event: Event) {
        match event {
            Event::Push(_) => {
                self.frontier += 1;
                self.peak_frontier = self.peak_frontier.max(self.frontier);
            }
            Event::Pop(_) => self.frontier = self.frontier.saturating_sub(1),
            Event::Expand(state, _) => {
                self.expanded += 1;
                self.repeated += u64::from(!self.seen.insert(state));
            }
            Event::Generate(..) => self.generated += 1,
            _ => {}
        }
    }
}
