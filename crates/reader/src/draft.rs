//! The lines of one board, and the verdict on them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use marble_core::{Board, BoardError, Cell, Size, Tile};

use crate::item::Header;
use crate::row::{self, ALL_PIECES, Row, WALL};
use crate::{Cause, Error, Place};

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) header: Option<Header>,
    pub(crate) rows: Vec<Row>,
}

impl Draft {
    /// Where it begins, unless it is empty.
    pub(crate) fn start(&self) -> Option<Place> {
        let header = self.header.as_ref().map(|header| header.place.clone());
        header.or_else(|| Some(self.rows.first()?.place(0)))
    }

    /// Whether it has every piece, and a wall below them.
    pub(crate) fn is_closed(&self) -> bool {
        self.rows.last().is_some_and(Row::is_solid) && row::pieces(&self.rows) == ALL_PIECES
    }

    /// Whether it has a top and a bottom wall of its own, with rows between them.
    pub(crate) fn is_framed(&self) -> bool {
        matches!(&self.rows[..], [top, _, .., bottom] if top.is_solid() && bottom.is_solid())
    }

    /// Whether the last row that the header promises has come. If the rows are as wide as the
    /// header's first number, its second may be the one to count by.
    pub(crate) fn is_due(&self) -> bool {
        let Some(Header { rows, cols, .. }) = self.header else { return false };
        let count = self.rows.len();
        let seems_swapped = || self.width() - self.margin() == rows;
        count == rows.max(cols)
            || (count == rows && !seems_swapped())
            || (count == cols && self.is_closed() && seems_swapped())
    }

    /// Whether `text`, though it does not look like a row, is shaped like the next one. A board
    /// that could end here needs a close likeness, so that a title is seldom taken for damage.
    pub(crate) fn claims(&self, text: &Row) -> bool {
        let Some(last) = self.rows.last() else { return false };
        let length = |row: &Row| row.text().chars().count();
        let is_as_wide = text.width() == last.width();
        if self.header.is_none() && self.is_closed() {
            return text.has_wall() && is_as_wide && length(text) == length(last);
        }
        let is_word = length(text) == text.width();
        (text.walls > 0 && (is_as_wide || is_word))
            || (is_as_wide && text.cells.contains(&Some(Tile::Floor)))
    }

    /// The board, or the likeliest reason why there is none.
    pub(crate) fn board(&self, start: &Place) -> Result<Board, Error> {
        if let Some(error) = self.rows.iter().find_map(Row::unknown) {
            return Err(error);
        }
        // With no border at all, it is not merely cut off.
        if let [top, _, ..] = &self.rows[..]
            && !self.rows.iter().any(Row::is_sound)
        {
            let gap = top.cells.iter().take_while(|&&cell| cell == WALL).count();
            return Err(top.place(gap).error(Cause::Gap));
        }
        let margin = self.margin();
        let size = self.size(start, margin)?;
        let row = |cell: Cell| &self.rows[usize::from(cell.row)];
        let place = |cell: Cell| row(cell).place(usize::from(cell.col) + margin);
        let tile = |cell: Cell| row(cell).cells[usize::from(cell.col) + margin];
        let is_bottom = |cell: Cell| self.header.is_some() && cell.row + 1 == size.rows();
        Board::from_tiles(size, |cell| tile(cell).unwrap_or(Tile::Wall)).map_err(|why| match why {
            BoardError::Gap(cell) if is_bottom(cell) => place(cell).error(Cause::OpenBottom),
            BoardError::Gap(cell) => place(cell).error(Cause::Gap),
            BoardError::Doubled(tile, cell) => place(cell).error(Cause::Doubled(tile)),
            BoardError::Missing(tile) => start.error(Cause::Missing(tile)),
            _ => start.error(Cause::NoBoard),
        })
    }

    /// The size on which the rows and the header agree.
    fn size(&self, start: &Place, margin: usize) -> Result<Size, Error> {
        let said = self.header.as_ref().map(|header| (header.rows, header.cols));
        let (rows, cols) = (self.rows.len(), self.width() - margin);
        let cut_off = Cause::CutOff { rows, said: said.map(|(rows, _)| rows) };
        let last = match self.rows.last() {
            _ if said.is_some_and(|(rows, cols)| rows.min(cols) < 3) => {
                return Err(start.error(Cause::TooSmall));
            }
            None => return Err(start.error(cut_off)),
            Some(last) => last,
        };
        let is_cut_off = match said {
            Some(said) => rows < said.0 && said != (cols, rows) && !self.is_closed(),
            // A bottom wall with one gap is still a bottom wall.
            None => rows < 3 || last.pieces != 0 || last.walls + 1 < last.width(),
        };
        if is_cut_off {
            return Err(last.place(last.width()).error(cut_off));
        }
        if let Some(row) = self.rows.iter().find(|row| row.width() != cols + margin) {
            let cause = Cause::UnequalRows { found: row.width() - margin, expected: cols };
            return Err(row.place(cols + margin).error(cause));
        }
        let found = (rows, cols);
        Err(start.error(match (said.unwrap_or(found), Size::new(rows, cols)) {
            (said, Some(size)) if said == found => return Ok(size),
            (said, Some(size)) if said == (cols, rows) => Cause::SwappedHeader(size),
            ((_, said), _) if said != cols => Cause::WrongWidth { said, found: cols },
            ((said, _), _) if said != rows => Cause::WrongHeight { said, found: rows },
            _ if cols < 3 => Cause::TooSmall,
            _ => Cause::TooLarge,
        }))
    }

    /// The width of most rows, so that the odd one out is blamed even if it is the first.
    fn width(&self) -> usize {
        let mut tally = BTreeMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            tally.entry(row.width()).or_insert((0, Reverse(index))).0 += 1;
        }
        tally.into_iter().max_by_key(|&(_, rank)| rank).map_or(0, |(width, _)| width)
    }

    /// 1 if the `# ` that starts every row is Python's comment mark, and 0 if it is a wall. Where
    /// both readings give a board they differ by a column of walls, and so have the same answer.
    fn margin(&self) -> usize {
        if self.rows.is_empty() || !self.rows.iter().all(Row::is_marked) {
            return 0;
        }
        let is_spaced = self.rows.iter().any(Row::is_spaced);
        let has_own_wall = || self.rows.iter().all(|row| row.cells.get(1) == Some(&WALL));
        usize::from(match &self.header {
            Some(header) if is_spaced => self.width() == header.cols + 1 && has_own_wall(),
            Some(header) => header.marked || self.width() != header.cols,
            None => !is_spaced,
        })
    }
}
