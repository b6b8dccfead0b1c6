//! Printing counts by the million.

use marble_core::{Outcome, Problem};

/// The judge's line for each count. Formatting would take as long as solving, and a branch on the
/// length would be guessed wrong, so a short line is copied from a table as a whole word.
pub(super) fn write(problem: Problem, counts: &[Outcome<u32>]) -> Vec<u8> {
    const WORD: usize = 4;
    const LONGEST: usize = "4294967295\n".len();
    let line = |tilts: u32| match (problem, tilts) {
        (Problem::Decide, _) => format!("{}\n", u8::from(tilts > 0)),
        (_, 0) => "-1\n".to_owned(),
        _ => format!("{tilts}\n"),
    };
    let table: [([u8; WORD], usize); 12] = std::array::from_fn(|tilts| {
        let line = line(tilts as u32).into_bytes();
        (std::array::from_fn(|i| line.get(i).copied().unwrap_or(0)), line.len())
    });

    let (mut text, mut end) = (vec![0; counts.len() * LONGEST], 0);
    for count in counts {
        let tilts = *count.solved().unwrap_or(&0);
        if let Some((word, len)) = table.get(tilts as usize) {
            text[end..end + WORD].copy_from_slice(word);
            end += len;
        } else {
            let line = line(tilts);
            text[end..end + line.len()].copy_from_slice(line.as_bytes());
            end += line.len();
        }
    }
    text.truncate(end);
    text
}
