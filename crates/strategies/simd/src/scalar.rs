//! The portable kernel: breadth-first search of many boards at once, with no branch to guess.
//!
//! One board's levels hold a handful of states each, so a search of one board spends its time
//! mispredicting where loops end. Here 32 boards share each level. An item is always written, and
//! kept by adding one or nothing to the length.

use marble_core::{Bitboard, Limit};

use crate::stops::{Fork, Pair, Stops};

const GROUP: usize = 32;

/// Writes the fewest tilts for each board, or 0 if it cannot be won within `limit`.
pub(crate) fn search(boards: &[Bitboard], limit: Limit, answers: &mut [u32]) {
    let mut stops = Stops::<GROUP>::new();
    let (mut pairs, mut forks) = (vec![Pair::default(); 2 * GROUP], Vec::new());

    for (boards, answers) in boards.chunks(GROUP).zip(answers.chunks_mut(GROUP)) {
        for (number, (&board, starts)) in boards.iter().zip(pairs.as_chunks_mut().0).enumerate() {
            *starts = stops.load(number, board);
        }
        let (mut won, mut tilts) = ([false; GROUP], [1; GROUP]);
        let (mut len, mut depth) = (2 * boards.len(), 0);
        while len > 0 && limit.allows(depth + 1) {
            if forks.len() < len {
                forks.resize(len, Fork::default());
                pairs.resize(2 * len.max(GROUP), Pair::default());
            }
            len = tilt_all(&mut stops, &pairs[..len], &mut forks, &mut won);
            len = keep_live(&forks[..len], &won, &mut pairs);
            tilts.iter_mut().zip(won).for_each(|(tilts, won)| *tilts += u32::from(!won));
            depth += 1;
        }
        for (answer, (tilts, won)) in answers.iter_mut().zip(tilts.into_iter().zip(won)) {
            *answer = tilts * u32::from(won);
        }
    }
}

/// Tilts each pair and notes the wins. Gives the number of new forks.
fn tilt_all(
    stops: &mut Stops<GROUP>,
    pairs: &[Pair],
    forks: &mut [Fork],
    won: &mut [bool; GROUP],
) -> usize {
    let mut len = 0;
    for &pair in pairs {
        let (fork, is_new) = stops.tilt(pair);
        won[pair.board() % GROUP] |= fork.wins();
        forks[len] = fork;
        len += usize::from(is_new);
    }
    len
}

/// Keeps the pairs whose board is not yet won and whose blue has not fallen. Gives their number.
fn keep_live(forks: &[Fork], won: &[bool; GROUP], pairs: &mut [Pair]) -> usize {
    let mut len = 0;
    for fork in forks {
        let is_open = !won[fork.board() % GROUP];
        for pair in fork.pairs() {
            pairs[len] = pair;
            len += usize::from(is_open & !pair.blue_fell());
        }
    }
    len
}
