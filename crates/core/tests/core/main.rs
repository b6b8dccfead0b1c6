//! The core crate on its own. The rules meet the oracle in the workspace's `tests` folder.

mod board;
mod search;
mod text;
mod tilt;

use marble_core::{Board, BoardError, Cell, Size, Tile};

/// A board from its rows, with blanks between them.
fn try_board(rows: &str) -> Result<Board, BoardError> {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let tile = |Cell { row, col }| rows[usize::from(row)][usize::from(col)].into();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    Board::from_tiles(size, |cell| Tile::from_symbol(tile(cell)).unwrap())
}

fn board(rows: &str) -> Board {
    try_board(rows).unwrap()
}
