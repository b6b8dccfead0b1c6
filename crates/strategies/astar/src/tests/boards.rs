//! Mid-sized boards of the kinds that could catch out a short cut.

use std::collections::HashSet;

use marble_core::{Board, Cell, Direction, Size, Tile};
use proptest::prelude::*;

/// Boards of every kind, with sides from 11 to `side`.
pub(super) fn boards(side: usize) -> impl Strategy<Value = Board> {
    let seeded = move || {
        let size = (11..=side, 11..=side).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap());
        (size, any::<u64>())
    };
    prop_oneof![
        (seeded(), 5..60_u8).prop_map(|((size, seed), walls)| random(size, walls, seed)),
        (seeded(), 0..5_u8).prop_map(|((size, seed), walls)| random(size, walls, seed)),
        (seeded(), 0..30_u8).prop_map(|((size, seed), gaps)| maze(size, gaps, seed)),
        (seeded(), 5..30_u8).prop_map(|((size, seed), walls)| needing_help(size, walls, seed)),
    ]
}

fn random(size: Size, walls: u8, seed: u64) -> Board {
    marble_generate::random(size, walls, seed).unwrap().next().unwrap()
}

/// Each room opens either up or to the left, and `gaps` walls in a hundred are missing.
fn maze(size: Size, gaps: u8, seed: u64) -> Board {
    let (pieces, coins) = (random(size, 100 - gaps, seed), random(size, 50, !seed));
    let opens_up = |room: Cell| room.col == 1 || (room.row > 1 && coins.is_wall(room));
    let is_open = |cell: Cell| match (cell.row % 2, cell.col % 2) {
        (1, 1) => true,
        (0, 1) => opens_up(cell.step(Direction::Down)),
        (1, 0) => !opens_up(cell.step(Direction::Right)),
        _ => false,
    };
    let tile = |cell| match pieces.tile(cell) {
        Tile::Wall if size.encloses(cell) && is_open(cell) => Tile::Floor,
        tile => tile,
    };
    Board::from_tiles(size, tile).unwrap()
}

/// A board that red cannot win alone.
fn needing_help(size: Size, walls: u8, seed: u64) -> Board {
    let mut boards = marble_generate::random(size, walls, seed).unwrap();
    boards.find(|board| !red_wins_alone(board)).unwrap()
}

fn red_wins_alone(board: &Board) -> bool {
    let (mut stack, mut seen) = (vec![board.start().red], HashSet::new());
    while let Some(cell) = stack.pop() {
        let stops = Direction::ALL.map(|direction| board.roll_alone(cell, direction));
        stack.extend(stops.into_iter().filter(|&stop| seen.insert(stop)));
    }
    seen.contains(&board.hole())
}
