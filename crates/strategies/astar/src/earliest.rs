//! A lower bound on the tilts from the start to a state.
//!
//! Each marble goes its own way, as if it had tilts of its own, and a state is no earlier than the
//! later of the two. But a marble may stop short only where a collision could have come about: both
//! must first be able to enter the lane by the same tilt, at different cells.

use std::collections::VecDeque;

use marble_core::search::Run;
use marble_core::{Budget, Observer, State};

use crate::lanes::{Lanes, NOWHERE, Pair, Spot};
use crate::reach::{NEVER, Reach};

/// What can be in a lane: a marble, or both in some order.
const RED: usize = 0;
const BLUE: usize = 1;
const RED_LAST: usize = 2;
const RED_FIRST: usize = 3;

/// For each of those, the earliest that it can be in each lane.
pub(crate) struct Earliest([Reach; 4]);

impl Earliest {
    /// One breadth-first search fills all four tables.
    pub(crate) fn new(
        lanes: &Lanes,
        start: State,
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let mut table = || Reach::nothing(lanes, run);
        let mut tables = [table()?, table()?, table()?, table()?];
        // By lane, tilt and marble: the least and the greatest place at which it has entered.
        let mut entered: Vec<[[[u16; 2]; 2]; 2]> = run.zeroed(lanes.count())?;
        entered.fill([[[u16::MAX, 0]; 2]; 2]);

        let mut queue = VecDeque::new();
        let mut arrive = |queue: &mut VecDeque<_>, (what, lane): (usize, u32), tilts| {
            if lane != NOWHERE && tables[what].first(lane, tilts) {
                run.room_in(queue)?.push_back(((what, lane), tilts));
            }
            Ok(())
        };
        for arrival in lanes.pairs(start).into_iter().flat_map(arrivals) {
            arrive(&mut queue, arrival, 0)?;
        }
        while let Some(((what, lane), tilts)) = queue.pop_front() {
            let mut then = |next| arrive(&mut queue, next, tilts + 1);
            for end in [0, 1] {
                if let RED | BLUE = what {
                    let Spot { cell, lane } = lanes.stop(lane, end);
                    let (places, place) = (&mut entered[lane as usize][end], cell.row + cell.col);
                    places[what] = [places[what][0].min(place), places[what][1].max(place)];
                    then((what, lane))?;
                    for (order, first, last) in [(RED_LAST, BLUE, RED), (RED_FIRST, RED, BLUE)] {
                        if places[first][0] < places[last][1] {
                            then((order, lane))?;
                        }
                    }
                } else if let Some(pairs) = lanes.shared(lane) {
                    arrivals(lanes.roll(pairs[what - RED_LAST], end)).try_for_each(&mut then)?;
                }
            }
        }
        run.release(size_of_val(&*entered) + queue.capacity() * size_of::<((usize, u32), u32)>());
        Ok(Self(tables))
    }

    /// Whether either marble could ever be in `lane`.
    pub(crate) fn reaches(&self, lane: u32) -> bool {
        self.0[RED].of(lane).min(self.0[BLUE].of(lane)) != NEVER
    }

    /// `pair` is no fewer tilts from the start. A tilt raises this by 1 at most.
    #[inline]
    pub(crate) fn of(&self, pair: Pair) -> u32 {
        match order(pair) {
            Some(order) => self.0[order].of(pair.red.lane),
            None => self.0[RED].of(pair.red.lane).max(self.0[BLUE].of(pair.blue.lane)),
        }
    }
}

/// The order of marbles that share a lane.
fn order(Pair { red, blue }: Pair) -> Option<usize> {
    (red.lane == blue.lane).then_some(if red.cell < blue.cell { RED_FIRST } else { RED_LAST })
}

/// What `pair` puts in which lane.
fn arrivals(pair: Pair) -> impl Iterator<Item = (usize, u32)> {
    let both = order(pair).map(|order| (order, pair.red.lane));
    [(RED, pair.red.lane), (BLUE, pair.blue.lane)].into_iter().chain(both)
}
