//! A lower bound on the tilts that a state still needs.
//!
//! Blue can do just one thing for red: stand at the end of a lane, so that red stops one cell
//! short. Call that a *help*. Two tables give a marble's distance from the hole: `alone`, with no
//! help, and `helped`, with help wherever it likes. A win comes in one of two ways.
//!
//! - Without a help. Then red rolls as if alone, and needs at least `alone(red)` tilts.
//! - With one. Red needs at least `helped(red)`. But blue has to reach the lane of the help, and
//!   red to go on from that lane to the hole. One marble helped at will could do both in turn, so
//!   the win takes at least `helped(blue)` too.
//!
//! The bound is the lesser of the two ways, so it is admissible:
//!
//! ```text
//! min(alone(red), max(helped(red), helped(blue)))
//! ```
//!
//! It is also consistent: a tilt lowers it by 1 at most, so no state is expanded twice. That holds
//! for `helped` always, and for `alone` except at a help. There the marbles share a lane, and the
//! bound is `helped(red)`.
//!
//! The weak part is the second, since blue is seldom there when wanted. In a long search a
//! [`Perimeter`] raises it.

use marble_core::search::Run;
use marble_core::{Budget, Event, Observer, Side, State};

use crate::lanes::{Lanes, Pair};
use crate::origins::Origins;
use crate::perimeter::Perimeter;
use crate::reach::Reach;

/// The bound for one board.
pub(crate) struct Bound {
    alone: Reach,
    helped: Reach,
    perimeter: Option<Perimeter>,
}

impl Bound {
    pub(crate) fn new(lanes: &Lanes, run: &mut Run<impl Observer>) -> Result<Self, Budget> {
        let usual = Origins::new(lanes, |lane, end| Some(lanes.stop(lane, end)), run)?;
        let short = Origins::new(lanes, |lane, end| Some(lanes.short(lane, end)), run)?;
        let alone = Reach::to_hole(lanes, [&usual], run)?;
        let helped = Reach::to_hole(lanes, [&usual, &short], run)?;
        usual.release(run);
        short.release(run);
        Ok(Self { alone, helped, perimeter: None })
    }

    /// No win from `pair` takes fewer tilts. It is [`NEVER`](crate::reach::NEVER) if none can exist.
    #[inline]
    pub(crate) fn of(&self, pair: Pair) -> u32 {
        let Pair { red, blue } = pair;
        let with_help = self.helped.of(red.lane).max(self.helped.of(blue.lane));
        let raised = self.perimeter.as_ref().map_or(0, |perimeter| perimeter.bound(pair));
        self.alone.of(red.lane).min(with_help.max(raised))
    }

    /// Spends this many more moves on the perimeter. The bound never falls, and stays consistent.
    #[cold]
    pub(crate) fn sharpen(
        &mut self,
        lanes: &Lanes,
        start: State,
        moves: u64,
        run: &mut Run<impl Observer>,
    ) -> Result<(), Budget> {
        run.see(Event::Turn(Side::Backward));
        let perimeter = match &mut self.perimeter {
            Some(perimeter) => perimeter,
            None => self.perimeter.insert(Perimeter::new(lanes, &self.alone, start, run)?),
        };
        perimeter.widen(lanes, &self.alone, moves, run)?;
        run.see(Event::Turn(Side::Forward));
        Ok(())
    }
}
