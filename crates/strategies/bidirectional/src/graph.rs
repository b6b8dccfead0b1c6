//! The moves between states, forward and backward.
//!
//! A tilt cannot simply be undone: a marble against the left wall may have come from any cell to
//! the right of it. So a state has a move from each *pair* of such cells. Most pairs can never
//! occur in a game, because no tilt ends there, and these are left out.

use std::iter::successors;

use marble_core::search::Run;
use marble_core::{Board, Budget, Cell, Direction, Move, Observer, Side, State};

pub(crate) struct Graph<'b> {
    board: &'b Board,
    /// For each cell, the [`bit`] of each direction in which the next cell is a wall.
    walls_beside: Vec<u8>,
    /// The cells in which a marble can be between tilts.
    stops: Vec<Cell>,
    /// The last answer of [`Graph::neighbours`], kept so that its memory is used again.
    neighbours: Vec<(Direction, State)>,
}

impl<'b> Graph<'b> {
    pub(crate) fn new(run: &mut Run<impl Observer>, board: &'b Board) -> Result<Self, Budget> {
        let size = board.size();
        let (mut walls_beside, mut stops) = (run.zeroed(size.area())?, Vec::new());
        for cell in size.cells().filter(|&cell| is_floor(board, cell)) {
            for tilt in Direction::ALL {
                walls_beside[size.index(cell)] |=
                    bit(tilt) * u8::from(board.is_wall(cell.step(tilt)));
            }
            if can_stop(board, cell) {
                run.room_in(&mut stops)?.push(cell);
            }
        }
        Ok(Self { board, walls_beside, stops, neighbours: Vec::new() })
    }

    /// The states from which one tilt wins, each with that tilt.
    pub(crate) fn winning_states(&self) -> impl Iterator<Item = (Direction, State)> {
        let (board, hole) = (self.board, self.board.hole());
        Direction::ALL.into_iter().flat_map(move |tilt| {
            let reds = behind(board, hole, tilt).skip(1).filter(move |&red| can_stop(board, red));
            // A marble falls if it is anywhere between the hole and this cell.
            let last = behind(board, hole, tilt).last().unwrap_or(hole);
            let (low, high) = (hole.min(last), hole.max(last));
            let falls = move |cell: Cell| {
                (low.row..=high.row).contains(&cell.row) & (low.col..=high.col).contains(&cell.col)
            };
            reds.flat_map(move |red| self.stops.iter().map(move |&blue| State { red, blue }))
                .filter(move |&state| !falls(state.blue) && self.can_occur(state))
                .map(move |state| (tilt, state))
        })
    }

    /// The states that are one move after `state`, or one move before it, each with the move's tilt.
    pub(crate) fn neighbours(
        &mut self,
        run: &mut Run<impl Observer>,
        side: Side,
        state: State,
    ) -> Result<&[(Direction, State)], Budget> {
        self.neighbours.clear();
        match side {
            Side::Forward => self.list_after(run, state)?,
            Side::Backward => self.list_before(run, state)?,
        }
        Ok(&self.neighbours)
    }

    fn list_after(&mut self, run: &mut Run<impl Observer>, state: State) -> Result<(), Budget> {
        for (tilt, next) in self.board.moves(state) {
            // No move wins here: the two sides would have met at `state`.
            if let Move::To(next) = next {
                run.room_in(&mut self.neighbours)?.push((tilt, next));
            }
        }
        Ok(())
    }

    fn list_before(&mut self, run: &mut Run<impl Observer>, state: State) -> Result<(), Budget> {
        let tilts = self.tilts_that_end_at(state);
        for tilt in Direction::ALL.into_iter().filter(|&tilt| tilts & bit(tilt) != 0) {
            // Marbles that end one behind the other cannot have passed each other.
            let in_line = state.red.step(tilt) == state.blue || state.blue.step(tilt) == state.red;
            let blues = behind(self.board, state.blue, tilt);
            for red in behind(self.board, state.red, tilt) {
                for blue in blues.clone() {
                    let before = State { red, blue };
                    let passed = in_line && red.cmp(&blue) != state.red.cmp(&state.blue);
                    if before != state && !passed && self.can_occur(before) {
                        run.room_in(&mut self.neighbours)?.push((tilt, before));
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn can_occur(&self, state: State) -> bool {
        self.tilts_that_end_at(state) != 0 || state == self.board.start()
    }

    /// The [`bit`] of each tilt in which both marbles are blocked, by a wall or by each other.
    #[inline]
    fn tilts_that_end_at(&self, State { red, blue }: State) -> u8 {
        let walls = |cell| self.walls_beside[self.board.size().index(cell)];
        let (mut blocks_red, mut blocks_blue) = (walls(red), walls(blue));
        if red.row.abs_diff(blue.row) + red.col.abs_diff(blue.col) == 1 {
            for tilt in Direction::ALL.into_iter().filter(|&tilt| red.step(tilt) == blue) {
                blocks_red |= bit(tilt);
                blocks_blue |= bit(tilt.opposite());
            }
        }
        blocks_red & blocks_blue
    }
}

/// A set of directions is a byte, with one bit for each.
fn bit(tilt: Direction) -> u8 {
    1 << tilt as u8
}

/// `cell`, and then the cells from which a marble would roll over it in this tilt.
#[inline]
fn behind(board: &Board, cell: Cell, tilt: Direction) -> impl Iterator<Item = Cell> + Clone {
    let line = successors(Some(cell), move |cell| Some(cell.step(tilt.opposite())));
    // The walls are looked at only here, however often the iterator is cloned.
    let floor = line.clone().skip(1).take_while(|&cell| is_floor(board, cell)).count();
    line.take(1 + floor)
}

/// A marble stops where it starts, against a wall, or against the other marble at a wall.
fn can_stop(board: &Board, cell: Cell) -> bool {
    let near_wall =
        |tilt| board.is_wall(cell.step(tilt)) || board.is_wall(cell.step(tilt).step(tilt));
    let State { red, blue } = board.start();
    cell == red || cell == blue || Direction::ALL.into_iter().any(near_wall)
}

#[inline]
fn is_floor(board: &Board, cell: Cell) -> bool {
    !board.is_wall(cell) && cell != board.hole()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_marble_stops_three_cells_from_every_wall() {
        let floor = "#.....#\n".repeat(4);
        let board = format!("7 7\n#######\n#RBO..#\n{floor}#######\n").parse().unwrap();
        assert!(can_stop(&board, Cell::new(3, 2)) && !can_stop(&board, Cell::new(3, 3)));
    }
}
