//! A fragment of a line, read as cells.

use std::ops::Range;

use marble_core::Tile;

use crate::wrapping::{self, is_blank};
use crate::{Cause, Error, Place};

/// A character as a cell, or `None` if it is unknown.
pub(crate) type Symbol = Option<Tile>;

pub(crate) const WALL: Symbol = Some(Tile::Wall);

/// A table, since the branches of a `match` would be mispredicted all over a large board.
const SYMBOLS: [Symbol; 256] = {
    let mut symbols = [None; 256];
    let tiles = [Tile::Wall, Tile::Floor, Tile::Hole, Tile::Red, Tile::Blue];
    let mut i = 0;
    while i < tiles.len() {
        symbols[tiles[i].symbol() as usize] = Some(tiles[i]);
        symbols[tiles[i].symbol().to_ascii_lowercase() as usize] = Some(tiles[i]);
        i += 1;
    }
    symbols[b'0' as usize] = Some(Tile::Hole);
    symbols
};

/// The cells in `span` of `line`.
pub(crate) fn cells(line: &str, span: Range<usize>) -> Vec<Symbol> {
    let plain: Vec<_> = line[span.clone()].bytes().map(|byte| SYMBOLS[usize::from(byte)]).collect();
    if are_known(&plain) {
        return plain;
    }
    let cell = |(_, symbol)| u8::try_from(symbol).ok().and_then(|byte| SYMBOLS[usize::from(byte)]);
    wrapping::symbols(line, span).map(cell).collect()
}

/// It never stops early, so that it compiles to vector code.
fn are_known(cells: &[Symbol]) -> bool {
    cells.iter().fold(true, |known, cell| known & cell.is_some())
}

pub(crate) fn walls(cells: &[Symbol]) -> usize {
    cells.iter().filter(|&&cell| cell == WALL).count()
}

/// A set of the three pieces: the hole and the marbles.
pub(crate) type Pieces = u8;

pub(crate) const ALL_PIECES: Pieces = 0b111;

pub(crate) fn pieces(rows: &[Row]) -> Pieces {
    rows.iter().fold(0, |pieces, row| pieces | row.pieces)
}

pub(crate) struct Row {
    line: Place,
    span: Range<usize>,
    pub(crate) cells: Vec<Symbol>,
    pub(crate) walls: usize,
    pub(crate) pieces: Pieces,
    /// Whether a blank line lies just above.
    pub(crate) after_blank: bool,
}

impl Row {
    pub(crate) fn new(line: &Place, span: Range<usize>) -> Self {
        let cells = cells(line.text(), span.clone());
        let piece = |&cell| {
            let is = |tile| u8::from(cell == Some(tile));
            is(Tile::Hole) | is(Tile::Red) << 1 | is(Tile::Blue) << 2
        };
        let pieces = cells.iter().map(piece).fold(0, |all, piece| all | piece);
        Self { line: line.clone(), span, walls: walls(&cells), cells, pieces, after_blank: false }
    }

    pub(crate) fn text(&self) -> &str {
        &self.line.text()[self.span.clone()]
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it is all wall.
    pub(crate) fn is_solid(&self) -> bool {
        self.walls == self.width()
    }

    /// Whether it is nothing but cells, from one wall to another.
    pub(crate) fn is_sound(&self) -> bool {
        matches!(self.cells[..], [WALL, .., WALL]) && are_known(&self.cells)
    }

    /// Whether it starts with `# `, which is a comment mark or else a wall and a space.
    pub(crate) fn is_marked(&self) -> bool {
        wrapping::after_hash(self.text()).is_some()
    }

    /// Whether it has a wall that cannot be a comment mark.
    pub(crate) fn has_wall(&self) -> bool {
        self.walls > usize::from(self.is_marked())
    }

    /// Whether it has blanks other than that of a leading `# `.
    pub(crate) fn is_spaced(&self) -> bool {
        wrapping::after_hash(self.text()).unwrap_or(self.text()).contains(is_blank)
    }

    /// Where cell `index` stands, or else the end of the row.
    pub(crate) fn place(&self, index: usize) -> Place {
        let symbol = wrapping::symbols(self.line.text(), self.span()).nth(index);
        self.line.at(symbol.map_or(self.span.end, |(at, _)| at))
    }

    /// Where a zero stands for the hole.
    pub(crate) fn zero(&self) -> Option<Place> {
        self.text().find('0').map(|at| self.line.at(self.span.start + at))
    }

    /// Its unknown characters, each with its offset.
    pub(crate) fn strangers(&self) -> impl Iterator<Item = (usize, char)> {
        let symbols = wrapping::symbols(self.line.text(), self.span()).zip(&self.cells);
        symbols.filter_map(|(symbol, cell)| cell.is_none().then_some(symbol))
    }

    /// The error for its first unknown character.
    pub(crate) fn unknown(&self) -> Option<Error> {
        if are_known(&self.cells) {
            return None;
        }
        let (at, symbol) = self.strangers().next()?;
        Some(self.line.at(at).error(Cause::UnknownCharacter(symbol)))
    }
}
