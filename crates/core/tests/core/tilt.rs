use marble_core::search::Grid;
use marble_core::{Direction, Move, Tile, Tilt};

use crate::board;

/// Tilts a one-lane board toward its first cell, laid out in each of the four directions, by the
/// board's rule and by the grid's. A fallen marble is missing from `after`.
#[track_caller]
fn check(before: &str, after: &str) {
    let wall = "#".repeat(before.len() + 2);
    for direction in Direction::ALL {
        let lay = |lane: &str| -> String {
            let reversed = matches!(direction, Direction::Right | Direction::Down);
            if reversed { lane.chars().rev().collect() } else { lane.into() }
        };
        let board = board(&match direction {
            Direction::Left | Direction::Right => format!("{wall} #{}# {wall}", lay(before)),
            _ => format!("#{}#", lay(before)).chars().map(|c| format!("#{c}# ")).collect(),
        });
        let lane = board.size().cells().filter(|&cell| board.size().encloses(cell));
        let rolled = board.roll(board.start(), direction);
        let mut grid = Grid::new(&board);
        assert_eq!(grid.roll(board.start(), direction), rolled);
        for tiles in [
            lane.clone().map(|cell| board.tile_in(rolled, cell)).collect::<Vec<_>>(),
            lane.map(|cell| grid[cell]).collect(),
        ] {
            assert_eq!(tiles.into_iter().map(Tile::symbol).collect::<String>(), lay(after));
        }

        let (ending, worth) = match (after.contains('R'), after.contains('B')) {
            (_, false) => (Tilt::Loses, None),
            (false, true) => (Tilt::Wins, Some(Move::Win)),
            (true, true) => (Tilt::Rests(rolled), (before != after).then_some(Move::To(rolled))),
        };
        assert_eq!(board.tilt(board.start(), direction), ending);
        let moves = board.moves(board.start()).find(|&(tried, _)| tried == direction);
        assert_eq!(moves.map(|(_, found)| found), worth);
    }
}

#[test]
fn marbles_stop_at_walls() {
    check("..R#.B.O", "R..#B..O");
    check("R#..BO", "R#B..O");
    check("RB.O", "RB.O");
}

#[test]
fn marbles_collide_and_keep_their_order() {
    check(".R.BO", "RB..O");
    check(".B.RO", "BR..O");
    check(".RBO", "RB.O");
    check("B..RO", "BR..O");
}

#[test]
fn marbles_fall() {
    check(".O.R#B", ".O..#B");
    check(".BO.R", "B.O..");
    check(".RO.B", "R.O..");
    check("OR.B", "O...");
    check("OBR", "O..");
}

#[test]
fn side_by_side_is_no_collision() {
    let board = board("##### #O#R# #.#.# #..B# #####");
    let tried: String = board.moves(board.start()).map(|(d, _)| d.letter()).collect();
    assert_eq!(tried, "LUD");
}
