//! Tables of distances, one for each lane, from which the bounds are made.

use marble_core::search::Run;
use marble_core::{Budget, Observer};

use crate::lanes::{Lanes, NOWHERE};
use crate::origins::Origins;

/// The distance of what cannot be reached.
pub(crate) const NEVER: u32 = u32::MAX;

/// A number of tilts for each lane.
pub(crate) struct Reach(Vec<u32>);

impl Reach {
    /// The fewest tilts that drop a marble into the hole, if it may choose among these ways to
    /// stop. A breadth-first search from the hole finds them.
    pub(crate) fn to_hole<const N: usize>(
        lanes: &Lanes,
        ways: [&Origins; N],
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let mut reach = Self::nothing(lanes, run)?;
        let mut queue: Vec<u32> = run.zeroed(lanes.count() + 1)?;
        reach.first(NOWHERE, 0);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let (lane, tilts) = (queue[head], reach.of(queue[head]) + 1);
            for way in ways {
                for origin in way.all(lane) {
                    // Written always and kept only if new, since a branch here cannot be predicted.
                    queue[tail] = origin.lane;
                    tail += usize::from(reach.first(origin.lane, tilts));
                }
            }
            head += 1;
        }
        run.release(size_of_val(&*queue));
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
