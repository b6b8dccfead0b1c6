//! The frontier: a priority queue whose priorities are small numbers that never fall.

use std::collections::VecDeque;

use marble_core::search::Run;
use marble_core::{Budget, Event, Observer};

use crate::lanes::Pair;

/// A state that was reached in so many tilts, by this route.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<R> {
    pub(crate) pair: Pair,
    pub(crate) tilts: u32,
    pub(crate) route: R,
}

/// A bucket of nodes for each total. A bucket is a stack, so ties go to the child of the state
/// just expanded, and the search dives for the hole for as long as its bound holds good.
pub(crate) struct Open<R> {
    /// The total of the first bucket.
    least: u32,
    buckets: VecDeque<Vec<Node<R>>>,
}

impl<R> Open<R> {
    pub(crate) fn new() -> Self {
        Self { least: 0, buckets: VecDeque::new() }
    }

    /// Adds a node, whose `total` is no less than that of the last one popped.
    #[inline]
    pub(crate) fn push(
        &mut self,
        run: &mut Run<impl Observer>,
        total: u32,
        node: Node<R>,
    ) -> Result<(), Budget> {
        let index = (total - self.least) as usize;
        while self.buckets.len() <= index {
            run.room_in(&mut self.buckets)?.push_back(Vec::new());
        }
        run.see(Event::Push(node.pair.state()));
        run.room_in(&mut self.buckets[index])?.push(node);
        Ok(())
    }

    /// Removes a node with the least total.
    #[inline]
    pub(crate) fn pop(&mut self, run: &mut Run<impl Observer>) -> Option<(u32, Node<R>)> {
        loop {
            if let Some(node) = self.buckets.front_mut()?.pop() {
                run.see(Event::Pop(node.pair.state()));
                return Some((self.least, node));
            }
            run.release(self.buckets.pop_front()?.capacity() * size_of::<Node<R>>());
            self.least += 1;
            // Neighbours read the same parts of the tables, so take them together.
            self.buckets.front_mut()?.sort_unstable_by_key(|node| node.pair.red.lane / 64);
        }
    }
}
