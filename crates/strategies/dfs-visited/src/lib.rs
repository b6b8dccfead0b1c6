//! Depth-first search with a plain visited set. **It is wrong, on purpose.**
//!
//! **Idea.** A visited set rescues breadth-first search, so why not add one to depth-first search?
//! Because of what it assumes: that the first path to reach a state is as good as any. Breadth-first
//! order makes that true. Depth-first order does not: a state first met at the end of a long
//! detour is marked for good, and the short path to it is turned away.
//!
//! ```text
//! start ──L──▶ a ──U──▶ b ──R──▶ c ──▶ … ──▶ win     found first
//!   └─────────────U─────────────▶ c                   dropped: c is "visited"
//! ```
//!
//! The answer comes out too long, or as "no solution" if the detour used up the limit.
//! `marble verify --strategy dfs-visited` finds a small board that shows it, and `dfs-memo` is
//! the cure.
//!
//! **Time and memory.** Each reachable state is expanded at most once, and stored.
//!
//! **Wins** only one question: whether the board can be won at all, with no limit.
//!
//! **Loses** every other, on boards that the official samples may well not include.

use marble_core::search::{Found, Run, Search, Stack};
use marble_core::{Board, Event, Goal, Info, Limit, Move, Observer};
use rustc_hash::FxHashSet;

/// The `dfs-visited` strategy.
#[derive(Clone, Copy, Debug)]
pub struct DfsVisited;

impl Search for DfsVisited {
    const INFO: Info = Info::new("dfs-visited", "DFS with a plain visited set: wrong on purpose")
        .costs("states", "states")
        .wrong_on_purpose();

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let (mut best, mut limit) = (None, run.limit());
        let mut visited = FxHashSet::default();
        run.room_in(&mut visited)?.insert(board.start());
        let mut stack = Stack::new(run, board.start(), ())?;

        while let Some((state, direction, ())) = stack.advance(limit) {
            let Some(direction) = direction else {
                stack.pop(run);
                continue;
            };
            let Some(next) = board.prune(state, board.roll(state, direction)) else { continue };
            run.see(Event::Generate(state, direction, next));
            match next {
                Move::Win if run.goal() == Goal::Any => return Ok(Some(stack.path())),
                Move::Win => (best, limit) = (Some(stack.path()), Limit::Tilts(stack.tilts() - 1)),
                Move::To(next) => {
                    // The mistake: this asks whether we have been here, not how soon.
                    if limit.allows(stack.tilts() + 1) && run.room_in(&mut visited)?.insert(next) {
                        stack.push(run, next, ())?;
                    }
                }
            }
        }
        Ok(best)
    }
}
