//! The stop tables read backward: the states from which one tilt leads to a state.

use marble_core::search::Run;
use marble_core::{Budget, Cell, Observer};

use crate::lanes::{Lanes, NOWHERE, Pair, Spot};

/// For each lane and each end, the lanes whose marble, tilted toward that end, stops in the lane.
pub(crate) struct Origins {
    /// All the lists, one after another. A spot's cell is where the marble stops.
    spots: Vec<Spot>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
}

impl Origins {
    /// Turns `stop` round, by a counting sort. It says where a marble in a lane stops, if at all.
    pub(crate) fn new(
        lanes: &Lanes,
        stop: impl Fn(u32, usize) -> Option<Spot>,
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let roll = |lane, end| {
            stop(lane, end).map(|stop| (2 * stop.lane as usize + end, Spot { lane, ..stop }))
        };
        let rolls = || lanes.all().map(|lane| [roll(lane, 0), roll(lane, 1)]);
        let mut starts: Vec<u32> = run.zeroed(2 * lanes.count() + 1)?;
        for pair in rolls() {
            pair.into_iter().flatten().for_each(|(list, _)| starts[list] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        run.claim(total as usize * size_of::<Spot>())?;
        let mut spots = vec![Spot { cell: Cell::new(0, 0), lane: NOWHERE }; total as usize];
        for pair in rolls() {
            for (list, spot) in pair.into_iter().flatten() {
                starts[list] -= 1;
                spots[starts[list] as usize] = spot;
            }
        }
        Ok(Self { spots, starts })
    }

    /// Gives its memory back to the run.
    pub(crate) fn release(self, run: &mut Run<impl Observer>) {
        run.release(size_of_val(&*self.spots) + size_of_val(&*self.starts));
    }

    /// The origins of `lane` by either tilt.
    #[inline]
    pub(crate) fn all(&self, lane: u32) -> &[Spot] {
        let list = 2 * lane as usize;
        &self.spots[self.starts[list] as usize..self.starts[list + 2] as usize]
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
