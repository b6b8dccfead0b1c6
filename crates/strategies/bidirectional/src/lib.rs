//! Breadth-first search from both ends at once.
//!
//! **Idea.** Two searches of half the depth are smaller than one of the whole. One runs forward
//! from the start. The other runs backward from every state that is one tilt from a win, asking of
//! each state where it can have come from. They take turns, a level each, and the first state that
//! both have reached lies on a shortest path: had there been a shorter one, they would have met
//! on it a turn earlier.
//!
//! **Time and memory.** The states within half the answer of either end.
//!
//! **Wins** when few states lead to the hole. If none does, it knows at once.
//!
//! **Loses** on most boards. There is no single goal: blue may be almost anywhere when red falls,
//! so the backward search starts wide, mostly among states that the start cannot reach.

mod backward;

use std::collections::VecDeque;

use marble_core::search::{Found, Run, Search};
use marble_core::{Board, Budget, Direction, Event, Info, Move, Observer, Path, Side, State};
use rustc_hash::FxHashMap;

/// The `bidirectional` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Bidirectional;

/// One side of the search.
#[derive(Default)]
struct Half {
    /// For each state reached, the tilt and the neighbour that link it to this side's end.
    links: FxHashMap<State, Link>,
    queue: VecDeque<State>,
    depth: u32,
}

/// Forward, the state before and the tilt from it. Backward, the tilt and what it leads to.
/// The start has no link.
type Link = Option<(Direction, Move)>;

impl Search for Bidirectional {
    const INFO: Info = Info::new("bidirectional", "BFS from the start and back from the wins")
        .costs("states, from both ends", "states, from both ends");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let (mut forward, mut backward) = (Half::default(), Half { depth: 1, ..Half::default() });
        forward.reach(run, board.start(), None)?;
        run.see(Event::Turn(Side::Backward));
        for (direction, state) in backward::winners(board) {
            run.see(Event::Generate(state, direction, Move::Win));
            backward.reach(run, state, Some((direction, Move::Win)))?;
        }

        let mut meeting = backward.links.contains_key(&board.start()).then_some(board.start());
        while meeting.is_none() {
            let tilts = forward.depth + backward.depth;
            run.prove(tilts);
            if forward.queue.is_empty() || backward.queue.is_empty() {
                return Ok(None);
            }
            if !run.limit().allows(tilts + 1) {
                return Ok(None);
            }
            meeting = if forward.depth < backward.depth {
                forward.advance(run, Side::Forward, &backward, |state| board.moves(state))?
            } else {
                backward.advance(run, Side::Backward, &forward, |state| {
                    backward::predecessors(board, state).map(|(d, before)| (d, Move::To(before)))
                })?
            };
        }
        Ok(meeting.map(|state| {
            run.see(Event::Meet(state));
            join(&forward, &backward, state)
        }))
    }
}

impl Half {
    /// Queues `state`, unless this side has reached it before.
    fn reach(
        &mut self,
        run: &mut Run<impl Observer>,
        state: State,
        link: Link,
    ) -> Result<(), Budget> {
        if !self.links.contains_key(&state) {
            run.room_in(&mut self.links)?.insert(state, link);
            run.room_in(&mut self.queue)?.push_back(state);
            run.see(Event::Push(state));
        }
        Ok(())
    }

    /// Expands one level, and stops at the first state that the `other` side has reached.
    fn advance<I: Iterator<Item = (Direction, Move)>>(
        &mut self,
        run: &mut Run<impl Observer>,
        side: Side,
        other: &Self,
        neighbours: impl Fn(State) -> I,
    ) -> Result<Option<State>, Budget> {
        run.see(Event::Turn(side));
        for _ in 0..self.queue.len() {
            let Some(state) = self.queue.pop_front() else { break };
            run.see(Event::Pop(state));
            run.expand(state, self.depth)?;
            for (direction, next) in neighbours(state) {
                // A state that can win would have been a meeting before it was expanded.
                let Move::To(next) = next else { continue };
                run.see(match side {
                    Side::Forward => Event::Generate(state, direction, Move::To(next)),
                    Side::Backward => Event::Generate(next, direction, Move::To(state)),
                });
                self.reach(run, next, Some((direction, Move::To(state))))?;
                if other.links.contains_key(&next) {
                    return Ok(Some(next));
                }
            }
        }
        self.depth += 1;
        Ok(None)
    }

    /// The tilts met on the way from `state` to this side's end.
    fn tilts_from(&self, state: State) -> Vec<Direction> {
        let follow = |&(_, next): &(Direction, Move)| match next {
            Move::To(state) => self.links[&state],
            Move::Win => None,
        };
        std::iter::successors(self.links[&state], follow).map(|(direction, _)| direction).collect()
    }
}

fn join(forward: &Half, backward: &Half, meeting: State) -> Path {
    forward.tilts_from(meeting).into_iter().rev().chain(backward.tilts_from(meeting)).collect()
}
