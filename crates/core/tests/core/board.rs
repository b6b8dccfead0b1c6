use marble_core::{Bitboard, Board, BoardError, Cell, Size, Tile};

use crate::{board, try_board};

#[test]
fn only_valid_boards_exist() {
    for (rows, error) in [
        ("##### #.BO# #####", "the red marble `R` is missing"),
        ("##### #R.O# #####", "the blue marble `B` is missing"),
        ("##### #RB.# #####", "the hole `O` is missing"),
        ("###### #RBOR# ######", "a second red marble `R` at row 2, column 5"),
        ("##.## #RBO# #####", "a gap in the border at row 1, column 3"),
        ("##### .RBO# #####", "a gap in the border at row 2, column 1"),
        ("##### #RB.O #####", "a gap in the border at row 2, column 5"),
        ("##### #RBO# ####.", "a gap in the border at row 3, column 5"),
        ("##### #RBO# #.###", "a gap in the border at row 3, column 2"),
    ] {
        assert_eq!(try_board(rows).unwrap_err().to_string(), error);
    }
    assert_eq!(
        try_board("##### #OBO# #####"),
        Err(BoardError::Doubled(Tile::Hole, Cell::new(1, 3)))
    );
}

#[test]
fn sides_run_from_3_to_1024() {
    assert_eq!(Size::new(3, 1024).map(Size::area), Some(3072));
    for (rows, cols) in [(2, 3), (3, 2), (1025, 3), (3, 1025), (65539, 3)] {
        assert_eq!(Size::new(rows, cols), None);
    }
}

#[test]
fn a_small_board_is_a_bitboard_and_back() {
    let board = board("###### #R#.B# #.O#.# ######");
    let bits = Bitboard { walls: !0x0B0D, hole: 9, red: 0, blue: 3 };
    assert_eq!(board.bitboard(), Some(bits));
    let only_inner_walls = Bitboard { walls: 0x0402, ..bits };
    assert_eq!(Board::from_bitboard(board.size(), only_inner_walls), Some(board));
}

#[test]
fn a_bitboard_needs_three_different_open_cells() {
    let size = Size::new(4, 6).unwrap();
    // The same cell twice; a wall; beyond the columns; beyond the rows; beyond the word.
    for bad in [[0, 0, 2], [0, 2, 2], [2, 0, 2], [1, 0, 2], [0, 4, 2], [0, 2, 16], [0, 2, 64]] {
        let [hole, red, blue] = bad;
        assert_eq!(Board::from_bitboard(size, Bitboard { walls: 2, hole, red, blue }), None);
    }
}

#[test]
fn a_large_board_is_no_bitboard() {
    let wide = board("########### #R.#.....B# #O........# ###########");
    assert_eq!(wide.bitboard(), None);
    assert!(wide.is_wall(Cell::new(1, 3)) && !wide.is_wall(Cell::new(2, 3)));
    assert!(wide.is_wall(Cell::new(900, 900)));
    assert_eq!(Bitboard::interior(Size::new(11, 10).unwrap()), None);
    assert_eq!(Bitboard::interior(Size::JUDGE), Some(u64::MAX));
}
