//! A* search: the states that may lie on the shortest paths go first.

mod bound;
mod lanes;

use std::collections::HashSet;

use lanes::{Lanes, TILTS};
use marble_core::search::{Found, Mark, Run, Search, Trail};
use marble_core::{Board, Event, Info, Move, Observer, State};

/// The `astar` strategy.
#[derive(Clone, Copy, Debug)]
pub struct AStar;

impl Search for AStar {
    const INFO: Info = Info::new("astar", "A*: first the states whose lower bound is least")
        .costs("cells + promising states", "cells + promising states");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let lanes = Lanes::new(board, run)?;
        let distances = bound::distances(board, &lanes, run)?;
        let bound = |state: State| {
            let by_axis = [0, 1].map(|axis| distances[lanes.through(state.red, axis)]);
            by_axis.into_iter().filter(|&tilts| tilts > 0).min()
        };
        let Some(mut total) = bound(board.start()) else { return Ok(None) };
        let (mut trail, mut closed) = (Trail::default(), HashSet::new());
        let mut open = std::collections::BTreeMap::<u32, Vec<_>>::new();
        run.room_in(open.entry(total).or_default())?.push((board.start(), Mark::START, 0));
        run.see(Event::Push(board.start()));

        while let Some(mut least) = open.first_entry() {
            total = *least.key();
            let Some((state, mark, depth)) = least.get_mut().pop() else {
                least.remove();
                continue;
            };
            if !run.limit().allows(total) {
                break;
            }
            run.prove(total - 1);
            run.see(Event::Pop(state));
            if !run.room_in(&mut closed)?.insert(state) {
                continue;
            }
            run.expand(state, depth)?;
            for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let direction = TILTS[axis][end];
                let Some(next) = board.prune(state, lanes.roll(state, axis, end)) else { continue };
                run.see(Event::Generate(state, direction, next));
                let Move::To(next) = next else { return Ok(Some(trail.path(mark, direction))) };
                if let Some(left) = bound(next).filter(|_| !closed.contains(&next)) {
                    let entry = (next, trail.extend(run, mark, direction)?, depth + 1);
                    run.room_in(open.entry(depth + 1 + left).or_default())?.push(entry);
                    run.see(Event::Push(next));
                }
            }
        }
        Ok(None)
    }
}
