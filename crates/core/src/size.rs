//! The dimensions of a board.

use std::{fmt, str::FromStr};

use crate::{Cell, ParseError};

/// Rows and columns, border included, each from 3 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: u16 = 1024;

    /// The largest board of the original problems: 10×10.
    pub const JUDGE: Self = Self { rows: 10, cols: 10 };

    /// The size, unless a side is out of range.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let side = |n: usize| u16::try_from(n).ok().filter(|n| (3..=Self::MAX_SIDE).contains(n));
        Some(Self { rows: side(rows)?, cols: side(cols)? })
    }

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether a board of this size is no taller and no wider than one of size `other`.
    #[inline]
    pub const fn fits(self, other: Self) -> bool {
        self.rows <= other.rows && self.cols <= other.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// Whether `cell` lies inside the border.
    #[inline]
    pub const fn encloses(self, cell: Cell) -> bool {
        0 < cell.row && cell.row < self.rows - 1 && 0 < cell.col && cell.col < self.cols - 1
    }
}

/// `ROWSxCOLS`
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Self::new(rows.parse().ok()?, cols.parse().ok()?))
            .ok_or(ParseError("ROWSxCOLS, each from 3 to 1024, such as 10x10"))
    }
}
