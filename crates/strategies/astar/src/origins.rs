//! The stop tables read backward: the states from which one tilt leads to a state.

use marble_core::search::Run;
use marble_core::{Budget, Observer};

use crate::earliest::Earliest;
use crate::lanes::{Lanes, Pair, Spot};

/// For each lane and each end, the lanes whose marble, tilted toward that end, stops in the lane.
pub(crate) struct Origins {
    /// All the lists, one after another. A spot's cell is where the marble stops.
    spots: Vec<Spot>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
}

impl Origins {
    /// Leaves out the lanes that no marble can reach. In a corridor that is nearly all of them.
    pub(crate) fn new(
        lanes: &Lanes,
        earliest: &Earliest,
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let (mut spots, mut starts) = (Vec::new(), run.zeroed(2 * lanes.count() + 1)?);
        for lane in lanes.all() {
            for end in 0..2 {
                for entry in lanes.entries(lane, 0) {
                    if lanes.stop(entry.lane, end).lane == lane && earliest.reaches(entry.lane) {
                        run.room_in(&mut spots)?.push(entry);
                    }
                }
                starts[2 * lane as usize + end + 1] = spots.len() as u32;
            }
        }
        Ok(Self { spots, starts })
    }

    /// Visits one pair for each key that a tilt toward `end` takes to the key of `pair`.
    #[inline]
    pub(crate) fn each(
        &self,
        lanes: &Lanes,
        pair: Pair,
        end: usize,
        mut visit: impl FnMut(Pair) -> Result<(), Budget>,
    ) -> Result<(), Budget> {
        let (reds, blues) = (self.of(pair.red.lane, end), self.of(pair.blue.lane, end));
        let order = |pair: Pair| pair.red.cell.cmp(&pair.blue.cell);
        for &red in reds {
            for &blue in blues {
                let origin = Pair { red, blue };
                if pair.red.lane != pair.blue.lane || order(origin) == order(pair) {
                    visit(origin)?;
                }
            }
        }
        // A collision leaves the marbles in lanes side by side, the leader at its usual stop.
        let across = |Spot { cell, lane }| [cell.row, cell.col][lanes.axis(lane)];
        if across(pair.red).abs_diff(across(pair.blue)) == 1 {
            let shared = reds.iter().chain(blues).filter_map(|leader| lanes.shared(leader.lane));
            let collides = |&origin: &Pair| lanes.roll(origin, end).key() == pair.key();
            shared.flatten().filter(collides).try_for_each(visit)?;
        }
        Ok(())
    }

    fn of(&self, lane: u32, end: usize) -> &[Spot] {
        let list = 2 * lane as usize + end;
        &self.spots[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
