//! States as integers, and a set of them as bits.

use marble_core::search::Run;
use marble_core::{Board, Budget, Cell, Observer, Size, State};

/// A set of states. Its size grows with the square of the number of cells, so a cell gets a number
/// only when a marble first stops there.
pub(crate) struct VisitedBits {
    size: Size,
    /// The number of each cell, from 1. It is 0 if the cell has none yet.
    numbers: Vec<u32>,
    last_number: u32,
    words: Vec<u64>,
}

impl VisitedBits {
    pub(crate) fn new(run: &mut Run<impl Observer>, board: &Board) -> Result<Self, Budget> {
        let size = board.size();
        Ok(Self { size, numbers: run.zeroed(size.area())?, last_number: 0, words: Vec::new() })
    }

    /// Sets the bit of `state`, and says whether it is new.
    #[inline(always)]
    pub(crate) fn insert(
        &mut self,
        run: &mut Run<impl Observer>,
        state: State,
    ) -> Result<bool, Budget> {
        let code = encode(self.number(state.red), self.number(state.blue));
        let (word, bit) = ((code / 64) as usize, 1 << (code % 64));
        while self.words.len() <= word {
            run.room_in(&mut self.words)?.push(0);
        }
        let is_new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        Ok(is_new)
    }

    #[inline]
    fn number(&mut self, cell: Cell) -> u64 {
        let number = &mut self.numbers[self.size.index(cell)];
        // The processor cannot predict which cells are new, so this is arithmetic and not an `if`.
        let is_new = u32::from(*number == 0);
        self.last_number += is_new;
        *number += is_new * self.last_number;
        u64::from(*number - 1)
    }
}

/// One integer for a pair of numbers. `red * count + blue` would need the count in advance. These
/// codes fill a square that grows from its corner, so a new number only adds codes at the end:
///
/// ```text
///        blue 0  1  2
/// red 0       0  1  4
///     1       2  3  5
///     2       6  7  8
/// ```
#[inline]
fn encode(red: u64, blue: u64) -> u64 {
    if red < blue { blue * blue + red } else { red * red + red + blue }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_fill_a_square_from_its_corner() {
        let codes = [0, 1, 2].map(|red| [0, 1, 2].map(|blue| encode(red, blue)));
        assert_eq!(codes, [[0, 1, 4], [2, 3, 5], [6, 7, 8]]);
    }
}
