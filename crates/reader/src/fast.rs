//! The fast path: clean boards of up to 10×10, each matched whole with no branch on its size.
//!
//! 1. The first six bytes pick the [`Shape`]: one of 64 sizes, with LF or CRLF.
//! 2. One pass compares the header, the border and the line ends with the shape's template.
//! 3. Eight bytes from each inner row make an 8×8 grid, and comparing that with `#` and `.` gives
//!    the bitboard as it stands.
//! 4. The three cells that are neither must be `O`, `R` and `B`.
//!
//! It reports nothing. At the first text that does not match it stops, and the lenient path, which
//! would have read the same boards, takes over.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod shape;
mod swar;

use marble_core::{Bitboard, Board, Size};

use shape::Shape;

/// The bytes in view from the start of a board: enough for eight at any offset that fits a `u8`,
/// so that no index needs checking.
pub(crate) const WINDOW: usize = 256 + 8;

/// The inner cells, a word a row. Beyond a small board's interior is whatever text follows.
type Grid = [u64; 8];

/// Appends the clean boards at the start of `padded`, whose last [`WINDOW`] bytes are not text,
/// until there are `full`. Gives the bytes and the lines that it took.
pub(crate) fn read(padded: &[u8], boards: &mut Vec<Board>, full: usize) -> (usize, u64) {
    #[cfg(target_arch = "x86_64")]
    if let Some(taken) = avx2::read(padded, boards, full) {
        return taken;
    }
    read_with(swar::classify, padded, boards, full)
}

/// Whether `text` is the start of a board that may yet prove clean.
pub(crate) fn is_unfinished(text: &[u8]) -> bool {
    let Some(&head) = text.first_chunk() else { return false };
    let (shape, len) = Shape::of(head);
    let fits = |(&byte, &wanted)| byte == wanted || (wanted == 0 && b"#.ORB".contains(&byte));
    // A row that has come up to its CR has ended, and may be owed an answer.
    text.len() < len && !text.ends_with(b"\r") && text.iter().zip(&shape.template).all(fits)
}

/// `classify` gives a bit for each wall of a grid, and a bit for each floor.
#[inline(always)]
fn read_with(
    classify: impl Fn(Grid) -> (u64, u64),
    padded: &[u8],
    boards: &mut Vec<Board>,
    full: usize,
) -> (usize, u64) {
    let (mut rest, mut lines) = (padded, 0);
    while let Some(window) = rest.first_chunk().filter(|_| boards.len() < full) {
        let text = rest.len() - WINDOW;
        let (shape, len) = Shape::of(word(window, 0));
        if len <= text
            && shape.frames(window)
            && let Some(board) = board(&classify, window, shape)
        {
            boards.push(board);
            lines += u64::from(shape.rows) + 1;
            rest = &rest[len..];
        } else if let [b'\n', ..] | [b'\r', b'\n', ..] = rest[..text] {
            lines += 1;
            rest = &rest[1 + usize::from(rest[0] == b'\r')..];
        } else {
            break;
        }
    }
    (padded.len() - rest.len(), lines)
}

#[inline(always)]
fn board(
    classify: impl Fn(Grid) -> (u64, u64),
    window: &[u8; WINDOW],
    shape: &Shape,
) -> Option<Board> {
    let size = Size::new(shape.rows.into(), shape.cols.into())?;
    let (walls, floors) = classify(shape.inner_rows.map(|at| u64::from_le_bytes(word(window, at))));
    let mut others = Bitboard::interior(size)? & !(walls | floors);
    // Each piece is filed under its letter. A missing one leaves a bit that no board has.
    let mut bits = [u8::MAX; 4];
    for _ in 0..3 {
        let bit = others.trailing_zeros() as u8;
        let letter =
            window[usize::from(shape.inner_rows[usize::from(bit / 8 % 8)]) + usize::from(bit % 8)];
        bits[usize::from(PIECE_INDEX[usize::from(letter)] % 4)] = bit;
        others &= others.wrapping_sub(1);
    }
    let [_, hole, red, blue] = bits;
    if others == 0 { Board::from_bitboard(size, Bitboard { walls, hole, red, blue }) } else { None }
}

const PIECE_INDEX: [u8; 256] = {
    let mut index = [0; 256];
    (index[b'O' as usize], index[b'R' as usize], index[b'B' as usize]) = (1, 2, 3);
    index
};

#[inline(always)]
fn word(window: &[u8; WINDOW], at: u8) -> [u8; 8] {
    std::array::from_fn(|i| window[usize::from(at) + i])
}
