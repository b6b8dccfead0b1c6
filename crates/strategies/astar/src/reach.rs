//! Tables of distances, one for each lane, from which the bounds are made.

use std::collections::VecDeque;

use marble_core::search::Run;
use marble_core::{Budget, Observer};

use crate::lanes::{Lanes, NOWHERE};

/// The distance of what cannot be reached.
pub(crate) const NEVER: u32 = u32::MAX;

/// A number of tilts for each lane.
pub(crate) struct Reach(Vec<u32>);

impl Reach {
    /// The fewest tilts that drop a marble into the hole, if it may choose to stop up to `short`
    /// cells before any wall. A breadth-first search from the hole finds them.
    pub(crate) fn to_hole(
        lanes: &Lanes,
        short: u16,
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let (mut reach, mut queue) = (Self::nothing(lanes, run)?, VecDeque::new());
        let falls = |&lane: &u32| (0..2).any(|end| lanes.stop(lane, end).lane == NOWHERE);
        for lane in lanes.all().filter(falls) {
            reach.first(lane, 1);
            run.room_in(&mut queue)?.push_back(lane);
        }
        while let Some(lane) = queue.pop_front() {
            for entry in lanes.entries(lane, short) {
                if reach.first(entry.lane, reach.of(lane) + 1) {
                    run.room_in(&mut queue)?.push_back(entry.lane);
                }
            }
        }
        run.release(queue.capacity() * size_of::<u32>());
        Ok(reach)
    }

    #[inline]
    pub(crate) fn of(&self, lane: u32) -> u32 {
        self.0[lane as usize]
    }

    pub(crate) fn nothing(lanes: &Lanes, run: &mut Run<impl Observer>) -> Result<Self, Budget> {
        run.claim(lanes.count() * size_of::<u32>())?;
        Ok(Self(vec![NEVER; lanes.count()]))
    }

    /// Records a visit, and says whether it is the first.
    pub(crate) fn first(&mut self, lane: u32, tilts: u32) -> bool {
        let known = &mut self.0[lane as usize];
        let first = *known == NEVER;
        *known = tilts.min(*known);
        first
    }
}
