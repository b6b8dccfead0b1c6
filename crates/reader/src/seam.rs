//! Where one board with no header ends and the next begins.
//!
//! A row of walls does not say, since inner rows can be all wall; nor does a blank line, since
//! those may be anywhere. So two neighbouring rows part only if they show three signs:
//!
//! - one for each of them that is all wall;
//! - one for each piece that appears both above and below;
//! - one if both are all wall, and they differ in width or the only blank line lies between them
//!   with floor on both sides.
//!
//! Two sound boards always show three, and so do two with a damaged wall between them.

use std::cmp::Reverse;

use crate::row::Row;

const SIGNS: u32 = 3;

/// The index of the row that starts a second board, if the last of `rows` has revealed one.
pub(crate) fn find(rows: &[Row]) -> Option<usize> {
    let [.., previous, last] = rows else { return None };
    let leaves_wall = previous.is_solid() && previous.cells != last.cells;
    // Any other row adds no sign.
    if last.pieces == 0 && !leaves_wall {
        return None;
    }
    let has_floor = |rows: &[Row]| !rows.iter().all(Row::is_solid);
    let mut blanks = (1..rows.len()).filter(|&at| rows[at].after_blank);
    let blank = (blanks.next())
        .filter(|&at| blanks.next().is_none() && has_floor(&rows[..at]) && has_floor(&rows[at..]));
    let (mut above, mut below) = (0, vec![0; rows.len() + 1]);
    for (at, row) in rows.iter().enumerate().rev() {
        below[at] = below[at + 1] | row.pieces;
    }
    let seams = (1..rows.len()).map(|at| {
        let (upper, lower) = (&rows[at - 1], &rows[at]);
        above |= upper.pieces;
        let solid = u32::from(upper.is_solid()) + u32::from(lower.is_solid());
        let is_apart = (at >= 3 && upper.width() != lower.width()) || blank == Some(at);
        let signs = solid + (above & below[at]).count_ones() + u32::from(solid == 2 && is_apart);
        // Among equals, the best leaves a whole board above, is at a blank line and is most wall.
        let gaps = upper.width() - upper.walls + lower.width() - lower.walls;
        (signs, above.count_ones(), lower.after_blank, Reverse(gaps), at)
    });
    seams.max().filter(|&(signs, ..)| signs >= SIGNS).map(|(.., at)| at)
}
