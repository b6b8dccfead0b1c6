//! A search from the other end, whose only purpose is to raise the bound.
//!
//! Searching back from every win would be hopeless, since blue may then be anywhere. But most
//! states need no search: the best that they can do is red's distance alone. So this one visits
//! only the *short cuts*, the states from which a help gets red there sooner. It starts at the
//! helps that save a tilt, and drops a state as soon as red would do as well alone. After the last
//! help it ignores blue, which can only make a distance too small.
//!
//! It is itself an A*, aimed at the start: it takes states in order of their distance plus the
//! `earliest` that both marbles could be there. Once that sum has reached `radius`, a short cut
//! has either been found, with its distance, or needs at least `radius - earliest` tilts. A tilt
//! raises `earliest` by 1 at most, so the bound stays consistent.
//!
//! When the short cuts run out, there are no others. If red cannot win alone, that proves at once
//! that there is no solution, where the forward search would have tried every state.
//!
//! It knows only lanes, so in its events a state stands for all those with the same key.

use std::collections::hash_map::Entry;

use marble_core::search::Run;
use marble_core::{Budget, Event, Move, Observer, State};
use rustc_hash::FxHashMap;

use crate::earliest::Earliest;
use crate::lanes::{Lanes, Pair, TILTS};
use crate::open::{Node, Open};
use crate::origins::Origins;
use crate::reach::{NEVER, Reach};

/// The backward search, as far as it has come.
pub(crate) struct Perimeter {
    origins: Origins,
    cuts: ShortCuts,
    /// `None` once the short cuts have run out.
    radius: Option<u32>,
}

struct ShortCuts {
    earliest: Earliest,
    /// The distance of each that was expanded, by the two halves of its key. One great table would
    /// triple its memory whenever it grew; these grow one at a time.
    tilts: Vec<FxHashMap<u32, u32>>,
    open: Open<()>,
}

impl Perimeter {
    pub(crate) fn new(
        lanes: &Lanes,
        alone: &Reach,
        start: State,
        run: &mut Run<impl Observer>,
    ) -> Result<Self, Budget> {
        let earliest = Earliest::new(lanes, start, run)?;
        run.claim(lanes.count() * size_of::<FxHashMap<u32, u32>>())?;
        let tilts = vec![FxHashMap::default(); lanes.count()];
        let mut cuts = ShortCuts { earliest, tilts, open: Open::new() };
        for pairs in lanes.all().filter_map(|lane| lanes.shared(lane)) {
            for (end, help) in pairs.into_iter().enumerate() {
                let after = alone.of(lanes.short(help.red.lane, end).lane);
                cuts.offer(help, after.saturating_add(1), alone, run)?;
            }
        }
        // In a corridor, nearly every origin is a lane that no marble can reach.
        let stop = |lane, end| cuts.earliest.reaches(lane).then(|| lanes.stop(lane, end));
        Ok(Self { origins: Origins::new(lanes, stop, run)?, cuts, radius: Some(0) })
    }

    /// Goes on for about this many moves. Backward, one state may have thousands.
    pub(crate) fn widen(
        &mut self,
        lanes: &Lanes,
        alone: &Reach,
        mut moves: u64,
        run: &mut Run<impl Observer>,
    ) -> Result<(), Budget> {
        while moves > 0 {
            let next = self.cuts.open.pop(run);
            self.radius = next.map(|(total, _)| total);
            let Some((_, Node { pair, tilts, .. })) = next else { break };
            let (red, blue) = pair.key();
            let known = run.room_in(&mut self.cuts.tilts[red as usize])?;
            let Entry::Vacant(entry) = known.entry(blue) else { continue };
            entry.insert(tilts);
            run.expand(pair.state(), tilts)?;
            for (end, direction) in TILTS[1 - lanes.axis(pair.red.lane)].into_iter().enumerate() {
                self.origins.each(lanes, pair, end, |origin| {
                    moves = moves.saturating_sub(1);
                    run.see(Event::Generate(origin.state(), direction, Move::To(pair.state())));
                    self.cuts.offer(origin, tilts + 1, alone, run)
                })?;
            }
        }
        Ok(())
    }

    /// No short cut from `pair` takes fewer tilts.
    #[inline]
    pub(crate) fn bound(&self, pair: Pair) -> u32 {
        let beyond = |radius: u32| radius.saturating_sub(self.cuts.earliest.of(pair));
        self.radius.map_or(NEVER, beyond).min(self.cuts.known(pair))
    }
}

impl ShortCuts {
    #[inline]
    fn known(&self, pair: Pair) -> u32 {
        let (red, blue) = pair.key();
        self.tilts[red as usize].get(&blue).copied().unwrap_or(NEVER)
    }

    /// Keeps a way to win from `pair` in this many tilts, if it beats red alone and `pair` could occur.
    #[inline]
    fn offer(
        &mut self,
        pair: Pair,
        tilts: u32,
        alone: &Reach,
        run: &mut Run<impl Observer>,
    ) -> Result<(), Budget> {
        let earliest = self.earliest.of(pair);
        if tilts < alone.of(pair.red.lane) && earliest != NEVER {
            self.open.push(run, earliest + tilts, Node { pair, tilts, route: () })?;
        }
        Ok(())
    }
}
