//! Where one board with no header ends and the next begins.
//!
//! A row of walls does not say, since inner rows can be all wall; nor does a blank line, since
//! those may be anywhere. So boards part at a seam that shows three of these signs:
//!
//! - the row above is all wall;
//! - the row below is all wall;
//! - a piece appears on both sides (each piece counts);
//! - the width changes;
//! - it is the first blank line, with every piece above it and some floor below.
//!
//! Two sound boards always show three, and so do two with a damaged wall between them.

use std::cmp::Reverse;

use crate::row::{ALL_PIECES, Row};

/// The index of the row that starts a second board, if the last of `rows` has revealed one.
pub(crate) fn find(rows: &[Row]) -> Option<usize> {
    let [.., previous, last] = rows else { return None };
    // Any other row adds no sign.
    if last.pieces == 0 && !previous.is_solid() {
        return None;
    }
    let is_plain = last.is_solid() && last.width() == previous.width();
    if is_plain { None } else { best(rows, 3) }
}

/// The likeliest seam among those with at least `least` signs.
pub(crate) fn best(rows: &[Row], least: u32) -> Option<usize> {
    let first_blank = (1..rows.len()).find(|&at| rows[at].after_blank);
    let last_open = rows.iter().rposition(|row| !row.is_solid());
    let mut below = vec![0; rows.len() + 1];
    for (at, row) in rows.iter().enumerate().rev() {
        below[at] = below[at + 1] | row.pieces;
    }
    let mut above = 0;
    let seams = (1..rows.len()).map(|at| {
        let (upper, lower) = (&rows[at - 1], &rows[at]);
        above |= upper.pieces;
        let signs = u32::from(upper.is_solid())
            + u32::from(lower.is_solid())
            + (above & below[at]).count_ones()
            + u32::from(at >= 3 && upper.width() != lower.width())
            + u32::from(first_blank == Some(at) && above == ALL_PIECES && last_open >= Some(at));
        let gaps = upper.width() - upper.walls + lower.width() - lower.walls;
        (signs, above.count_ones(), lower.after_blank, Reverse(gaps), at)
    });
    seams.max().filter(|&(signs, ..)| signs >= least).map(|(.., at)| at)
}
