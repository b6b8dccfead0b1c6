//! The judge's format: a line `ROWS COLS`, then the rows. The reader crate accepts much more.

use std::{fmt, str::FromStr};

use crate::{Board, BoardError, Size, Tile};

/// Text that is not the size, limit, problem or path that it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseError(pub(crate) &'static str);

impl Tile {
    /// The character that stands for the tile.
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Hole => 'O',
            Self::Red => 'R',
            Self::Blue => 'B',
        }
    }

    /// The tile for which `symbol` stands.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Wall, Self::Floor, Self::Hole, Self::Red, Self::Blue]
            .into_iter()
            .find(|tile| tile.symbol() == symbol)
    }
}

/// The judge's format, with a newline after every row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let mut rows = String::with_capacity(size.area() + usize::from(size.rows()));
        for cell in size.cells() {
            rows.push(self.tile(cell).symbol());
            if cell.col + 1 == size.cols() {
                rows.push('\n');
            }
        }
        write!(f, "{} {}\n{rows}", size.rows(), size.cols())
    }
}

/// A failed test prints a board that can be pasted back in.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Exactly one board in exactly the judge's format.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut lines = text.lines();
        let size = (lines.next().and_then(|header| header.split_once(' ')))
            .and_then(|(rows, cols)| Size::new(rows.parse().ok()?, cols.parse().ok()?))
            .ok_or(BoardError::Format(1, "`ROWS COLS`, each from 3 to 1024"))?;
        let (rows, cols) = (usize::from(size.rows()), usize::from(size.cols()));
        let mut tiles = Vec::new();
        for number in 2..rows + 2 {
            let row: Option<Vec<Tile>> =
                lines.next().and_then(|line| line.chars().map(Tile::from_symbol).collect());
            let error = BoardError::Format(number, "a row of `#.ORB` as long as the header says");
            tiles.extend(row.filter(|row| row.len() == cols).ok_or(error)?);
        }
        match lines.next() {
            Some(_) => Err(BoardError::Format(rows + 2, "the end of the text")),
            None => Self::from_tiles(size, |cell| tiles[size.index(cell)]),
        }
    }
}
