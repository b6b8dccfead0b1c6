//! Text that would be a board but for its walls, which are left off or drawn with something else.
//!
//! No one such line looks like a row, and `...` or `RD` by itself is a title. So it takes two or
//! more neighbours of one width, which hold every piece and at most one character that is no cell.

use std::mem;

use marble_core::Tile;

use crate::row::{self, ALL_PIECES, Row};

/// The latest lines of text, while they may yet prove to be a board.
#[derive(Default)]
pub(crate) struct Lookalike(Vec<Row>);

impl Lookalike {
    /// Takes the next text, and gives the lines that show a board once there are such.
    pub(crate) fn push(&mut self, text: Row) -> Option<Vec<Row>> {
        let rows = &mut self.0;
        let is_piece = |cell: &&_| matches!(cell, Some(Tile::Hole | Tile::Red | Tile::Blue));
        // Words and paths, such as `Bob` and `RDR`, repeat their letters.
        let repeats =
            text.cells.iter().filter(is_piece).count() > text.pieces.count_ones() as usize;
        if repeats || text.width() < 2 || !are_alike([&text]) {
            rows.clear();
            return None;
        }
        if rows.iter().any(|row| row.width() != text.width() || !are_alike([row, &text])) {
            rows.clear();
        }
        // Lines that add nothing are not kept, so that memory is bounded.
        if rows.len() < 2 || text.pieces & !row::pieces(rows) != 0 {
            rows.push(text);
        }
        (rows.len() >= 2 && row::pieces(rows) == ALL_PIECES).then(|| mem::take(rows))
    }
}

/// Whether one character at most stands in for their walls.
fn are_alike<const N: usize>(rows: [&Row; N]) -> bool {
    let mut strangers = rows.into_iter().flat_map(Row::strangers).map(|(_, symbol)| symbol);
    strangers.next().is_none_or(|first| strangers.all(|symbol| symbol == first))
}
