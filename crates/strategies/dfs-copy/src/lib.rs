//! Depth-limited depth-first search that copies the board for every tilt.
//!
//! **Idea.** Follow one path as far as the limit, back up a step, and try the next tilt. Each tilt
//! is made on a fresh copy of the board, so backing up is just throwing the copy away. The first win
//! need not be the shortest: note it, lower the limit to one tilt fewer, and go on.
//!
//! **Time.** O(3^limit) tilts, each with a copy of every cell.
//!
//! **Memory.** One board for each tilt of the current path, however many states there are.
//!
//! **Wins** on memory, and on work when any win will do and the first tilts tried lead to one.
//!
//! **Loses** when there is no win to lower the limit: it then walks every path, and meets the
//! same few states thousands of times.

use marble_core::search::{Found, Grid, Run, Search, Stack};
use marble_core::{Board, Event, Goal, Info, Limit, Move, Observer};

/// The `dfs-copy` strategy.
#[derive(Clone, Copy, Debug)]
pub struct DfsCopy;

impl Search for DfsCopy {
    const INFO: Info = Info::new("dfs-copy", "DFS to the limit, copying the board at each tilt")
        .costs("3^limit * cells", "limit * cells")
        .needs_limit();

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let grid_bytes = board.size().area();
        let (mut best, mut limit) = (None, run.limit());
        // One grid for the start, and one for the tilt being tried.
        run.claim(2 * grid_bytes)?;
        let mut stack = Stack::new(run, board.start(), Grid::new(board))?;

        while let Some((state, direction, grid)) = stack.advance(limit) {
            let Some(direction) = direction else {
                stack.pop(run);
                run.release(grid_bytes);
                continue;
            };
            let mut copy = grid.clone();
            let Some(next) = board.prune(state, copy.roll(state, direction)) else { continue };
            run.see(Event::Generate(state, direction, next));
            match next {
                Move::Win if run.goal() == Goal::Any => return Ok(Some(stack.path())),
                Move::Win => (best, limit) = (Some(stack.path()), Limit::Tilts(stack.tilts() - 1)),
                Move::To(next) if limit.allows(stack.tilts() + 1) => {
                    run.claim(grid_bytes)?;
                    stack.push(run, next, copy)?;
                }
                Move::To(_) => {}
            }
        }
        Ok(best)
    }
}
