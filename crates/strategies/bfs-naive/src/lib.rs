//! Breadth-first search with no visited set.
//!
//! **Idea.** Try every path of one tilt, then every path of two, and so on. The first win is a
//! shortest one. Nothing remembers where the marbles have been, so the queue holds *paths*: a state
//! that ten paths reach is expanded ten times.
//!
//! **Time and memory.** Both are O(3^limit). A state has at most three moves, because repeating
//! the last tilt changes nothing.
//!
//! **Wins** when the answer is a few tilts, since there is nothing to set up. At a limit of ten it
//! is quick enough for the judge, and many accepted solutions to 13459 are just this.
//!
//! **Loses** as the limit grows: each further tilt more than doubles the queue. With no limit it
//! would rock the marbles to and fro for ever.

use std::collections::VecDeque;

use marble_core::search::{Found, Mark, Run, Search, Trail};
use marble_core::{Board, Event, Info, Move, Observer};

/// The `bfs-naive` strategy.
#[derive(Clone, Copy, Debug)]
pub struct BfsNaive;

impl Search for BfsNaive {
    const INFO: Info =
        Info::new("bfs-naive", "BFS with no visited set").costs("3^limit", "3^limit").needs_limit();

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let mut trail = Trail::default();
        let mut queue = VecDeque::new();
        run.room_in(&mut queue)?.push_back((board.start(), Mark::START, 0));
        run.see(Event::Push(board.start()));

        while let Some((state, mark, depth)) = queue.pop_front()
            && run.limit().allows(depth + 1)
        {
            run.prove(depth);
            run.see(Event::Pop(state));
            run.expand(state, depth)?;
            for (direction, next) in board.moves(state) {
                run.see(Event::Generate(state, direction, next));
                let Move::To(next) = next else { return Ok(Some(trail.path(mark, direction))) };
                let mark = trail.extend(run, mark, direction)?;
                run.room_in(&mut queue)?.push_back((next, mark, depth + 1));
                run.see(Event::Push(next));
            }
        }
        Ok(None)
    }
}
