//! Depth-limited depth-first search on one board, changed and changed back.
//!
//! **Idea.** Search as `dfs-copy` does, but tilt the one board in place, and undo each tilt before
//! trying the next. Only the marbles move, so an undo is four writes where a copy is every cell.
//!
//! **What has to be undone** is easy to get wrong, in four ways:
//!
//! ```text
//!             before    after L   the mistake leaves
//! 1. Tilt     #.R.B.#   #RB...#   #...RB#   Tilting back is no undo: a tilt forgets where the
//!                                           marbles were. Save their cells.
//! 2. Order    #.RB..#   #RB...#   #..B..#   Blue now stands where red stood. Put red back before
//!                                           lifting blue, and lifting blue erases it. Lift both first.
//! 3. Hole     #O.R#B#   #O..#B#   #..R#B#   A fallen marble is not on the grid. Lifting it
//!                                           anyway paves over the hole.
//! 4. Exits    #O.B#R#   #O..#R#   #O..#R#   A tilt that wins or loses has changed the board too.
//!                                           An early `continue` or `return` skips its undo.
//! ```
//!
//! **Time.** O(3^limit) tilts, the same ones as `dfs-copy`.
//!
//! **Memory.** One board, and ten bytes for each tilt of the current path: the least of all.
//!
//! **Wins** on memory, and over `dfs-copy` by more the larger the board is.
//!
//! **Loses**, like `dfs-copy`, when there is no early win to lower the limit.

use marble_core::search::{Found, Grid, Run, Search, Stack};
use marble_core::{Board, Event, Goal, Info, Limit, Move, Observer, State, Tile};

/// The `dfs-undo` strategy.
#[derive(Clone, Copy, Debug)]
pub struct DfsUndo;

impl Search for DfsUndo {
    const INFO: Info = Info::new("dfs-undo", "DFS to the limit on one board, undoing each tilt")
        .costs("3^limit", "limit + cells")
        .needs_limit();

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let (mut best, mut limit) = (None, run.limit());
        run.claim(board.size().area())?;
        let (mut grid, mut marbles) = (Grid::new(board), board.start());
        let mut stack = Stack::new(run, board.start(), ())?;

        while let Some((state, direction, ())) = stack.advance(limit) {
            let Some(direction) = direction else {
                stack.pop(run);
                continue;
            };
            // Every tilt begins here, so no way of ending the last one can skip its undo.
            undo(&mut grid, marbles, state);
            marbles = grid.roll(state, direction);
            let Some(next) = board.prune(state, marbles) else { continue };
            run.see(Event::Generate(state, direction, next));
            match next {
                Move::Win if run.goal() == Goal::Any => return Ok(Some(stack.path())),
                Move::Win => (best, limit) = (Some(stack.path()), Limit::Tilts(stack.tilts() - 1)),
                Move::To(next) if limit.allows(stack.tilts() + 1) => stack.push(run, next, ())?,
                Move::To(_) => {}
            }
        }
        Ok(best)
    }
}

/// Takes the marbles from where they are `now`, and puts them where they were `before`.
#[inline]
fn undo(grid: &mut Grid, now: State, before: State) {
    for cell in [now.red, now.blue] {
        if grid[cell] != Tile::Hole {
            grid[cell] = Tile::Floor;
        }
    }
    grid[before.red] = Tile::Red;
    grid[before.blue] = Tile::Blue;
}
