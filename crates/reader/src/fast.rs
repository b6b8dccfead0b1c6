//! The fast path: clean boards of up to 10×10, each matched whole with no branch on its size.
//!
//! 1. The first six bytes pick the [`Shape`]: one of 64 sizes, with LF or CRLF.
//! 2. One pass compares the header, the border and the line ends with the shape's template.
//! 3. Eight bytes from each inner row make an 8×8 grid, and comparing that with `#` and `.` gives
//!    the bitboard directly.
//! 4. The three cells that are neither must be `O`, `R` and `B`.
//!
//! It reports nothing. At the first text that does not match it stops, and reading goes on line by
//! line. Both paths read a clean board in the same way.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod shape;

use std::array;

use marble_core::{Bitboard, Board, Size};

use shape::Shape;

/// The bytes in view from the start of a board: enough for eight rows at any offset and stride
/// that fit a `u8`, so that no index needs checking.
pub(crate) const WINDOW: usize = 8 * 256;

/// The inner cells, eight to a row. A small board leaves some over, which hold other text.
type Grid = [[u8; 8]; 8];

/// Appends the clean boards at the start of `padded`, whose last [`WINDOW`] bytes are not text,
/// until there are `full`. Gives the bytes and the lines that it took.
pub(crate) fn read(padded: &[u8], boards: &mut Vec<Board>, full: usize) -> (usize, u64) {
    #[cfg(target_arch = "x86_64")]
    if let Some(taken) = avx2::read(padded, boards, full) {
        return taken;
    }
    portable::read(padded, boards, full)
}

/// Whether `text` is the start of a board that may turn out to be clean.
pub(crate) fn is_unfinished(text: &[u8]) -> bool {
    let Some(&head) = text.first_chunk() else { return false };
    let (shape, len) = Shape::of(head);
    let fits = |(&byte, &wanted)| byte == wanted || (wanted == 0 && b"#.ORB".contains(&byte));
    // A CR ends a row. If that is the last row, its answer must not wait for the LF.
    text.len() < len && !text.ends_with(b"\r") && text.iter().zip(&shape.template).all(fits)
}

/// `kernel` is given a grid and the bits of its interior. It gives `None` unless exactly three
/// of those cells are neither wall nor floor. A missing piece gets a bit outside the grid.
#[inline(always)]
fn read_with(
    kernel: impl Fn(Grid, u64) -> Option<Bitboard>,
    padded: &[u8],
    boards: &mut Vec<Board>,
    full: usize,
) -> (usize, u64) {
    let (mut rest, mut lines) = (padded, 0);
    while boards.len() < full
        && let Some(window) = rest.first_chunk()
    {
        let text = &rest[..rest.len() - WINDOW];
        let (shape, len) = Shape::of(word(window, 0));
        if let [b'\n', ..] = text {
            (rest, lines) = (&rest[1..], lines + 1);
        } else if let [b'\r', b'\n', ..] = text {
            (rest, lines) = (&rest[2..], lines + 1);
        } else if len <= text.len()
            && shape.matches(window)
            && let Some(size) = Size::new(shape.rows.into(), shape.cols.into())
            && let Some(interior) = Bitboard::interior(size)
            && let Some(bits) = kernel(grid(window, shape), interior)
            && let Some(board) = Board::from_bitboard(size, bits)
        {
            boards.push(board);
            (rest, lines) = (&rest[len..], lines + 1 + u64::from(shape.rows));
        } else {
            break;
        }
    }
    (padded.len() - rest.len(), lines)
}

#[inline(always)]
fn grid(window: &[u8; WINDOW], shape: &Shape) -> Grid {
    let (first, stride) = (usize::from(shape.first_cell), usize::from(shape.stride));
    array::from_fn(|row| word(window, first + row * stride))
}

#[inline(always)]
fn word(window: &[u8; WINDOW], at: usize) -> [u8; 8] {
    array::from_fn(|i| window[at + i])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the portable kernel reads. It checks that this processor's kernel reads the same.
    fn both_kernels(text: &[u8]) -> Vec<Board> {
        let padded = [text, &[b'#'; WINDOW]].concat();
        let (mut portable, mut native) = (Vec::new(), Vec::new());
        let taken = portable::read(&padded, &mut portable, usize::MAX);
        assert_eq!(read(&padded, &mut native, usize::MAX), taken);
        assert_eq!(native, portable);
        portable
    }

    #[test]
    fn takes_every_size_and_line_end_and_blank_lines() {
        let boards: Vec<_> = marble_generate::assorted(1).take(2000).collect();
        let ends = ["\n", "\r\n"].into_iter().cycle();
        let gaps = ["", "\n", "\n\n"].into_iter().cycle();
        let write = |((board, end), gap)| format!("{board}{gap}").replace('\n', end);
        let text: String = boards.iter().zip(ends).zip(gaps).map(write).collect();
        assert_eq!(both_kernels(text.as_bytes()), boards);
    }

    #[test]
    fn waits_only_for_the_rest_of_a_clean_board() {
        let text = b"3 5\n#####\n#RBO#\n#####\n";
        assert!((8..text.len()).all(|len| is_unfinished(&text[..len])));
        for other in [&text[..], b"3 5\n###.", b"3 5\n#####\n#?", b"3 5\r\n#####\r"] {
            assert!(!is_unfinished(other), "{other:?}");
        }
    }

    #[test]
    fn takes_nothing_else() {
        for board in marble_generate::assorted(2).take(100) {
            let text = board.to_string().into_bytes();
            for at in 0..text.len() {
                assert_eq!(both_kernels(&text[..at]), []);
                for &byte in b"#.ORBo0/\"\0\xa3\xae\xcf\xff" {
                    let mut text = text.clone();
                    text[at] = byte;
                    let strict = text.ends_with(b"\n").then(|| String::from_utf8_lossy(&text));
                    let strict = strict.and_then(|text| text.parse::<Board>().ok());
                    assert_eq!(both_kernels(&text).pop(), strict);
                }
            }
        }
    }
}
