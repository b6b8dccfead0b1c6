//! Running a tilt backward.
//!
//! A tilt forgets: marbles that end against the left wall may have come from anywhere to the
//! right of it. So list those places, and keep the pairs from which the tilt does end here.

use std::iter::successors;

use marble_core::{Board, Cell, Direction, State, Tilt};

/// The states from which one tilt wins, each with that tilt.
pub(crate) fn winners(board: &Board) -> impl Iterator<Item = (Direction, State)> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let reds = behind(board, board.hole(), direction).skip(1);
        let blues = board.size().cells().filter(|&cell| is_floor(board, cell));
        pairs(board, reds, blues)
            .filter(move |&state| board.tilt(state, direction) == Tilt::Wins)
            .map(move |state| (direction, state))
    })
}

/// The states from which one move leads to `state`, each with that move's tilt.
pub(crate) fn predecessors(
    board: &Board,
    state: State,
) -> impl Iterator<Item = (Direction, State)> {
    resting_tilts(board, state).flat_map(move |direction| {
        let [reds, blues] = [state.red, state.blue].map(|cell| behind(board, cell, direction));
        pairs(board, reds, blues)
            .filter(move |&from| from != state && board.roll(from, direction) == state)
            .map(move |from| (direction, from))
    })
}

/// The pairs of cells that can occur in a game: the start, and those at which some tilt ends.
fn pairs(
    board: &Board,
    reds: impl Iterator<Item = Cell>,
    blues: impl Iterator<Item = Cell> + Clone,
) -> impl Iterator<Item = State> {
    reds.flat_map(move |red| blues.clone().map(move |blue| State { red, blue }))
        .filter(|state| state.red != state.blue)
        .filter(|&state| state == board.start() || resting_tilts(board, state).next().is_some())
}

/// The tilts that can have ended at `state`: those in which both marbles are blocked.
fn resting_tilts(board: &Board, state: State) -> impl Iterator<Item = Direction> {
    let blocked = |ahead: Cell, other: Cell| ahead == other || board.is_wall(ahead);
    Direction::ALL.into_iter().filter(move |&direction| {
        blocked(state.red.step(direction), state.blue)
            && blocked(state.blue.step(direction), state.red)
    })
}

/// `cell`, and then the cells from which a marble rolling in `direction` would pass it.
fn behind(board: &Board, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> + Clone {
    successors(Some(cell), move |cell| {
        Some(cell.step(direction.opposite())).filter(|&cell| is_floor(board, cell))
    })
}

fn is_floor(board: &Board, cell: Cell) -> bool {
    !board.is_wall(cell) && cell != board.hole()
}
