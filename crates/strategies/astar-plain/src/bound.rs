//! A lower bound on the tilts that a state needs, from an easier puzzle.
//!
//! Take blue away, and let red choose where to stop: against a wall, or one cell before that.
//! Those are the only places where it can stop in the real game, so each real path is also a path
//! of the easier puzzle. The easier answer is therefore never too high.
//!
//! ```text
//! ######    ######
//! #.B.R#    #3122#    From the right, red may stop one cell early, above the hole.
//! ##O###    ##O###
//! ######    ######
//! ```

use std::collections::VecDeque;

use marble_core::search::Run;
use marble_core::{Board, Budget, Cell, Direction, Observer, Size, State};

/// The answer to the easier puzzle, for each cell.
pub(crate) struct Bound {
    size: Size,
    /// The fewest tilts, or 0 where there is no win.
    tilts: Vec<u32>,
}

impl Bound {
    /// Solves the easier puzzle for all cells at once, by a breadth-first search back from the hole.
    pub(crate) fn new(run: &mut Run<impl Observer>, board: &Board) -> Result<Self, Budget> {
        let size = board.size();
        let mut tilts = run.zeroed(size.area())?;
        let mut queue = VecDeque::new();
        run.room_in(&mut queue)?.push_back(board.hole());

        while let Some(end) = queue.pop_front() {
            for tilt in Direction::ALL.into_iter().filter(|&tilt| may_stop(board, end, tilt)) {
                let mut cell = end.step(tilt.opposite());
                while is_floor(board, cell) {
                    if tilts[size.index(cell)] == 0 {
                        tilts[size.index(cell)] = tilts[size.index(end)] + 1;
                        run.room_in(&mut queue)?.push_back(cell);
                    }
                    cell = cell.step(tilt.opposite());
                }
            }
        }
        Ok(Self { size, tilts })
    }

    /// At least how many tilts `state` needs. `None` means that it cannot be won.
    #[inline]
    pub(crate) fn of(&self, state: State) -> Option<u32> {
        Some(self.tilts[self.size.index(state.red)]).filter(|&tilts| tilts > 0)
    }
}

/// Whether red may end this tilt at `cell`: in the hole, against a wall, or one cell before that.
fn may_stop(board: &Board, cell: Cell, tilt: Direction) -> bool {
    let next = cell.step(tilt);
    cell == board.hole()
        || board.is_wall(next)
        || is_floor(board, next) && board.is_wall(next.step(tilt))
}

fn is_floor(board: &Board, cell: Cell) -> bool {
    !board.is_wall(cell) && cell != board.hole()
}

#[cfg(test)]
mod tests {
    use marble_core::search::{Found, Search};
    use marble_core::{Info, Outcome, Query, Solver};

    use super::*;

    /// Checks the bound in each cell of the first inner row.
    struct Row(&'static [Option<u32>]);

    impl Search for Row {
        const INFO: Info = Info::new("row", "");

        fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
            let bound = Bound::new(run, board)?;
            for (col, &expected) in (1..).zip(self.0) {
                assert_eq!(bound.of(State { red: Cell::new(1, col), ..board.start() }), expected);
            }
            Ok(None)
        }
    }

    #[test]
    fn red_stops_only_at_a_wall_or_one_cell_before() {
        let check = |board: &str, row| {
            let outcome = Row(row).solve(&board.parse().unwrap(), &Query::default());
            assert_eq!(outcome, Ok(Outcome::NoSolution), "it checked every cell");
        };
        check("4 6\n######\n#.B.R#\n##O###\n######\n", &[Some(3), Some(1), Some(2), Some(2)]);
        check("4 7\n#######\n#.B..R#\n###O###\n#######\n", &[None, None, Some(1), None, None]);
    }
}
