//! Printing counts by the million.

use marble_core::{Outcome, Problem};

/// The judge's line for each count. Formatting would take longer than solving, and a branch on the
/// length would be guessed wrong, so each line is copied from a table as a whole word.
pub(super) fn write(problem: Problem, counts: &[Outcome<u32>]) -> Vec<u8> {
    const WORD: usize = 16;
    let tilts = |count: &Outcome<u32>| count.solved().map_or(0, |&tilts| tilts as usize);
    let entry = |tilts: usize| {
        let line = match (problem, tilts) {
            (Problem::Decide, _) => format!("{}\n", u8::from(tilts > 0)),
            (_, 0) => "-1\n".to_owned(),
            _ => format!("{tilts}\n"),
        };
        let mut word = [0; WORD];
        word[..line.len()].copy_from_slice(line.as_bytes());
        (word, line.len())
    };
    let table: Vec<_> = (0..=counts.iter().map(tilts).max().unwrap_or(0)).map(entry).collect();
    let longest = table.iter().map(|&(_, len)| len).max().unwrap_or(0);

    let (mut text, mut end) = (vec![0; counts.len() * longest + WORD], 0);
    for count in counts {
        let (word, len) = &table[tilts(count)];
        text[end..end + WORD].copy_from_slice(word);
        end += len;
    }
    text.truncate(end);
    text
}
